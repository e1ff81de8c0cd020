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
        self._adc = adc
        self._gate = gate
        self._clock = clock
        self._empty_mv = empty_mv
        self._range_mv = full_mv - empty_mv

    def quarters(self) -> int:
        """The charge, to the nearest quarter."""
        if self._gate:
            self._gate(1)
            self._clock.sleep_us(_SETTLE_US)
        reading = self._adc.read_u16() >> 4  # the ADC has twelve bits
        mv = (reading * _FULL_SCALE_MV) >> 12
        if self._gate:
            self._gate(0)  # on a plain Pico, that pin is the LED
        eighths = (mv - self._empty_mv) * 8 // self._range_mv
        return max(0, min(4, (eighths + 1) // 2))
