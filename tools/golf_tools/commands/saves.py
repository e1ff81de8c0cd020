"""pico-golf backup, restore and records"""

import contextlib
import json
from argparse import Namespace
from pathlib import Path

from golf_core.deals.dates import iso_date
from golf_core.deals.endings import COUNT
from golf_core.deals.schedule import HOLES
from golf_core.deals.tour import COURSES, PLACES, course_name, course_rules
from golf_core.game.rules import RULE_SETS, RuleSet
from golf_core.progress.handicap import FIRST_GAMES, handicap_of
from golf_core.progress.records import Records
from golf_core.progress.stars import MOST_STARS, all_stars, last_open, stars_in
from golf_core.progress.ticks import count_ticks
from golf_firmware.storage.inspection import Inspection
from golf_firmware.text.score_words import counted
from golf_tools.device.connection import connect
from golf_tools.device.jobs import from_board, to_board
from golf_tools.errors import UsageError, warn
from golf_tools.files import write_whole
from golf_tools.saves import backup_file
from golf_tools.saves.data_folder import check_data_folder, default_data, locked
from golf_tools.saves.saved_player import Files, read_player
from golf_tools.saves.simulator_save import from_simulator, to_simulator

# By the number that the diary keeps for a day's help.
_HELP = ("unknown", "Show me", "yes", "none", "none, but not for the lowest")


def _data(args: Namespace) -> Path | None:
    """The simulator's data folder, or None for a board."""
    if args.simulator:
        return default_data()
    return check_data_folder(args.data) if args.data else None


def _read(files: Files, place: str) -> Inspection:
    saved = read_player(files, place)
    if not saved.readable:
        raise UsageError(f"{place} holds no save that can be read")
    return saved


def _tell_losses(saved: Inspection, place: str) -> None:
    if saved.losses:
        warn(f"the save in {place} is damaged, and has lost {'; '.join(saved.losses)}")


def _fetch(args: Namespace) -> tuple[Files, str]:
    """The save, and where it was."""
    if data := _data(args):
        place = str(data)
        files = from_simulator(data)
    else:
        with connect(args.port) as board:
            place = board.port
            files = from_board(board)
    if not files:
        raise UsageError(f"there is no save at {place}")
    return files, place


def backup(args: Namespace) -> None:
    if args.file.exists():
        raise UsageError(f"{args.file} exists already: name another file")
    files, place = _fetch(args)
    write_whole(args.file, backup_file.pack(files))
    print(f"Copied the save from {place} to {args.file}")
    with contextlib.suppress(UsageError):  # a newer save is copied, but cannot be judged
        _tell_losses(read_player(files, place), place)


def restore(args: Namespace) -> None:
    files = backup_file.unpack(args.file)
    saved = _read(files, str(args.file))
    kept: Path | str | None
    if data := _data(args):
        with locked(data):
            place = str(data)
            kept = to_simulator(data, files)
    else:
        with connect(args.port) as board:
            place = board.port
            kept = to_board(board, files)
    print(f"Restored the save to {place}" + (f"; the one it replaced is in {kept}" if kept else ""))
    _tell_losses(saved, str(args.file))


def _dailies(saved: Inspection, rule_set: RuleSet) -> dict[int, tuple[int, int]]:
    """The first and the lowest score of each day that has been played."""
    index = rule_set.index
    found = {day: saved.player.diary.scores(day, index) for day in saved.dailies[index]}
    return {day: scores for day, scores in found.items() if scores}


def _handicap(kept: Records) -> float | None:
    tenths = handicap_of(kept)
    return None if tenths is None else tenths / 10


def _stars_under(kept: Records, rule_set: RuleSet) -> int:
    courses = [course for course in range(COURSES) if course_rules(course) is rule_set]
    return sum(sum(stars_in(kept, course)) for course in courses)


def _print_as_json(saved: Inspection) -> None:
    kept = saved.player.records
    for rule_set, tally in zip(RULE_SETS, kept.tallies, strict=True):
        fields = {
            "rules": rule_set.name,
            "games": tally.games,
            "clears": tally.clears,
            "unaided": tally.unaided,
            "lowest": tally.lowest.score if tally.games else None,
            "dailies": {iso_date(day): scores for day, scores in _dailies(saved, rule_set).items()},
            "handicap": _handicap(kept),
            "stars": _stars_under(kept, rule_set),
        }
        print(json.dumps(fields))


def _print_tallies(saved: Inspection) -> None:
    print(f"{'':10}  games  clears  unaided  lowest  dailies")
    for rule_set, tally in zip(RULE_SETS, saved.player.records.tallies, strict=True):
        lowest = tally.lowest.score if tally.games else "-"
        print(
            f"{rule_set.title:10}{tally.games:7}{tally.clears:8}{tally.unaided:9}"
            f"{lowest:>8}{len(_dailies(saved, rule_set)):9}"
        )


def _print_handicap(kept: Records) -> None:
    handicap = _handicap(kept)
    if handicap is None:
        needed = counted(FIRST_GAMES - kept.handicap.games, "more game")
        print(f"\nHandicap: after {needed}")
    else:
        print(f"\nHandicap: {handicap:.1f}")


def _print_tour(kept: Records) -> None:
    """Each open course, with the stars of each of its holes."""
    print(f"\nTour: {all_stars(kept)} of {MOST_STARS * PLACES} stars")
    if not kept.holes:
        return
    for course in range(last_open(kept) + 1):
        stars = stars_in(kept, course)
        holes = " ".join(str(count or "-") for count in stars)
        print(
            f"{course_name(course):14}{course_rules(course).title:11}{holes}"
            f"{sum(stars):4} of {MOST_STARS * HOLES}"
        )


def _print_diary(saved: Inspection) -> None:
    days = []
    for rule_set in RULE_SETS:
        for day, (first, lowest) in _dailies(saved, rule_set).items():
            _, aid = saved.player.diary.standing(day, rule_set.index)
            days.append((iso_date(day), rule_set.title, first, lowest, _HELP[aid]))
    if days:
        print(f"\n{'':22}  first  lowest  help")
    for date, title, first, lowest, help_given in sorted(days):
        print(f"{date}  {title:10}{first:7}{lowest:8}  {help_given}")


def records(args: Namespace) -> None:
    files, place = (backup_file.unpack(args.file), str(args.file)) if args.file else _fetch(args)
    saved = _read(files, place)
    if args.json:
        _print_as_json(saved)
    else:
        _print_tallies(saved)
        _print_handicap(saved.player.records)
        _print_tour(saved.player.records)
        if solved := count_ticks(saved.player.records):
            print(f"\nPractice: {solved} of {COUNT} endings solved")
        _print_diary(saved)
    _tell_losses(saved, place)
