"""The emulator holds a program to a board's wiring. It needs npm and Node.js."""

import pytest

from golf_tools.emulator.pico import Pico
from golf_tools.errors import CheckFailed
from golf_tools.profiles import find_profile
from support import uf2s
from support.thumb import STOP, load, op, write

BOARD = find_profile("waveshare-touch-2.8")
SPI, PWM, SIO = 1, 4, 5
SWRESET, UNKNOWN = 0x01, 0xFE
AT_125_MHZ = write(0x40028008, 125) + write(0x4002800C, 6 << 16 | 2 << 12) + write(0x4000803C, 1)
# Counts r1 down to zero, by SUBS and BNE, for the 6 ms in which a panel's supply comes up.
POWER_UP = load(1, 250_000) + op(0x3901, 0xD1FD)


def function(pin, number):
    return write(0x40014004 + 8 * pin, number)


def drive(pin, level):
    return function(pin, SIO) + write(0xD0000024, 1 << pin) + write(0xD0000014, level << pin)


def command(code=SWRESET, sck=BOARD["sck"], card_select=1, divider=4, touch=False, pause=True):
    pins = function(sck, SPI) + function(BOARD["mosi"], SPI) + drive(22, card_select)
    pins += function(BOARD["touch"]["miso"], SPI)
    selects = (
        drive(BOARD["touch"]["cs"], not touch) + drive(BOARD["cs"], touch) + drive(BOARD["dc"], 0)
    )
    bus = write(0x40040000, 7) + write(0x40040010, divider)
    return pins + (POWER_UP if pause else b"") + selects + bus + write(0x40040008, code)


@pytest.fixture
def power_on(tmp_path):
    def power_on(code):
        code = AT_125_MHZ + code + STOP
        program = uf2s.program(header_at=0x3E0)
        assert len(code) < 0x3E0
        (tmp_path / "in.uf2").write_bytes(uf2s.uf2(code + program[len(code) :]))
        return Pico(tmp_path / "in.uf2", BOARD)

    return power_on


def test_a_command_reaches_the_panel(power_on):
    with power_on(command()) as pico:
        pico.run(10)
        assert (pico.panel.bytes_heard, pico.bus.baud) == (1, 31_250_000)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        ({"sck": 14}, "wired to GP10, which is not SPI"),
        ({"card_select": 0}, "GP22 is not held high"),
        ({"pause": False}, "too soon after it was given power"),
        ({"divider": 2}, "up to 31.25 MHz"),
        ({"code": UNKNOWN}, "unknown command 0xfe"),
        ({"touch": True}, "the touch chip was sent 31250000 Hz"),
    ],
)
def test_a_mistake_on_the_panels_bus_fails_the_run(power_on, mistake, words):
    with power_on(command(**mistake)) as pico, pytest.raises(CheckFailed, match=words):
        pico.run(10)


@pytest.mark.parametrize(
    ("pin_function", "divider", "light"),
    [(PWM, 125, 0.25), (PWM, 124, 0), (SIO, 125, 0)],
    ids=["at 1 kHz", "too fast", "not on the pin"],
)
def test_the_backlight_follows_its_pwm(power_on, pin_function, divider, light):
    slice_6 = 0x40050000 + 6 * 0x14
    settings = {0x04: divider << 4, 0x0C: 250 << 16, 0x10: 999, 0x00: 1}
    pwm = b"".join(write(slice_6 + offset, value) for offset, value in settings.items())
    with power_on(pwm + function(BOARD["backlight"], pin_function)) as pico:
        pico.run(10)
        assert pico.backlight() == light
