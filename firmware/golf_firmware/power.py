"""Brightness, dimming, sleep and the battery."""

from golf_core.settings import BRIGHTNESS, SLEEP, SLEEP_MINUTES
from golf_firmware.buttons import Buttons
from golf_firmware.st7789 import Display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_DUTY = (5000, 12000, 24000, 42000, 65535)  # roughly even steps to the eye
_DIM_DUTY = 2000
_NAP_MS = 30  # buttons cannot wake a light sleep, so wake to look: more often than a tap lasts


class Power:
    def __init__(
        self, board: "dict[str, Any]", machine: "Any", display: Display, buttons: Buttons
    ) -> None:
        self._machine, self._display, self._buttons = machine, display, buttons
        self._adc = machine.ADC(machine.Pin(board["battery"])) if "battery" in board else None
        self._empty_mv, self._full_mv = board.get("battery_mv", (3200, 4100))
        self._duty = 0
        self._held: list[str] = []
        self.asleep = False
        self.battery: int | None = None  # quarters

    def read_battery(self) -> None:
        if self._adc:
            mv = (self._adc.read_u16() >> 4) * 9900 >> 12  # 3.3 V, behind a divider of three
            quarters = ((mv - self._empty_mv) * 8 // (self._full_mv - self._empty_mv) + 1) // 2
            self.battery = max(0, min(4, quarters))

    def light(self, settings: bytes | bytearray, idle_ms: int) -> bool:
        """Set the backlight for this much idleness. True when it is time to sleep."""
        limit = SLEEP_MINUTES[settings[SLEEP]] * 60_000
        duty = _DIM_DUTY if limit and idle_ms >= limit >> 1 else _DUTY[settings[BRIGHTNESS]]
        if duty != self._duty:
            self._duty = duty
            self._display.light(duty)
        return 0 < limit <= idle_ms

    def sleep(self) -> None:
        self._display.sleep()
        self._duty = 0
        self._held = self._buttons.closed()
        self.asleep = True

    def nap(self) -> bool:
        """Sleep a little. True if a button has woken the game; that press does nothing else."""
        self._machine.lightsleep(_NAP_MS)
        held, self._held = self._held, self._buttons.closed()
        if not self._buttons.pending() and all(name in held for name in self._held):
            return False
        self._buttons.discard()
        self.wake()
        return True

    def wake(self) -> None:
        self._display.restore_clocks()
        self._display.wake()
        self.asleep = False
