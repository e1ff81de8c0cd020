"""Home-wired boards, one for each kind of input, on the same panel."""

import tempfile
from pathlib import Path

from golf_tools.profiles import find_profile

PANEL = "size = [320, 240]\nspi = 1\nsck = 10\nmosi = 11\ndc = 8\ncs = 9\nreset = 15\n"
KEYBOARD = "keyboard = { i2c = 1, sda = 6, scl = 7 }\n"
TOUCH = "touch = { miso = 12, cs = 16, irq = 17 }\n"
TOUCH_WITHOUT_IRQ = "touch = { miso = 12, cs = 16 }\n"
TOUCH_ON_ITS_OWN_BUS = "touch = { spi = 0, sck = 18, mosi = 19, miso = 20, cs = 16, irq = 17 }\n"
FIVE = "buttons = { up = 0, down = 1, left = 2, right = 3, press = 4 }\n"
THUMBSTICK = "thumbstick = { x = 26, y = 27 }\nbuttons = { press = 4 }\n"


def wired(text, panel=PANEL):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "wired.toml").write_text(panel + text)
        return find_profile(f"{folder}/wired.toml")


WIRED = {
    "five": wired(FIVE),
    "high": wired(FIVE + "buttons_high = true\n"),
    "thumbstick": wired(THUMBSTICK),
    "keyboard": wired(KEYBOARD),
    "touch": wired(TOUCH),
}
