"""The tests' own instruments can fail."""

import pytest

from golf_core.progress import ledger
from golf_firmware.storage.autosave import Autosave
from support.interrupt import ctrl_c
from support.monkey import Monkey
from support.remembered import REAL, use_kernels


@pytest.mark.parametrize("shown", ["Hints 10", "Hints 1.5", "Hints -1", "NoHints 1"])
def test_says_takes_only_whole_words_and_numbers(power_on, shown):
    rig = power_on()
    rig.texts = lambda: shown.split()
    assert rig.says(shown) and not rig.says("Hints 1") and not rig.says("5")


def test_the_monkey_notices_results_that_go_missing(power_on, monkeypatch):
    rig, enter = power_on("waveshare-1.14"), ledger.enter_result
    monkeypatch.setattr(ledger, "enter_result", lambda *a: a[-1].serial % 2 or enter(*a))
    monkey = Monkey(lambda: rig.cut_power() or rig.sim, 5)
    with pytest.raises(AssertionError, match="the records have"):
        for _ in range(1000):
            monkey.press()


def test_ctrl_c_is_late_if_the_way_out_is_slow(power_on, monkeypatch):
    rig = power_on("display-pack", deal=2)
    monkeypatch.setattr(Autosave, "save", lambda _: [rig.game.legal_moves() for _ in range(5000)])
    assert ctrl_c(rig) > 1000


def test_remembered_kernels_give_the_pictures_and_the_timing_of_the_real_ones(
    power_on, monkeypatch
):
    def film():
        rig = power_on("waveshare-1.14", deal=2)
        frames = []
        rig.play("3d2d6441d7436d5d12677552" + "d" * 11)
        for action in ("undo", "hint", "back", "draw"):
            rig.do(action)
            frames.append((rig.sim.clock.us, rig.sim.picture().tobytes()))
        rig.play_out()
        rig.do(rig.services.controls.review)
        assert rig.where == "Review"
        return [*frames, (rig.sim.clock.us, rig.sim.picture().tobytes())]

    film()
    from_memory = film()
    use_kernels(monkeypatch, REAL)
    assert film() == from_memory
