import pytest

from golf_tools.profiles import inputs
from support.wired import FIVE, KEYBOARD, PANEL, THUMBSTICK, TOUCH, wired
from support.wired import TOUCH_ON_ITS_OWN_BUS as OWN_BUS

STICK = "thumbstick = { x = 26, y = 27 }\n"


@pytest.mark.parametrize(
    ("text", "scheme"),
    [
        (FIVE, "five"),
        (KEYBOARD + TOUCH, "keyboard"),
        (TOUCH + "buttons = { a = 0, b = 1, x = 2, y = 3 }", "corners"),
        (STICK + "buttons = { a = 0, b = 1 }", "two"),
        (STICK + "buttons = { a = 0, b = 1, x = 2, y = 3, press = 4 }", "stick"),
    ],
)
def test_the_tools_and_the_firmware_agree_on_the_scheme(power_on, text, scheme):
    board = wired(text)
    assert inputs.scheme(board) == power_on(board).services.controls.scheme == scheme


def test_touch_that_names_the_panels_own_bus_shares_it():
    assert wired(TOUCH.replace("{", "{ spi = 1, sck = 10, mosi = 11,")) == wired(TOUCH)


@pytest.mark.parametrize(
    ("text", "old", "new", "cause"),
    [
        ("", "", "", "'buttons' is missing, and there is no keyboard or touch"),
        ("buttons = {}", "", "", "the buttons must be"),
        (FIVE, ", press = 4", "", "the buttons must be"),
        (FIVE + "buttons_high = 1", "", "", "buttons_high must be true or false"),
        ("keyboard = true", "", "", "as in keyboard = { i2c = 1, sda = 6, scl = 7 }"),
        (KEYBOARD, "i2c = 1", "i2c = 0", "GP6 cannot be keyboard.sda of I2C 0: use one of 0, 4, 8"),
        (KEYBOARD, "i2c = 1", "i2c = 2", "from 0 to 1"),
        (KEYBOARD, "scl = 7", "scl = 2", "GP2 cannot be keyboard.scl"),
        (KEYBOARD, "sda = 6", "sda = 10", "GP10 is used twice: for sck and for keyboard.sda"),
        (KEYBOARD, "sda", "sdaa", "did you mean 'sda'"),
        (TOUCH, ", cs = 16", "", "touch.cs is missing"),
        (TOUCH, "irq = 17", "irq = true", "touch.irq is True"),
        (TOUCH, "irq = 17", "sck = 14", "for a bus of its own, give touch spi = 0"),
        (OWN_BUS, "sck = 18, ", "", "touch.sck is missing: a bus of its own needs"),
        (OWN_BUS, "spi = 0", "spi = 1", "touch.sck is not the panel's sck"),
        (OWN_BUS, "spi = 0", "spi = 2", "touch.spi is 2"),
        (OWN_BUS, "sck = 18", "sck = 14", "GP14 cannot be touch.sck of SPI 0: use one of 2, 6"),
        (OWN_BUS, "miso = 20", "miso = 12", "GP12 cannot be touch.miso of SPI 0"),
        (OWN_BUS, "mosi = 19", "mosi = 11", "GP11 is used twice: for mosi and for touch.mosi"),
        (TOUCH, "miso = 12", "miso = 4", "touch.miso of SPI 1: use one of 8, 12, 24, 28"),
        (TOUCH, "cs = 16", "cs = 9", "GP9 is used twice"),
        (TOUCH, "cs = 9\n", "", "the panel needs a cs pin"),
        (TOUCH + "spi_mode = 3", "", "", "spi_mode must be 0"),
        ("[touch]\nmiso = 12\nmadctl = 0", "", "", "move it above the [touch] line"),
        (THUMBSTICK, "x = 26", "x = 22", "use one of 26, 27, 28, 29"),
        (THUMBSTICK, "x = 26", 'x = "A0"', "thumbstick.x is 'A0'"),
        (THUMBSTICK, "27", "27, reverse_y = 1", "reverse_y must be true or false"),
        (THUMBSTICK + "battery = 26", "", "", "GP26 is used twice"),
        (STICK, "", "", "with a thumbstick, the buttons must be"),
        (STICK + FIVE, "", "", "with a thumbstick, the buttons must be"),
    ],
)
def test_a_wrong_input_is_named(refused, tmp_path, text, old, new, cause):
    (tmp_path / "mine.toml").write_text((PANEL + text).replace(old, new))
    assert cause in refused("build", "--board", tmp_path / "mine.toml", tmp_path / "out")
