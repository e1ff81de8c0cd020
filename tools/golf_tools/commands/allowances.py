"""pico-golf allowances"""

from argparse import Namespace
from statistics import fmean

from golf_core.deals.tour import course_name, course_rules
from golf_core.game.rules import RULE_SETS, RuleSet
from golf_tools.commands.tour import own_courses
from golf_tools.ratings.handicaps import PLAYERS, fit, handicap, kinds_of_deal


def _print_row(name: str, handicaps: list[float]) -> None:
    print(f"{name:18}" + "".join(f"{each:9.1f}" for each in handicaps), flush=True)


def _measure(name: str, rule_set: RuleSet, deals: list[int]) -> list[float]:
    handicaps = [handicap(player, rule_set, deals) for player in PLAYERS.values()]
    _print_row(name, handicaps)
    return handicaps


def allowances(args: Namespace) -> None:
    courses = own_courses()
    print("The fitted rows for golf_core/progress/allowances.py:", flush=True)
    for row in fit():
        print(f"    {row},")
    print("Handicaps in fresh games, with the rows that it has now:")
    print(f"{'':18}" + "".join(f"{name:>9}" for name in PLAYERS))
    for rule_set in RULE_SETS:
        for kind, deals in kinds_of_deal(rule_set).items():
            _measure(f"{rule_set.title} {kind.lower()}", rule_set, deals)
    by_course = [
        _measure(course_name(course), course_rules(course), [hole.deal for hole in holes])
        for course, holes in enumerate(courses)
    ]
    _print_row("The whole Tour", [fmean(column) for column in zip(*by_course, strict=True)])
