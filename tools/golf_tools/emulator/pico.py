"""An emulated Pico in a handheld: its flash, its USB serial port, its panel and its inputs."""

import base64
import os
import select
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from golf_firmware import READY
from golf_tools.emulator.pins import Pins
from golf_tools.emulator.process import ChipProcess
from golf_tools.emulator.wiring import WiredPanel, wire_emulated_inputs
from golf_tools.errors import CheckFailed
from golf_tools.image import uf2 as uf2_files
from golf_tools.image.micropython_uf2 import file_system_of, read_micropython
from golf_tools.image.uf2 import FLASH, PAGE, RP2040, RP2350_ARM, RP2350_RISC_V
from golf_tools.image.volume import make_volume
from golf_tools.profiles import Profile
from golf_tools.sim.circuits import brightness
from golf_tools.sim.inputs import Control

T = TypeVar("T")

_CHIPS = {RP2040: "rp2040", RP2350_ARM: "rp2350-arm", RP2350_RISC_V: "rp2350-riscv"}


def make_file_system(uf2: Path, files: dict[str, bytes]) -> bytes:
    """The littlefs that this firmware expects, holding these files."""
    return bytes(make_volume(read_micropython(uf2).blocks, files).context.buffer)


class Pico:
    """Powers on when made, and off at the end of a `with`."""

    def __init__(self, uf2: Path, profile: Profile, file_system: bytes | None = None) -> None:
        """A `file_system` takes the place of any that the UF2 holds."""
        self.profile = profile
        place = file_system_of(uf2)
        self._files_at = (place.start - FLASH, place.stop - FLASH)
        program = uf2_files.load(uf2)
        flash = bytearray(b"\xff" * (place.stop - FLASH))
        for address, page in program.pages.items():
            flash[address - FLASH : address - FLASH + PAGE] = page
        if file_system:
            flash[place.start - FLASH :] = file_system
        self._chip = ChipProcess(_CHIPS[program.family], bytes(flash))
        self.heard = b""  # on the serial port
        self._chip.handlers["serial"] = self._hear
        self._pins = Pins(self._chip)
        self.bus = WiredPanel(profile, self._chip, self._pins)
        self.panel = self.bus.panel
        self.inputs = wire_emulated_inputs(profile, self._chip, self._pins, self.bus)

    def __enter__(self) -> "Pico":
        return self

    def __exit__(self, *_error: object) -> None:
        self._chip.close()

    def _hear(self, encoded: str) -> None:
        self.heard += base64.b64decode(encoded)

    def now(self) -> float:
        """Milliseconds since power-on."""
        return self._chip.now

    def file_system(self) -> bytes:
        """The file system as it would be if the power went now."""
        return base64.b64decode(self._chip.order("flash", *self._files_at))

    def backlight(self) -> float | None:
        """From 0 to 1, or None if the game cannot work it."""
        return brightness(self.profile, self._pins.pulses, self.inputs.keyboard)

    def run(self, ms: float) -> None:
        self._chip.order("run", ms)

    def skip(self, ms: float) -> None:
        """Let time pass with the processor stopped, which takes no time to emulate."""
        self._chip.order("skip", ms)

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
        self._chip.order("type", base64.b64encode(data).decode())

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
        # The raw REPL ends the output with Ctrl-D, and then any traceback with another.
        printed = self.wait_for("\x04", most_ms)
        complaint = self.wait_for("\x04", 1000)
        if complaint:
            raise CheckFailed(f"on the emulated chip: {complaint}")
        return printed

    def edges(self, pin: int) -> list[float]:
        """A list that gains the time of each change of this output."""
        times: list[float] = []
        self._pins.watch(pin, lambda _: times.append(self._chip.event_at))
        return times

    def set_button(self, name: Control, closed: bool) -> None:
        self.inputs.set(name, closed)

    def press(self, name: Control, ms: float, rest_ms: float) -> None:
        self.set_button(name, closed=True)
        self.run(ms)
        self.set_button(name, closed=False)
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
