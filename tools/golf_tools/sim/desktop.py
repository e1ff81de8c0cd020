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
from golf_tools.sim.circuits import circuit_of
from golf_tools.sim.handheld import Handheld
from golf_tools.sim.panel import wire

_PAGE, _BLOCK, _INLINE = 256, 4096, 512


class TimedFolder(FlashFolder):
    """Keeps littlefs's promise of old contents or new, and takes about as long as the flash."""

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

    def backlight(self) -> float:
        """From 0 to 1. A board's light stays dark if it cannot follow the pulses."""
        if pwm := self.chip.pwm.get(self.profile.get("backlight", -1)):
            too_fast = pwm.hertz() > circuit_of(self.profile).most_backlight_hz
            return 0.0 if too_fast and pwm.duty < 65535 else pwm.duty / 65535
        return self.inputs.keyboard.light / 255 if self.inputs.keyboard else 1.0

    def picture(self) -> NDArray[np.uint8]:
        """What the glass shows, at full brightness unless the backlight is off."""
        picture = self.panel.picture()
        return picture if self.backlight() else np.zeros_like(picture)
