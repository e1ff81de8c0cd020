"""pico-golf tour"""

import json
from argparse import Namespace
from pathlib import Path
from statistics import fmean

from golf_core.deals import tour as courses
from golf_core.deals.deal_table import LEVEL_NAMES
from golf_core.deals.tour import PLACES, course_name, course_rules
from golf_tools.build.checksums import check_deal_table, check_tour
from golf_tools.commands.data_files import refuse_flags, writable, write_data
from golf_tools.tour.holes_file import SIZE, Hole, by_course, decode, encode

_UNWANTED = {"list": ("file",), "build": ("json",), "verify": ("json",)}


def own_courses() -> list[list[Hole]]:
    check_deal_table()
    check_tour()
    return by_course(decode(Path(courses.PATH).read_bytes()))


def _list(*, as_json: bool) -> None:
    for course, holes in enumerate(own_courses()):
        name = course_name(course)
        if not as_json:
            print(f"{name}: {course_rules(course).title}, par {sum(hole.par for hole in holes)}")
        for number, (deal, rule_set, best, par, level) in enumerate(holes, 1):
            if as_json:
                fields = {"course": name, "hole": number, "deal": deal, "rules": rule_set.name}
                print(json.dumps(fields | {"par": par, "best": best}))
            else:
                print(f"  Hole {number}: deal {deal}, {LEVEL_NAMES[level]}, par {par}, best {best}")


def verify_tour(path: Path) -> None:
    from golf_tools.tour.proof import verify
    from golf_tools.tour.trials import ALWAYS

    with open(path, "rb") as file:
        stored = file.read(1 << 20)
    measured = verify(decode(stored))
    print(f"All {PLACES} holes of the Tour are right.")
    print(f"{'':14}    cleared by       the varied player")
    print(f"{'':14} careless  planner   makes par  beats it")
    for course, rates in enumerate(measured):
        shares = [fmean(column) / ALWAYS for column in zip(*rates, strict=True)]
        print(
            "{:14}{:9.0%}{:9.0%}{:12.0%}{:10.0%}".format(course_name(course), *shares), flush=True
        )


def tour(args: Namespace) -> None:
    refuse_flags(args, _UNWANTED[args.action])
    path = args.file or Path(courses.PATH)
    if args.action == "list":
        _list(as_json=args.json)
        return
    check_deal_table()
    if args.action == "verify":
        verify_tour(path)
    else:
        from golf_tools.tour.chooser import choose

        writable(path, courses.PATH, "a file of holes", lambda data: len(data) == SIZE)
        write_data(path, encode(choose()))
