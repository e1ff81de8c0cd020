"""An analog thumbstick: two potentiometers, neither quite centred. In the MicroPython subset."""

from golf_tools.sim.noise import Noise

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PUSHES = {"left": (-100, 0), "right": (100, 0), "up": (0, -100), "down": (0, 100)}
_FULL = 4095


class ThumbstickModel:
    def __init__(self, wires: "dict[str, Any]") -> None:
        self._reversed = [wires.get("reverse_" + axis, False) for axis in "xy"]
        self.noise = Noise(40)
        self.rests = [1900, 2230]  # what each axis reads when it is left alone
        self.tilt = (0, 0)  # per cent, to the right and down
        self.unread = False  # since it last moved

    def set_direction(self, name: str, pushed: bool) -> None:
        if pushed or self.tilt == PUSHES[name]:
            self.tilt = PUSHES[name] if pushed else (0, 0)
            self.unread = True

    def read(self, axis: int) -> int:
        """In twelve bits."""
        self.unread = False
        tilt = -self.tilt[axis] if self._reversed[axis] else self.tilt[axis]
        rest = self.rests[axis]
        travel = _FULL - rest if tilt > 0 else rest
        reading = rest + tilt * travel // 100
        return max(0, min(reading + self.noise.next(), _FULL))
