"""What a board's circuit asks of the firmware, and the wirings that owners have posted."""

import pytest

from golf_firmware.screens.self_test import SelfTestScreen
from golf_tools.layouts import SIZES
from golf_tools.profiles import find_profile
from golf_tools.sim.chip import Chip
from golf_tools.sim.desktop import Simulator
from golf_tools.sim.handheld import Handheld
from golf_tools.sim.panel import PanelError
from golf_tools.sim.panel_wires import wire
from support.boards import BOARDS, home_wired
from support.reference import DATA
from support.shapes_on_screen import plain_painting

CASES = ("power-pin", "st7796", "touch-no-irq", "touch-own-bus")
TOUCH_2_8 = BOARDS["waveshare-touch-2.8"]


def case(name):
    return find_profile(f"{DATA}/cases/{name}.toml")


@pytest.mark.parametrize("name", CASES)
def test_an_owners_wiring_plays_to_the_end_and_opens_the_self_test(power_on, name):
    rig = power_on(case(name), deal=2)
    glass, painting = rig.sim.panel.visible(rig.sim.panel.ram), plain_painting(rig.app)
    left = (glass.shape[1] - painting.shape[1]) // 2
    assert (glass[:, left : left + painting.shape[1]] == painting).all() and rig.sim.picture().any()
    rig.follow_hints()
    assert rig.says("to spare")
    rig.deal(3)
    rig.menu("Settings", "Self-test")
    assert rig.says("All four edges are white")


@pytest.mark.parametrize("reset", [None, 21])
def test_a_panel_needs_its_power_pin_high_and_a_moment_before_it_is_reset(reset):
    board = home_wired(size=[240, 240], high=[22], reset=reset)
    for firmwares_board, waits, cause in (
        (board | {"high": []}, True, "no power: GP22"),
        (board, False, "too soon after it was given power"),
    ):
        chip = Chip()
        wire(board, chip)
        if not waits:
            chip.clock.sleep_ms = lambda ms: None
        with pytest.raises(PanelError, match=cause):
            Handheld(firmwares_board, chip, None, 1)


def test_pins_stay_high_through_sleep(power_on):
    rig = power_on(case("power-pin"))
    rig.sim.run(125_000)
    assert rig.sim.panel.asleep and rig.chip.lines[22].output == 1


@pytest.mark.parametrize(
    ("board", "fault", "cause"),
    [
        ("waveshare-touch-2.8", {"baud": 62_500_000}, "up to 31.25 MHz"),
        ("waveshare-touch-2.8", {"high": []}, "SD card may answer: GP22"),
        ("sprig", {"high": []}, "SD card may answer: GP21"),
    ],
)
def test_a_boards_own_circuit_refuses_a_wrong_profile(power_on, board, fault, cause):
    assert power_on(board).sim.picture().any()
    with pytest.raises(PanelError, match=cause):
        power_on(BOARDS[board] | fault)


def test_the_restouch_is_dark_if_its_backlight_is_pulsed_too_fast(power_on):
    assert not power_on(TOUCH_2_8 | {"backlight_hz": 20_000}).sim.picture().any()


@pytest.mark.parametrize(("board", "hertz"), [("waveshare-touch-2.8", 1000), ("picopad", 20_000)])
def test_the_backlight_has_its_frequency_on_a_chip_that_starts_at_150_mhz(tmp_path, board, hertz):
    chip = Chip()
    chip.system_hz = chip.boot_hz = 150_000_000
    Simulator(BOARDS[board], tmp_path, chip=chip)
    assert chip.pwm[BOARDS[board]["backlight"]].hertz() == hertz


def test_an_rp2350b_plays_with_every_part_on_its_upper_pins(power_on):
    board = home_wired(
        size=[320, 240],
        sck=34,
        mosi=35,
        dc=33,
        backlight=36,
        sound=20,  # which would share the backlight's slice, if there were only eight
        high=[37],
        battery=47,
        thumbstick={"x": 40, "y": 41},
        buttons={"a": 45, "b": 46},
        keyboard={"i2c": 1, "sda": 38, "scl": 39},
        touch={"spi": 1, "sck": 30, "mosi": 31, "miso": 44, "cs": 42, "irq": 43},
    )
    rig = power_on(board, deal=2)
    rig.play("3")
    rig.sim.tap("d")
    rig.sim.tap("b")
    assert rig.game.moves == "3dd" and rig.services.power.battery == 3


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("first", [30, 39])
def test_the_self_test_names_the_upper_pins_in_full(power_on, size, first):
    names = ("up", "down", "left", "right", "press", *"abxy")
    buttons = {name: first + n for n, name in enumerate(names)}
    rig = power_on(home_wired(controller="st7796", size=list(size), buttons=buttons))
    rig.app.nav.open(SelfTestScreen)  # with no button, whose box would show a tick
    rig.app.draw()
    assert {f"GP{pin}" for pin in buttons.values()} <= set(rig.texts())
