"""A Pico in rp2040py, with the simulator's panel and inputs on its pins."""

import os
import select
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.device.load_flash import load_uf2
from rp2040py.execute_batch import execute_batch
from rp2040py.gpio_pin import GPIOPinState
from rp2040py.simulator import Simulator
from rp2040py.usb.cdc import USBCDC
from rp2040py.utils.logging import ConsoleLogger, LogLevel

from golf_firmware import READY
from golf_tools.device.stock import file_system_of, read_stock
from golf_tools.device.uf2 import FLASH, RP2040
from golf_tools.device.volume import make_volume
from golf_tools.emulator.inputs import wire_inputs
from golf_tools.errors import CheckFailed, UsageError
from golf_tools.profiles import Profile
from golf_tools.sim.glass import glass_of
from golf_tools.sim.inputs import Control
from golf_tools.sim.panel import Panel

T = TypeVar("T")

_SPI_DATA = (0x4003C008, 0x40040008)
_DMA_REGISTERS = (0x000, 0x004, 0x804)  # a channel's source, target and starting count


def make_image(uf2: Path, files: dict[str, bytes]) -> bytes:
    """The littlefs that this firmware expects, holding these files."""
    return bytes(make_volume(read_stock(uf2).blocks, files).context.buffer)


def check_uf2(uf2: Path) -> None:
    stock = read_stock(uf2)
    if stock.uf2.family != RP2040:
        raise UsageError(
            f"{uf2} is for a {stock.board}, and only an RP2040 is emulated: "
            "use RPI_PICO's or RPI_PICO_W's"
        )


class Pico:
    """Powers on when made. The time that SPI bytes take on the wire is added to its clock."""

    def __init__(self, uf2: Path, profile: Profile, image: bytes | None = None) -> None:
        self.profile = profile
        self._sim: Any = Simulator()
        self._mcu = mcu = self._sim.rp2040
        self._clock = self._sim.clock
        mcu.load_bootrom(BOOTROM_B1)
        mcu.logger = ConsoleLogger(LogLevel.ERROR)
        load_uf2(uf2, mcu)
        place = file_system_of(uf2)
        self._file_system = slice(place.start - FLASH, place.stop - FLASH)
        if image:
            mcu.flash[self._file_system] = image
        mcu.core.pc = 0x10000000
        self._alarm = self._clock.create_alarm(self._sim.stop)
        self._wire_usb()
        self._wire_panel()
        self.inputs = wire_inputs(profile, mcu, self.now, self._spend)

    def _spend(self, ns: float) -> None:
        """It ends the batch, or the time could all fall within one transfer's timeout."""
        self._owed_ns += ns
        self._sim.stop()

    def _wire_usb(self) -> None:
        self.heard = b""
        self._typed = bytearray()
        self._cdc = cdc = USBCDC(self._mcu.usb_ctrl)
        self._asked: tuple[int, int] | None = None
        self._answer = cdc.usb.on_endpoint_read

        def hear(data: bytes | bytearray) -> None:
            self.heard += data

        def hold(endpoint: int, size: int) -> None:
            """A host with nothing to say stays quiet; rp2040py's would interrupt every 10 µs."""
            if endpoint:
                self._asked = (endpoint, size)
            elif self._answer:
                self._answer(endpoint, size)

        cdc.on_serial_data = hear
        cdc.usb.on_endpoint_read = hold

    def _wire_panel(self) -> None:
        mcu, profile = self._mcu, self.profile
        self._spi = spi = mcu.spi[profile["spi"]]
        self._sent = bytearray()  # since DC last changed
        self._sent_from = self._sent_until = self._owed_ns = self._byte_ns = 0.0
        self._is_data = False
        self.panel = Panel(glass_of(profile), lambda: self._sent_from)
        self.bytes_sent = 0
        self.bursts: list[tuple[float, float]] = []  # when each window's pixels began and ended

        def send(data: bytes) -> None:
            if not self._sent:
                self._sent_from = self.now()
                self._byte_ns = 8e9 / self.baud()
            self._sent += data
            self._owed_ns += self._byte_ns * len(data)
            self._sent_until = self._clock.nanos + self._owed_ns

        def transmit(value: int) -> None:
            send(bytes((value,)))
            spi.complete_transmit(0)

        def start_dma(channel: Any, start: Callable[[], None]) -> None:
            """Do the bus's DMA in one go: rp2040py takes seconds over a frame, byte by byte."""
            source, target, count = (channel.read_uint32(register) for register in _DMA_REGISTERS)
            if target == _SPI_DATA[profile["spi"]]:
                send(bytes(mcu.read_uint8(source + n) for n in range(count)))
            elif source != _SPI_DATA[profile["spi"]]:
                start()

        channel: Any
        for channel in mcu.dma.channels:
            channel.start = partial(start_dma, channel, channel.start)

        def dc_changed(state: GPIOPinState, _old: GPIOPinState) -> None:
            self._deliver()
            self._is_data = state == GPIOPinState.HIGH

        def reset_changed(state: GPIOPinState, _old: GPIOPinState) -> None:
            if state == GPIOPinState.HIGH:
                self._sent_from = self.now()
                self.panel.reset()

        spi.on_transmit = transmit
        mcu.gpio[profile["dc"]].add_listener(dc_changed)
        if "reset" in profile:
            mcu.gpio[profile["reset"]].add_listener(reset_changed)

    def _deliver(self) -> None:
        if self._sent:
            before = self.panel.pixels_sent
            self.panel.receive(self._is_data, bytes(self._sent))
            if self.panel.pixels_sent > before:
                self.bursts.append((self._sent_from, self._sent_until / 1e6))
            self.bytes_sent += len(self._sent)
            self._sent.clear()

    def baud(self) -> float:
        """The SPI rate that the chip's clock and divider registers give."""
        return float(self._spi.clock_frequency)

    def panel_baud(self) -> float:
        """The rate at which the panel was last sent anything. A touch chip has its own."""
        return 8e9 / self._byte_ns

    def now(self) -> float:
        """Milliseconds since power-on."""
        return float(self._clock.nanos + self._owed_ns) / 1e6

    def image(self) -> bytes:
        """The file system as it would be if the power went now."""
        return bytes(self._mcu.flash[self._file_system])

    def run(self, ms: float) -> None:
        end = self.now() + ms
        while (left := end - self.now()) > 1e-4:
            if self._asked and self._typed and self._answer:
                asked, self._asked = self._asked, None
                for byte in self._typed[: asked[1]]:
                    self._cdc.send_serial_byte(byte)
                del self._typed[: asked[1]]
                self._answer(*asked)
            self._alarm.schedule(min(left, 1) * 1e6)
            self._sim.stopped = False
            execute_batch(self._sim, 16)
            owed, self._owed_ns = self._owed_ns, 0.0
            self._clock.tick(owed)
        self._deliver()

    def skip(self, ms: float) -> None:
        """Let time pass with the processor stopped, which takes no time to emulate."""
        self._clock.tick(ms * 1e6)

    def wait_for(self, text: str, most_ms: float) -> str:
        """Run until the serial port has said `text`. Returns what it said before that."""
        end = self.now() + most_ms
        while text.encode() not in self.heard:
            if self.now() > end:
                raise CheckFailed(
                    f"the emulated chip never said {text!r}, but {self.heard[-300:]!r}"
                )
            self.run(1)
        before, _, self.heard = self.heard.partition(text.encode())
        return before.decode(errors="replace")

    def wait_for_game(self) -> None:
        self.wait_for(READY, 5000)

    def type(self, data: bytes) -> None:
        self._typed += data

    def start_code(self, code: str) -> None:
        """Interrupt whatever is running, and start some code in the raw REPL."""
        self.run(max(0, 300 - self.now()))
        self.type(b"\x03")
        self.run(100)
        self.type(b"\r\x01")
        self.wait_for("raw REPL; CTRL-B to exit\r\n>", 2000)
        self.type(code.encode() + b"\x04")
        self.wait_for("OK", 2000)

    def output(self, most_ms: float) -> str:
        """What the code printed, once it has ended."""
        printed, complaint = self.wait_for("\x04", most_ms), self.wait_for("\x04", 1000)
        if complaint:
            raise CheckFailed(f"on the emulated chip: {complaint}")
        return printed

    def edges(self, pin: int) -> list[float]:
        """A list that gains the time of each change of this output."""
        times: list[float] = []
        self._mcu.gpio[pin].add_listener(lambda *_: times.append(self.now()))
        return times

    def set_button(self, name: Control, closed: bool) -> None:
        self.inputs.set(name, closed)

    def press(self, name: Control, ms: float, rest_ms: float) -> None:
        self.set_button(name, True)
        self.run(ms)
        self.set_button(name, False)
        self.run(rest_ms)

    def serve(self, client: Callable[[str], T]) -> T:
        """Run while `client`, in a thread, uses the chip's USB serial port through a pty."""
        import tty  # which Windows lacks

        master, slave = os.openpty()
        tty.setraw(slave)
        outcome: list[Any] = []

        def work() -> None:
            try:
                outcome.append(client(os.ttyname(slave)))
            except Exception as error:
                outcome.append(error)

        self.heard = b""
        threading.Thread(target=work, daemon=True).start()
        while not outcome:
            if select.select([master], [], [], 0)[0]:
                self.type(os.read(master, 4096))
            self.run(0.5)
            self.heard = self.heard[os.write(master, self.heard) :]
        os.close(master)
        os.close(slave)
        if isinstance(outcome[0], Exception):
            raise outcome[0]
        return outcome[0]
