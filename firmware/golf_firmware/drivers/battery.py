"""A battery on an ADC pin, behind a divider of three."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import ADC

_FULL_SCALE_MV = 3 * 3300


class Battery:
    def __init__(self, adc: "ADC", empty_mv: int, full_mv: int) -> None:
        self._adc, self._empty_mv, self._range_mv = adc, empty_mv, full_mv - empty_mv

    def quarters(self) -> int:
        mv = (self._adc.read_u16() >> 4) * _FULL_SCALE_MV >> 12
        return max(0, min(4, ((mv - self._empty_mv) * 8 // self._range_mv + 1) // 2))
