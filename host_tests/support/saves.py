"""The saves of each format, and ways into a save's files."""

import csv
import shutil
import struct
import zlib

from golf_firmware import SAVE_FOLDER
from golf_tools.paths import MAIN
from support.on_micropython import files_in
from support.reference import DATA


def sealed(version, sequence, body):
    data = b"GOLF" + struct.pack("<BI", version, sequence) + body
    return data + struct.pack("<I", zlib.crc32(data))


def opened(path):
    """A file's version, sequence number and body."""
    data = path.read_bytes()
    return *struct.unpack_from("<BI", data, 4), data[9:-4]


def newest(rig, document="play"):
    copies = (rig.data / SAVE_FOLDER).glob("?/play" if document == "play" else document + ".?")
    return max(copies, key=lambda path: opened(path)[1])


def put_fixture(data, name):
    shutil.rmtree(data / SAVE_FOLDER, ignore_errors=True)
    shutil.copytree(DATA / name, data / SAVE_FOLDER)


def released_files(save_format):
    """They have their names and sizes, but hold junk: the game fails if it uses any."""
    with open(DATA / f"release-{save_format}-files.csv", newline="") as file:
        files = {row["path"]: b"?" * int(row["bytes"]) for row in csv.DictReader(file)}
    return files | {"main.py": MAIN.read_bytes()}


def _old_scores(day, rules):
    """A first and a lowest score. The fixtures' own days, and every seventh, are not played."""
    if day % 7 == 3 or 720 <= day < 730:
        return None
    first = (day * 5 + rules) % 30
    return first, first - day % 9


def _old_page(version, rules, leaf, days):
    """As docs/saves.md describes it, with these `days` played."""
    pairs = [
        _old_scores(day, rules) if day in days else None
        for day in range(leaf * 200, leaf * 200 + 200)
    ]
    entries = [(pair[0] + 18, pair[1] + 18) if pair else (0, 0) for pair in pairs]
    if version == 1:
        return bytes(entry for pair in entries for entry in pair)
    first, lowest = zip(*entries, strict=True)
    return bytes((7, 0, 200, *first, 8, 0, 200, *lowest))


def with_old_dailies(version, years):
    """A fixture, with every rule set's dailies. Of a page's copies, one is some days behind."""
    files, end = files_in(DATA / f"save-v{version}"), years * 365
    for leaf in range((end + 199) // 200):
        for rules in range(4):
            behind = range(min(end, leaf * 200 + 200) - 5)
            newer, older = ("a", "b") if (leaf + rules) % 2 else ("b", "a")
            for copy, sequence, days in ((older, 8, behind), (newer, 9, range(end))):
                body = _old_page(version, rules, leaf, days)
                files[f"days/{rules}-{leaf}.{copy}"] = sealed(version, sequence, body)
    return files


def check_holds_old_dailies(player, years):
    for rules in range(4):
        days = [day for day in range(years * 365) if not 720 <= day < 730]
        found = [player.diary.scores(day, rules) for day in days]
        assert found == [_old_scores(day, rules) for day in days]


def check_holds_the_format_1_save(player):
    assert player.slots[3] is None and not player.records.holes
    assert player.records.handicap.games == 0
    assert [
        (a.game.deal, a.game.rules, a.game.moves, a.game.history, a.occasion, a.hints, a.undos)
        for a in player.slots[:3]
    ] == [
        (617, "relaxed", "12", "12d", 0, 2, 1),
        (5854, "standard", "dd", "dd", 723, 0, 0),
        (29927, "relaxed", "d", "d", 2, 0, 0),
    ]
    assert (
        player.round.number,
        player.round.rule_set.name,
        player.round.scores,
        player.round.helped,
    ) == (42, "relaxed", [0, 1], 1)
    assert [(r.deal, r.rules_index, r.score, r.run, r.hints, r.helped) for r in player.recent] == [
        (2, 0, 0, 8, 51, 1),
        (29123, 0, 33, 2, 0, 0),
        (29123, 0, -2, 7, 49, 1),
        (8958, 1, 0, 8, 51, 1),
        (21675, 1, 1, 8, 0, 0),
    ]
    assert [
        [t.games, t.clears, t.unaided, t.total, t.lowest.score, t.streak, t.longest_streak]
        + [t.longest_run, t.rounds, t.lowest_round.score, t.chart]
        for t in player.records.tallies[:2]
    ] == [
        [3, 2, 0, 31, -2, 1, 1, 8, 0, 0, [0, 33, -2]],
        [2, 1, 0, 1, 0, 0, 1, 8, 0, 0, [0, 1]],
    ]
    assert (list(player.settings[:11]), player.last_day, player.diary.scores(722, 0)) == (
        [1, 0, 1, 0, 0, 0, 0, 4, 0, 1, 1],
        723,
        (33, -2),
    )
