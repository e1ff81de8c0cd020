"""A battery on an ADC pin, behind a divider of three."""

from golf_firmware.parts import Clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import ADC, Pin

_FULL_SCALE_MV = 3 * 3300
_SETTLE_US = 1000


class Battery:
    def __init__(
        self, adc: "ADC", gate: "Pin | None", clock: Clock, empty_mv: int, full_mv: int
    ) -> None:
        """The divider reaches the ADC only while `gate` is high, as on a Pico W."""
        self._adc, self._gate, self._clock = adc, gate, clock
        self._empty_mv, self._range_mv = empty_mv, full_mv - empty_mv

    def quarters(self) -> int:
        if self._gate:
            self._gate(1)
            self._clock.sleep_us(_SETTLE_US)
        mv = (self._adc.read_u16() >> 4) * _FULL_SCALE_MV >> 12
        if self._gate:
            self._gate(0)  # on a plain Pico, that pin is the LED
        return max(0, min(4, ((mv - self._empty_mv) * 8 // self._range_mv + 1) // 2))
