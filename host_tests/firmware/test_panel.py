"""The drivers and the profiles, against each model of a controller and each board's own glass."""

from array import array

import numpy as np
import pytest

from golf_tools.profiles import board_names
from golf_tools.profiles.controllers import CONTROLLERS
from golf_tools.sim.chip import Chip
from golf_tools.sim.glass import GLASSES, glass_of
from golf_tools.sim.handheld import Handheld
from golf_tools.sim.panel import Panel, PanelError
from golf_tools.sim.panel_wires import wire
from support.boards import BOARDS, every_board, home_wired

RED, GREEN, BLUE = [255, 0, 0], [0, 255, 0], [0, 0, 255]
SIZES = {
    "st7789": [320, 240],
    "st7735": [160, 128],
    "ili9341": [320, 240],
    "ili9488": [480, 320],
    "st7796": [480, 320],
}
every_controller = pytest.mark.parametrize("controller", CONTROLLERS)


def wired(controller, **keys):
    return home_wired(**{"controller": controller, "size": SIZES[controller]} | keys)


def pairs(data):
    return memoryview(array("I", data))


def started(board="waveshare-1.3", chip=None, **changes):
    """With the bare driver, inside any margins."""
    chip = chip or Chip()
    profile = (BOARDS[board] if isinstance(board, str) else board) | changes
    panel = wire(profile, chip)
    display = Handheld(profile, chip, None, 1).services.display
    return chip, panel, getattr(display, "_panel", display)


def corners(board, flipped=False, **changes):
    """Paint the top left red, the top right green and the bottom left blue; give what shows."""
    _, panel, display = started(board, **changes)
    display.turn(flipped)
    display.show()
    right, bottom = display.width - 2, display.height - 1
    for x, y, pair in (
        (0, 0, b"\xf8\x00\0\0"),
        (right, 0, b"\0\0\x07\xe0"),
        (0, bottom, b"\x00\x1f\0\0"),
    ):
        display.window(x, y, x + 2, y + 1)
        display.write(pairs(pair))
    picture = panel.picture()[::-1, ::-1] if flipped else panel.picture()
    return [list(picture[point]) for point in ((0, 0), (0, -1), (-1, 0))]


def test_every_built_in_board_has_its_glass_described():
    assert set(GLASSES) == set(board_names())


@every_board
def test_the_picture_is_upright_and_in_true_colours(board):
    assert corners(board) == corners(board, flipped=True) == [RED, GREEN, BLUE]


@pytest.mark.parametrize(
    "fault",
    [{"invert": False}, {"madctl": 0x78}, {"madctl": 0x30}, {"madctl": 0xB0}, {"offset": [40, 52]}],
    ids=str,
)
def test_a_wrong_profile_shows_on_the_boards_own_glass(fault):
    assert corners("display-pack", **fault) != [RED, GREEN, BLUE]


@every_controller
@pytest.mark.parametrize("madctl", [0x00, 0x48, 0x60, 0x80, 0xA8, 0xC0, 0xE0])
def test_a_home_wired_panel_is_taken_to_be_as_its_profile_says(controller, madctl):
    board = wired(controller, madctl=madctl, size=SIZES[controller][::-1])
    assert corners(board) == corners(board, flipped=True) == [RED, GREEN, BLUE]


def test_lcmctrl_can_stand_in_for_the_inversion():
    assert corners("picopad", invert=False, tuning=[[0xC0, 0x3C]]) == [RED, GREEN, BLUE]
    assert corners("picopad", tuning=[[0xC0, 0x3C]])[0] == [0, 255, 255]
    assert corners(wired("st7789", invert=False, tuning={"LCMCTRL": "3c"})) == [RED, GREEN, BLUE]


def test_an_ili9488_is_sent_every_colour_as_the_nearest_of_its_own():
    chip, panel, display = started(wired("ili9488"))
    display.turn(flipped=False)
    display.window(0, 0, 256, 256)
    colours, sent, send = np.arange(1 << 16), [], chip.on_spi
    chip.on_spi = lambda data: (sent.append(data), send(data))
    for part in np.split(colours, [2, 162, 484]):  # short of a batch, one, and just over two
        display.write(pairs(part.astype(">u2").tobytes()))
    assert np.array_equal(panel.visible(panel.ram)[:256, :256].ravel(), colours)
    exact = np.stack([(colours >> 11) / 31, (colours >> 5 & 63) / 63, (colours & 31) / 31], 1)
    assert np.array_equal(np.frombuffer(b"".join(sent), np.uint8), np.rint(exact.ravel() * 63) * 4)


@every_controller
def test_it_sleeps_and_wakes_at_once_and_keeps_its_picture(power_on, controller):
    rig = power_on(wired(controller), deal=2)
    picture = rig.sim.picture()
    while not rig.sim.panel.asleep:
        rig.sim.step()
    rig.sim.tap("a", 300)
    assert np.array_equal(rig.sim.picture(), picture)


@every_controller
def test_with_no_reset_line_it_is_reset_by_a_command(controller):
    assert corners(wired(controller, reset=None)) == [RED, GREEN, BLUE]


@pytest.mark.parametrize(
    ("driver", "model", "cause"),
    [
        ("st7789", "st7735", "too soon"),
        ("st7789", "ili9488", "no pixels with COLMOD at 0x55"),
        ("ili9341", "st7789", "unknown command 0xcf"),
        ("ili9488", "ili9341", "no command asked for"),
        ("ili9488", "st7796", "0xe0 is locked"),
        ("st7796", "st7789", "unknown command 0xf0"),
    ],
)
def test_a_model_rejects_another_controllers_driver(driver, model, cause):
    chip, size = Chip(), [160, 128]
    wire(wired(model, size=size), chip)
    with pytest.raises(PanelError, match=cause):
        display = Handheld(wired(driver, size=size, baud=10**7), chip, None, 1).services.display
        display.window(0, 0, 2, 1)
        display.write(pairs(bytes(4)))


@pytest.mark.parametrize("controller", ["st7735", "ili9341", "ili9488"])
def test_the_slower_models_reject_the_full_speed(controller):
    with pytest.raises(PanelError, match="at up to (32|40) MHz"):
        started(wired(controller), baud=62_500_000)


@pytest.mark.parametrize("kept", [0, 1])
def test_an_st7796_takes_no_tuning_until_both_parts_are_unlocked(kept):
    board = wired("st7796")
    with pytest.raises(PanelError, match="locked"):
        started(board, tuning=[board["tuning"][kept], *board["tuning"][2:]])


def test_an_st7796_is_tuned_and_then_locked_again():
    panel = started(wired("st7796", tuning={"VCMPCTL": "1c", "EM": "c6"}))[1]
    assert (panel.registers[0xC5], panel.registers[0xB7]) == (b"\x1c", b"\xc6")
    with pytest.raises(PanelError, match="locked"):
        panel.receive(is_data=False, data=b"\xc5")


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
    display.turn(flipped=False)
    display.window(0, 240, 1, 241)
    with pytest.raises(PanelError, match="outside the RAM"):
        display.write(b"\0\0")


def test_the_model_rejects_a_controller_that_was_never_reset():
    with pytest.raises(PanelError, match="until it has been reset"):
        Panel(glass_of(BOARDS["picopad"]), lambda: 0).receive(is_data=False, data=b"\x11")
