import errno
import struct
import zlib

import pytest

from golf_core.save.pack_records import pack_records
from golf_firmware import SAVE_FOLDER
from support.power_cut import PowerCut, Supply
from support.reference import DEAL_2_WIN
from support.saves import newest


def test_the_table_its_history_and_the_settings_come_back(power_on):
    rig = power_on(deal=2)
    rig.change("Four colours", "Brightness")
    rig.play("3d2d")
    rig.do("undo")
    settings = bytes(rig.player.settings)
    rig.cut_power()
    assert (rig.where, rig.game.deal, rig.game.moves, rig.game.history) == (
        "Table",
        2,
        "3d2",
        "3d2d",
    )
    assert rig.player.settings == settings and rig.player.attempt.undos == 1


def test_resume_then_restart_gives_the_same_cards_and_rules(power_on):
    rig = power_on(rules="putt-putt")
    opening = (rig.game.deal, rig.game.rules, rig.game.columns, rig.game.stock)
    rig.play("3dd")
    rig.change("Rules")
    rig.cut_power()
    rig.menu("This game", "Restart")
    rig.do("ok")
    assert (rig.game.deal, rig.game.rules, rig.game.columns, rig.game.stock) == opening


@pytest.mark.parametrize("gap_ms", [90, 200, 330, 600])
def test_a_move_is_safe_within_a_second_however_fast_the_presses_and_slow_the_flash(
    power_on, gap_ms
):
    rig = power_on(deal=2)
    sim, safe_at, shown_at = rig.sim, {}, {}
    replace = sim.folder.replace

    def slowest(name, data):
        made = len(rig.game.moves)
        assert not rig.screen.animating or gap_ms < 400, "it could have waited for a pause"
        sim.chip.stall(400)
        replace(name, data)
        for count in range(made + 1):
            safe_at.setdefault(count, sim.clock.us)

    sim.folder.replace = slowest
    for press in range(14):
        sim.clock.after(press * gap_ms, lambda: sim.set_button("b", closed=True))
        sim.clock.after(press * gap_ms + 50, lambda: sim.set_button("b", closed=False))
    for _ in range(3000):
        sim.step()
        shown_at.setdefault(len(rig.game.moves), sim.clock.us)
    del shown_at[0]
    assert len(shown_at) > 5
    assert max(safe_at[count] - shown_at[count] for count in shown_at) < 1_000_000


def test_a_finished_game_is_saved_at_once_after_its_picture(power_on):
    rig = power_on(deal=2)
    rig.play(DEAL_2_WIN[:-1])
    before = rig.saved()
    rig.sim.set_button("a", closed=True)
    rig.sim.step()
    assert rig.says("Cleared!") and rig.saved() == before
    rig.sim.set_button("a", closed=False)
    rig.sim.run(30)
    rig.cut_power()
    assert rig.where == "Result" and rig.tally().clears == 1


@pytest.mark.parametrize("writes", [0, 1, 2])
def test_a_power_cut_around_a_win_counts_it_exactly_once(power_on, writes):
    rig = power_on(deal=2)
    rig.play(DEAL_2_WIN[:-1])
    rig.sim.folder.replace = Supply(writes).powering(rig.sim.folder.replace)
    with pytest.raises(PowerCut):
        rig.play(DEAL_2_WIN[-1])
        rig.do("ok")
    rig.cut_power()
    assert rig.tally().clears == (writes > 0)
    rig.play_out()
    rig.do("ok")
    rig.cut_power()
    assert (rig.tally().games, rig.tally().clears) == (1, 1)


def test_wins_never_exceed_games_under_undo_restart_and_resume(power_on):
    rig = power_on(deal=2)
    rig.play(DEAL_2_WIN)
    for _ in range(2):
        rig.do("undo")
        rig.cut_power()
        rig.play(DEAL_2_WIN[-1])
    rig.menu("This game", "Restart")
    rig.do("ok")
    rig.cut_power()
    rig.play(DEAL_2_WIN)
    rig.do("ok")
    assert (rig.tally().games, rig.tally().clears) == (1, 1)


@pytest.mark.parametrize(
    "damage", [lambda d: d[:-9], lambda d: b"", lambda d: d[:4] + b"\x09" + d[5:]]
)
def test_a_damaged_save_falls_back_is_kept_and_is_told(power_on, damage):
    rig = power_on(deal=2)
    rig.play("3d2")
    path = newest(rig)
    broken = damage(path.read_bytes())
    path.write_bytes(broken)
    rig.cut_power()
    assert rig.says("damaged") and rig.game.moves == "3d"
    rig.do("ok")
    rig.play("2d")
    rig.cut_power()
    assert rig.where == "Table" and rig.game.moves == "3d2d" and broken in rig.saved().values()


def test_damaged_records_are_rebuilt_from_the_recent_games(power_on):
    rig = power_on(deal=2)
    for _ in range(3):
        rig.play_out()
        rig.do("ok")
    before = pack_records(rig.player.records)
    newest(rig, "records").write_bytes(b"?")
    rig.cut_power()
    assert rig.says("damaged") and pack_records(rig.player.records) == before


def test_damage_to_an_old_copy_loses_nothing_and_says_nothing(power_on):
    rig = power_on(deal=2)
    rig.play("3")
    old = newest(rig)
    rig.play("d2")
    old.write_bytes(b"?")
    rig.cut_power()
    assert (rig.where, rig.game.moves) == ("Table", "3d2")


def test_an_unreadable_save_is_kept_each_time(power_on):
    rig = power_on(deal=2)
    rig.play("d")
    spoilt = set()
    for _ in range(2):
        for path in (rig.data / SAVE_FOLDER).glob("?/play"):
            spoilt.add(junk := b"junk %d" % len(spoilt))
            path.write_bytes(junk)
        rig.cut_power()
        assert rig.says("could not be read")
        rig.do("ok", "draw")
    assert len(spoilt) >= 4 and spoilt <= set(rig.saved().values())


def test_a_save_that_cannot_even_be_set_aside_is_left_alone(power_on, monkeypatch):
    def fail(*_):
        raise OSError(errno.EIO, "EIO")

    rig = power_on(deal=2)
    before = rig.saved()
    monkeypatch.setattr(type(rig.sim.folder), "read", fail)
    monkeypatch.setattr(type(rig.sim.folder), "exists", fail)
    rig.cut_power()
    assert rig.says("nothing you play now is saved")
    rig.do("ok", "draw")
    assert rig.saved() == before


def test_a_newer_save_is_never_written_over(power_on):
    rig = power_on(deal=2)
    data = b"GOLF\x04" + struct.pack("<I", 99) + b"from the future"
    newest(rig).write_bytes(data + struct.pack("<I", zlib.crc32(data)))
    before = rig.saved()
    rig.cut_power()
    assert rig.says("newer Pico Golf")
    rig.do("ok")
    rig.play_out()
    rig.do("ok")
    assert rig.saved() == before


def test_a_huge_file_of_junk_is_set_aside_whole_without_being_read_whole(power_on):
    rig = power_on(deal=2)
    rig.play("3d2")
    path, junk = newest(rig), b"junk" * 100_000
    path.write_bytes(junk)
    assert len(rig.sim.folder.read(f"{path.parent.name}/play")) == 4096
    rig.cut_power()
    assert rig.says("damaged") and rig.game.moves == "3d" and junk in rig.saved().values()


@pytest.mark.parametrize("document", ["play", "records", "recent", "diary/"])
def test_running_out_of_memory_is_never_taken_for_damage(power_on, monkeypatch, document):
    rig = power_on(deal=2, faults=True, date=(2026, 12, 25))
    rig.menu("Today's deal")
    rig.do("ok")
    rig.follow_hints()
    rig.do("ok", "back")
    rig.play("3d2")
    before, read = rig.saved(), type(rig.sim.folder).read

    def short_of_memory(folder, name, *part):
        if document in name:
            raise MemoryError
        return read(folder, name, *part)

    with monkeypatch.context() as patch:
        patch.setattr(type(rig.sim.folder), "read", short_of_memory)
        rig.cut_power()
        assert rig.says("Your save is safe")
        with pytest.raises(SystemExit):  # a soft reset
            rig.do("ok")
    assert before.items() <= rig.saved().items()
    rig.cut_power()
    assert (rig.where, rig.game.deal, rig.game.moves) == ("Table", 2, "3d2")
    assert rig.tally().clears == 1 and rig.player.diary.scores(723, 0)[1] <= 0


def test_a_failing_flash_is_shown_play_goes_on_and_saving_resumes(power_on, monkeypatch):
    def fail(*_):
        raise OSError(errno.EIO, "EIO")

    rig = power_on(deal=2)
    with monkeypatch.context() as patch:
        patch.setattr(rig.sim.folder, "replace", fail)
        rig.play("3d2")
        assert rig.says("Not saved: flash error")
    rig.sim.run(6000)
    assert not rig.says("Not saved")
    rig.cut_power()
    assert rig.game.moves == "3d2"
