"""`flash` and `image` hold a profile's pins to those that the board's MicroPython has."""

import pytest

from support import uf2s
from support.on_micropython import files_in

PANEL = "size = [240, 240]\nspi = 0\nsck = 18\nmosi = 19\n"
BUTTONS = "buttons = { a = 2, b = 3, x = 4, y = 5 }\n"
UPPER_DC = PANEL + BUTTONS + "dc = 40"
UPPER_BUTTON = PANEL + BUTTONS.replace("5", "30") + "dc = 20"
LOWER_BATTERY = PANEL + BUTTONS + "dc = 20\nbattery = 26"

# The profile; the chip, its MicroPython's pins and its release; and the complaint, if any.
each_pairing = pytest.mark.parametrize(
    ("text", "chip", "gpios", "minor", "cause"),
    [
        (UPPER_DC, "RP2040", 30, 28, "no GP40, which the profile uses for dc: an RP2040's pins"),
        (UPPER_BUTTON, "RP2040", 30, 29, "no GP30, which the profile uses for buttons.y"),
        (UPPER_DC, "RP2350", 30, 28, "Use a build for an RP2350B board"),
        (UPPER_DC, "RP2350", 48, 28, None),
        (UPPER_BUTTON, "RP2350", 48, 28, "a button above GP29 needs MicroPython 1.29"),
        (UPPER_BUTTON, "RP2350", 48, 29, None),
        (LOWER_BATTERY, "RP2350", 48, 28, "battery on GP26: its analog pins are GP40 to GP47"),
        (LOWER_BATTERY, "RP2350", 30, 28, None),
    ],
    ids=lambda value: str(value).splitlines()[-1][:20],
)


def pretending(chip, gpios, minor):
    """A prelude that gives the desktop interpreter this chip's name and pins."""
    return f"""import sys
class Fake: pass
machine, system, about = Fake(), Fake(), Fake()
machine.Pin = Fake()
machine.Pin.cpu = Fake()
for n in range({gpios}): setattr(machine.Pin.cpu, "GPIO%d" % n, n)
for n in dir(sys): setattr(system, n, getattr(sys, n))
about.name, about.version, about._machine = "micropython", (1, {minor}, 0), "A board with {chip}"
about._mpy, system.implementation = sys.implementation._mpy, about
sys.modules["machine"], sys.modules["sys"] = machine, system"""


@each_pairing
def test_flash_installs_only_where_the_pins_work(
    command, refused, plug_in, flash, tmp_path, text, chip, gpios, minor, cause
):
    (tmp_path / "mine.toml").write_text(text)
    port = plug_in(pretending(chip, gpios, minor))
    arguments = ("flash", "--board", tmp_path / "mine.toml", "--port", port)
    if cause:
        assert cause in refused(*arguments) and not files_in(flash)
    else:
        assert command(*arguments)[0] == 0 and "main.py" in files_in(flash)


@each_pairing
def test_an_image_is_made_only_where_the_pins_work(
    command, refused, tmp_path, text, chip, gpios, minor, cause
):
    (tmp_path / "mine.toml").write_text(text)
    names = b"".join(b"GPIO%d\0" % n for n in range(gpios))
    code = uf2s.program(version=f"v1.{minor}.0")[: -len(names)] + names
    stock, image = tmp_path / "stock.uf2", tmp_path / "golf.uf2"
    stock.write_bytes(uf2s.uf2(code, uf2s.RP2040 if chip == "RP2040" else uf2s.ARM))
    arguments = ("image", "--board", tmp_path / "mine.toml", "--uf2", stock, image)
    if cause:
        assert cause in refused(*arguments) and not image.exists()
    else:
        assert command(*arguments)[0] == 0 and image.exists()
