"""The firmware on a simulated chip, worked by its own controls. In the MicroPython subset."""

from golf_firmware.start import assemble
from golf_tools.sim.chip import Chip
from golf_tools.sim.inputs import wire_inputs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from golf_firmware.parts import Folder, Memory
    from golf_tools.sim.inputs import Control

TAP_MS = 60
LONG_PRESS_MS = 480  # past the firmware's hold time, short of its first repeat
_BETWEEN_TAPS_MS = 400  # so that two are never taken for a double tap
_WORK_US = 3000  # what a step that does something is charged, beyond its SPI and flash time
_PATIENCE_MS = 60_000


class Roomy:
    """The `Memory` of an interpreter that looks after its own."""

    def littered(self) -> None:
        pass

    def rested(self) -> None:
        pass

    def tidy(self, animating: bool) -> bool:
        return False


class Handheld:
    def __init__(
        self,
        profile: "dict[str, Any]",
        chip: Chip,
        folder: "Folder",
        seed: int,
        memory: "Callable[[], Memory]" = Roomy,
    ) -> None:
        """Powers on. Attach a panel to the chip first, if there is to be one.

        Touch comes calibrated, unless `uncalibrate` is called before the game starts.
        """
        self.inputs = wire_inputs(profile, chip)
        self.profile = profile
        self.chip = chip
        self.clock = chip.clock
        machine: Any = chip
        self.app = assemble(profile, machine, chip.clock, folder, memory, seed)
        self.services = self.app.services
        touch: Any = self.services.touch  # the driver, which has more than a `TouchChip`
        self._touch = touch
        if self.inputs.touch:
            self._touch.matrix = self.inputs.touch.matrix()

    def uncalibrate(self) -> None:
        """Leave the firmware with what its flash holds, as on a board."""
        if self._touch:
            self._touch.matrix = ()

    def set_button(self, name: "Control", closed: bool) -> None:
        self.inputs.set(name, closed)

    def noticed(self) -> bool:
        """Whether the firmware has caught up with the inputs that it has to ask."""
        keyboard, touch, stick = self.inputs.keyboard, self.inputs.touch, self.inputs.thumbstick
        if touch and touch.stuck is None and self._touch.held != bool(touch.pixel):
            return False
        return not ((keyboard and keyboard.has_news()) or (stick and stick.unread))

    def step(self, most_ms: int = 1000) -> None:
        rest = self.app.step()
        if rest:
            self.clock.rest(min(rest, most_ms))
        else:
            self.chip.work(_WORK_US)

    def run(self, ms: int) -> None:
        end = self.clock.us + ms * 1000
        while self.clock.us < end:
            self.step((end - self.clock.us + 999) // 1000)

    def press(self, name: "Control", ms: int = TAP_MS) -> None:
        """Press a button, a key or the glass, and run until just after its release."""
        self.set_button(name, closed=True)
        self.clock.after(ms, lambda: self.set_button(name, closed=False))
        self.run(ms + 20)

    def settle(self) -> None:
        """Run until all that the last press set going has ended."""
        end = self.clock.us + _PATIENCE_MS * 1000
        while not (self.app.settled() and self.noticed()):
            if self.clock.us > end:
                raise RuntimeError("the firmware did not settle")
            self.step()

    def post(self, event: tuple[int, int] | str) -> None:
        """A tap at a pixel, or a typed key, left to settle. It needs no touch or keyboard."""
        self.services.direct.post(event)
        self.run(TAP_MS if isinstance(event, str) else _BETWEEN_TAPS_MS)
        self.settle()

    def tap(self, name: "Control", ms: int = TAP_MS) -> None:
        self.press(name, ms)
        self.settle()
        self.run(20)  # a release in a flash write is seen late, and no finger is back this soon
