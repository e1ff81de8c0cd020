"""The saves of each format, and ways into a save's files."""

import shutil
import struct
import zlib

from golf_firmware import SAVE_FOLDER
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


def check_holds_the_format_1_save(player):
    assert [
        (a.game.deal, a.game.rules, a.game.moves, a.game.history, a.occasion, a.hints, a.undos)
        for a in player.slots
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
