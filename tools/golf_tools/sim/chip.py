"""An RP2040's `machine` module, or one with an RP2350B's pins, on a virtual clock.

It is written in the MicroPython subset, so that the tests can run it on both interpreters.
"""

import sys

from golf_tools.sim.clock import Clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# A hard interrupt may not allocate. Only MicroPython can hold a handler to that.
if sys.implementation.name == "micropython":
    from micropython import heap_lock, heap_unlock
else:
    heap_lock = heap_unlock = int

_SCHEDULER_DEPTH = 8  # soft interrupts that can wait at once, on rp2
_DEFAULT_MISO = (16, 8)  # by bus: MicroPython takes this pin unless it is told otherwise
_PULLS = ("input", "pulled up", "pulled down")  # an input's role, by its pull
_BOTH_EDGES = 12
_MISO, _SCK, _MOSI = 0, 2, 3  # a pin's job on an SPI bus is its number modulo 4
_ETIMEDOUT = 110
_WATCHDOG_REASON = 0x40058008
# What that register holds after each kind of start. Only `machine.reset` forces the watchdog.
# After a UF2 has been copied, the boot ROM lets it time out.
POWERED_ON, UF2_COPIED, RESET_BY_COMMAND = 0, 1, 2


class Line:
    """One GPIO: what `machine.Pin` returns."""

    IRQ_FALLING, IRQ_RISING = 4, 8

    def __init__(self, number: int) -> None:
        self.number = number
        self.role = "unused"
        self.output = 0
        self.grounded = False  # a button joins it to ground
        self.supplied = False  # a button joins it to 3V3
        self.handler: Callable[[Line], None] | None = None
        self.hard = False
        self.on_change: Callable[[int], None] | None = None

    def __call__(self, value: int | None = None) -> int | None:
        if value is None:
            if self.role not in ("pulled up", "pulled down"):
                raise OSError(f"GP{self.number} is read while it floats")
            return self.level()
        if self.role != "output":
            raise OSError(f"GP{self.number} is driven while its role is {self.role}")
        if value != self.output:
            self.output = value
            if self.on_change:
                self.on_change(value)
        return None

    def level(self) -> int:
        return int(self.supplied or (self.role != "pulled down" and not self.grounded))

    def irq(self, handler: "Any", trigger: int = _BOTH_EDGES, hard: bool = False) -> None:
        if handler and trigger != _BOTH_EDGES:
            raise NotImplementedError("only both edges are simulated")
        self.handler = handler
        self.hard = hard


class _Pins:
    """`machine.Pin`."""

    IN, OUT = 0, 1
    PULL_UP, PULL_DOWN = 1, 2

    def __init__(self, lines: list[Line]) -> None:
        self._lines = lines

    def __call__(self, number: int, mode: int = -1, pull: int = 0, value: int = 0) -> Line:
        if not 0 <= number < len(self._lines):
            raise ValueError("invalid pin")
        line = self._lines[number]
        if mode == self.IN:
            line.role = _PULLS[pull]
        elif mode == self.OUT:
            line.role = "output"
            line(value)
        return line


class Pwm:
    def __init__(self, chip: "Chip", line: Line, freq: int, duty_u16: int) -> None:
        self._chip = chip
        line.role = "pwm"
        self.freq(freq)
        self.duty_u16(duty_u16)

    def freq(self, hertz: int) -> None:
        if hertz < 8:
            raise ValueError("freq too small")
        self._period = self._chip.system_hz / hertz

    def hertz(self) -> int:
        """The period stays as many cycles as it was set to when the system clock changes."""
        return round(self._chip.system_hz / self._period)

    def duty_u16(self, duty: int) -> None:
        self.duty = duty


class Spi:
    def __init__(self, chip: "Chip", bus: int, baudrate: int, mode: int) -> None:
        self._chip = chip
        self.bus = bus
        self.mode = mode
        self.init(baudrate)

    def init(self, baudrate: int) -> None:
        """The divider is the least even number that keeps the bus within this rate."""
        step = 2 * baudrate
        self._divider = 2 * ((self._chip.peripheral_hz + step - 1) // step)

    def baud(self) -> int:
        """The divider stays as it was set when the peripheral clock changes."""
        return self._chip.peripheral_hz // self._divider

    def write(self, buffer: "Any") -> None:
        chip = self._chip
        size = len(buffer) * memoryview(buffer).itemsize
        chip.spi = self
        chip.bytes_sent += size
        if chip.on_spi:
            chip.on_spi(bytes(buffer))
        self._heard = chip.on_exchange(bytes(buffer)) if chip.on_exchange else None
        chip.work(size * 8000 // (self.baud() // 1000))

    def write_readinto(self, sent: bytearray, into: bytearray) -> None:
        if len(sent) != len(into):
            raise ValueError("buffers must be the same length")
        self.write(sent)
        into[:] = self._heard or bytes(len(into))


class _I2c:
    """Its rate follows the system clock. A device has `call`, `write` and `read`."""

    def __init__(self, chip: "Chip", device: "Any", hertz: int, timeout_us: int) -> None:
        self._chip = chip
        self._device = device
        self._timeout_us = timeout_us
        self._divider = chip.system_hz // hertz

    def _call(self, address: int, size: int) -> None:
        hertz = self._chip.system_hz // self._divider
        byte_us = 9_500_000 // hertz  # with its acknowledgement, and a share of start and stop
        try:
            if (size + 1) * byte_us > self._timeout_us:
                raise OSError(_ETIMEDOUT)
            self._device.call(address, hertz)
        except OSError as error:
            self._chip.work(self._timeout_us if error.args[0] == _ETIMEDOUT else byte_us)
            raise
        self._chip.work((size + 1) * byte_us)

    def writeto(self, address: int, data: bytes) -> None:
        self._call(address, len(data))
        self._device.write(data)

    def readfrom_into(self, address: int, into: bytearray) -> None:
        self._call(address, len(into))
        into[:] = self._device.read(len(into))


class _Adc:
    def __init__(self, chip: "Chip", number: int) -> None:
        self._chip = chip
        self._number = number

    def read_u16(self) -> int:
        if self._number in self._chip.analog:
            reading = self._chip.analog[self._number]()
            return (reading << 4) | (reading >> 8)  # twelve bits, stretched to sixteen
        if self._number == 29 and self._chip.is_pico_w and not self._chip.lines[25].output:
            return 0  # the radio shares the pin, and GP25 switches the divider in
        # The battery is behind a divider of three, and the reference is 3.3 V.
        return min(65535, self._chip.battery_mv * 65535 // (3 * 3300))


def _take_for_spi(line: Line, bus: int, job: int, name: str) -> None:
    """Each pin has one job on one bus. The buses take turns, eight pins at a time."""
    if line.number % 4 != job or (line.number // 8) % 2 != bus:
        raise ValueError(f"bad {name} pin")
    line.role = "spi"


class Chip:
    """`machine`."""

    PWRON_RESET, WDT_RESET = 1, 3

    def __init__(self, gpios: int = 30) -> None:
        self.clock = Clock()
        self.lines = [Line(number) for number in range(gpios)]
        self.Pin = _Pins(self.lines)
        self.peripheral_hz = 48_000_000
        self.system_hz = self.boot_hz = 125_000_000  # an RP2350's is 150 MHz
        self.spi: Spi | None = None  # the bus that is sending, or that sent last
        self.on_exchange: Callable[[bytes], bytes | None] | None = None  # a device that answers
        self.i2c_devices: dict[tuple[int, int], Any] = {}  # by their SDA and SCL
        self.analog: dict[int, Callable[[], int]] = {}  # twelve-bit readings, by pin
        self.on_spi: Callable[[bytes], None] | None = None
        self.bytes_sent = 0
        self.pwm: dict[int, Pwm] = {}
        self.battery_mv = 3800
        self.is_pico_w = False
        self.rtc_stops_in_sleep = True  # as on an RP2040, up to MicroPython 1.29
        self.mem32 = {_WATCHDOG_REASON: POWERED_ON}
        self._latched: list[Line] | None = None  # edges seen while interrupts are off
        self._scheduled: list[Line] = []  # soft interrupts that are waiting
        self._working = False

    def freq(self, system_hz: int, peripheral_hz: int = 48_000_000) -> None:
        if peripheral_hz not in (system_hz, 48_000_000):
            raise ValueError("peripheral freq must be 48_000_000 or the same as the MCU freq")
        self.system_hz = system_hz
        self.peripheral_hz = peripheral_hz

    def SPI(
        self,
        bus: int,
        baudrate: int,
        polarity: int,
        phase: int,
        sck: Line,
        mosi: Line,
        miso: Line | int | None = -1,
    ) -> Spi:
        _take_for_spi(sck, bus, _SCK, "SCK")
        _take_for_spi(mosi, bus, _MOSI, "MOSI")
        if isinstance(miso, Line):
            _take_for_spi(miso, bus, _MISO, "MISO")
        elif miso is not None:
            self.lines[_DEFAULT_MISO[bus]].role = "spi"
        return Spi(self, bus, baudrate, polarity * 2 + phase)

    def I2C(self, bus: int, sda: Line, scl: Line, freq: int, timeout: int = 50_000) -> _I2c:
        for line, name, function in ((sda, "SDA", 0), (scl, "SCL", 1)):
            if line.number % 4 != bus * 2 + function:
                raise ValueError(f"bad {name} pin")
            line.role = "i2c"
        return _I2c(self, self.i2c_devices[sda.number, scl.number], freq, timeout)

    def PWM(self, line: Line, freq: int, duty_u16: int) -> Pwm:
        self.pwm[line.number] = Pwm(self, line, freq, duty_u16)
        return self.pwm[line.number]

    def ADC(self, line: Line) -> _Adc:
        first_analog_pin = 26 if len(self.lines) == 30 else 40
        if line.number < first_analog_pin:
            raise ValueError("Pin doesn't have ADC capabilities")
        return _Adc(self, line.number)

    def RTC(self) -> Clock:
        return self.clock

    def started_by(self, reason: int) -> None:
        self.mem32[_WATCHDOG_REASON] = reason

    def reset_cause(self) -> int:
        return self.WDT_RESET if self.mem32[_WATCHDOG_REASON] else self.PWRON_RESET

    def soft_reset(self) -> None:
        """As on a board, it unwinds the program first; main.py would then run again."""
        raise SystemExit("a soft reset")

    def idle(self) -> None:
        self.clock.rest(1)

    def lightsleep(self, ms: int) -> None:
        """Buttons neither wake it nor are noticed. Both clocks come back at the chip's own rate."""
        self._latched = []
        if self.rtc_stops_in_sleep:
            self.clock.behind_us += ms * 1000
        try:
            self.clock.sleep_ms(ms)
        finally:
            self._latched = None
            self.system_hz = self.peripheral_hz = self.boot_hz

    def disable_irq(self) -> int:
        self._latched = []
        return 0

    def enable_irq(self, state: int) -> None:
        latched = self._latched
        self._latched = None
        for line in latched or ():
            self._interrupt(line)

    def stall(self, ms: int) -> None:
        """Run with interrupts off, as a flash write does. Each pin's edges merge into one."""
        latched: list[Line] = []
        self._latched = latched
        try:
            self.clock.sleep_ms(ms)
        finally:
            self._latched = None
        for line in latched:
            self._interrupt(line)

    def work(self, us: int) -> None:
        """Spend time outside bytecode, as SPI, viper and a collection do. Soft interrupts wait."""
        self._working = True
        try:
            self.clock.advance(us)
        finally:
            self._working = False
        while self._scheduled:
            self._interrupt(self._scheduled.pop(0))

    def _interrupt(self, line: Line) -> None:
        if not line.handler:
            return
        if line.hard:
            heap_lock()
            try:
                line.handler(line)
            finally:
                heap_unlock()
        elif not self._working:
            line.handler(line)
        elif len(self._scheduled) < _SCHEDULER_DEPTH:
            self._scheduled.append(line)

    def ground(self, number: int, grounded: bool) -> None:
        self.close(number, grounded, high=False)

    def close(self, number: int, closed: bool, high: bool) -> None:
        """Close or open the button on a pin. Its other side is on 3V3 if `high`, or on ground."""
        line = self.lines[number]
        before = line.level()
        line.grounded = closed and not high
        line.supplied = closed and high
        if line.level() == before:
            return
        if self._latched is not None:
            if line not in self._latched:
                self._latched.append(line)
        else:
            self._interrupt(line)
