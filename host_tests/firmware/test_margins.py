"""Glass that is larger than its layout."""

import numpy as np
import pytest

from support.boards import home_wired

FELT, BAR, WHITE, BLACK = 0x1347, 0x0963, 0xFFFF, 0
# The size, and where the picture of the 240x135 layout starts. The last is one pixel too large.
GLASS = [([320, 170], 40, 17), ([253, 151], 6, 8), ([241, 136], 0, 0)]
every_glass = pytest.mark.parametrize(("size", "left", "top"), GLASS, ids=str)


def seen(rig):
    """As the player holds it."""
    pixels = rig.sim.panel.visible(rig.sim.panel.ram)
    return (pixels[::-1, ::-1] if rig.services.controls.flipped else pixels).copy()


def tap(rig, x, y):
    width, height = rig.profile["size"]
    rig.sim.run(1000)  # so that it is no double tap
    rig.sim.post((width - 1 - x, height - 1 - y) if rig.services.controls.flipped else (x, y))


@every_glass
def test_felt_and_bars_reach_the_edges_either_way_up(power_on, size, left, top):
    exact, rig = (power_on(home_wired(size=each), deal=2) for each in ([240, 135], size))
    expected, bar = np.full(size[::-1], FELT), exact.services.layout.bar
    expected[top : top + bar] = expected[top + 135 - bar : top + 135] = BAR
    for _ in range(2):
        expected[top : top + 135, left : left + 240] = seen(exact)
        assert np.array_equal(seen(rig), expected)
        assert rig.sim.panel.written.sum() == expected.size
        for each in (exact, rig):
            each.change("Flip screen")


@every_glass
def test_the_outline_is_at_the_true_edges_and_goes_again(power_on, size, left, top):
    rig = power_on(home_wired(size=size), deal=2)
    before, expected = seen(rig), np.full(size[::-1], WHITE)
    expected[1:-1, 1:-1] = BLACK
    picture = np.s_[top : top + 135, left : left + 240]
    expected[picture] = before[picture]
    rig.services.display.outline(shown=True)
    assert np.array_equal(seen(rig), expected)
    rig.services.display.outline(shown=False)
    assert np.array_equal(seen(rig), before)


@pytest.mark.parametrize("flipped", [False, True])
def test_a_tap_means_the_pixel_under_it(power_on, flipped):
    rig = power_on(home_wired(size=[253, 151]), deal=2)
    if flipped:
        rig.change("Flip screen")
    met = []
    rig.screen.tap = lambda x, y: met.append((x, y)) or ""
    for x, y in ((6, 60), (245, 70), (5, 60), (246, 70), (100, 7), (100, 143)):
        tap(rig, x, y)
    assert met == [(0, 52), (239, 62)] and rig.where == "Table" and rig.game.moves == ""


def test_a_bar_takes_taps_out_to_the_edge_but_the_felt_beyond_it_none(power_on):
    rig = power_on(home_wired(size=[320, 170]), deal=2)
    tap(rig, 270, 16)
    assert rig.where == "Table"
    tap(rig, 319, 17)
    assert rig.where == "Menu"
