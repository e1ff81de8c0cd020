"""A handheld with a panel, whose flash is a folder on this computer."""

import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from golf_firmware import SAVE_FOLDER
from golf_firmware.storage.folder import FlashFolder
from golf_tools.profiles.pins import gpios_needed
from golf_tools.sim.chip import Chip
from golf_tools.sim.circuits import Pulses, brightness
from golf_tools.sim.handheld import Handheld
from golf_tools.sim.panel_wires import wire

_PAGE = 256  # the flash is written a page at a time, and each takes about 1 ms
_BLOCK = 4096  # and erased a block at a time
_INLINE = 512  # a file up to this size lies in its folder's block


class TimedFolder(FlashFolder):
    """Like littlefs, it leaves a file with its old contents or its new, and takes about as long."""

    erase_ms = 45

    def __init__(self, path: Path, chip: Chip) -> None:
        super().__init__(str(path))
        self._chip = chip
        self._block_used = 0

    def replace(self, name: str, *pieces: bytes) -> None:
        data = b"".join(pieces)
        pages = (len(data) + 64) // _PAGE + 1  # with littlefs's own bookkeeping
        self._block_used += pages * _PAGE
        if len(data) > _INLINE or self._block_used > _BLOCK - 4 * _PAGE:
            self._block_used = 0
            self._chip.stall(self.erase_ms)
        self._chip.stall(pages)
        super().replace(name + ".tmp", data)
        self.rename(name + ".tmp", name)

    def update(self, name: str, at: int, data: bytes) -> None:
        old = Path(self.path, name).read_bytes()
        self.replace(name, old[:at].ljust(at, b"\0"), data, old[at + len(data) :])

    def rename(self, old: str, new: str) -> None:
        os.replace(Path(self.path, old), Path(self.path, new))


class Simulator(Handheld):
    """`data` is the folder that stands for the flash. With no `seed`, each run is different."""

    def __init__(
        self,
        profile: dict[str, Any],
        data: Path,
        seed: int | None = None,
        calendar: Callable[[], Any] = time.localtime,
        chip: Chip | None = None,
    ) -> None:
        chip = chip or Chip(gpios_needed(profile))
        chip.clock.calendar = calendar
        self.panel = wire(profile, chip)
        self.folder = TimedFolder(data / SAVE_FOLDER, chip)
        seed = int.from_bytes(os.urandom(3), "big") if seed is None else seed
        super().__init__(profile, chip, self.folder, seed)

    def _pulses_on(self, pin: int) -> Pulses:
        pwm = self.chip.pwm.get(pin)
        return Pulses(pwm.hertz(), pwm.duty / 65535) if pwm else Pulses(0, 0)

    def backlight(self) -> float:
        """From 0 to 1. A backlight that the game cannot work is always on."""
        light = brightness(self.profile, self._pulses_on, self.inputs.keyboard)
        return 1.0 if light is None else light

    def picture(self) -> NDArray[np.uint8]:
        """What the glass shows, at full brightness unless the backlight is off."""
        picture = self.panel.picture()
        return picture if self.backlight() else np.zeros_like(picture)
