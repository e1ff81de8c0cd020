"""The driver and the profiles, against the model of the controller and each board's own glass."""

import pytest

from golf_tools.profiles import board_names
from golf_tools.sim.chip import Chip
from golf_tools.sim.glass import GLASSES, glass_of
from golf_tools.sim.handheld import Handheld
from golf_tools.sim.panel import Panel, PanelError, wire
from support.boards import BOARDS, every_board

RED, GREEN, BLUE = [255, 0, 0], [0, 255, 0], [0, 0, 255]


def started(board="waveshare-1.3", chip=None, **changes):
    chip = chip or Chip()
    profile = BOARDS[board] | changes
    panel = wire(profile, chip)
    return chip, panel, Handheld(profile, chip, None, 1).app.display


def corners(board, **changes):
    """Paint the top left red, the top right green and the bottom left blue; give what shows."""
    _, panel, display = started(board, **changes)
    display.turn(False)
    display.show()
    right, bottom = display.width - 1, display.height - 1
    for x, y, pixel in ((0, 0, b"\xf8\x00"), (right, 0, b"\x07\xe0"), (0, bottom, b"\x00\x1f")):
        display.window(x, y, x + 1, y + 1)
        display.write(pixel)
    picture = panel.picture()
    return [list(picture[point]) for point in ((0, 0), (0, -1), (-1, 0))]


def test_every_built_in_board_has_its_glass_described():
    assert set(GLASSES) == set(board_names())


@every_board
def test_the_picture_is_upright_and_in_true_colours(board):
    assert corners(board) == [RED, GREEN, BLUE]


@pytest.mark.parametrize(
    "fault",
    [{"invert": False}, {"madctl": 0x78}, {"madctl": 0x30}, {"madctl": 0xB0}, {"offset": [40, 52]}],
    ids=str,
)
def test_a_wrong_profile_shows_on_the_boards_own_glass(fault):
    assert corners("display-pack", **fault) != [RED, GREEN, BLUE]


@pytest.mark.parametrize("madctl", [0x00, 0x48, 0x60, 0x80, 0xA8, 0xC0, 0xE0])
def test_a_home_wired_panel_is_taken_to_be_as_its_profile_says(madctl):
    changes = {"name": None, "madctl": madctl, "invert": False, "offset": [0, 0]}
    assert corners("waveshare-1.3", **changes) == [RED, GREEN, BLUE]


def test_the_bus_runs_at_full_speed():
    assert started()[0].spi.baud() == 62_500_000


@pytest.mark.parametrize("board", ["waveshare-1.3", "display-pack"])
def test_the_model_rejects_a_driver_that_does_not_wait(board):
    chip = Chip()
    chip.clock.sleep_ms = lambda ms: None
    with pytest.raises(PanelError, match="too soon"):
        started(board, chip)


def test_the_model_shows_a_missing_inversion_and_rejects_bad_windows():
    assert corners("waveshare-1.3", invert=False)[0] == [0, 255, 255]
    display = started()[2]
    display.turn(False)
    display.window(0, 240, 1, 241)
    with pytest.raises(PanelError, match="outside the RAM"):
        display.write(b"\0\0")


def test_the_model_rejects_a_controller_that_was_never_reset():
    with pytest.raises(PanelError, match="until it has been reset"):
        Panel(glass_of(BOARDS["picopad"]), lambda: 0).receive(False, b"\x11")
