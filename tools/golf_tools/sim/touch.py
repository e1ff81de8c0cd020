"""An XPT2046 and the resistive film that it reads. In the MicroPython subset."""

from golf_tools.sim.noise import Noise

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_MOST_HZ = 2_500_000
FIRM = 1200  # an ordinary touch's pressure
_LIGHT = 300  # below this the plates hardly meet, and a position reads as anything
_START, _EIGHT_BITS, _SINGLE_ENDED, _ADC_ON = 0x80, 0x08, 0x04, 0x01  # the bits of a command
_Y, _Z1, _Z2, _X = 1, 3, 4, 5  # its channels
_FULL = 4095
_EDGE, _SPAN = 430, 3270  # of the readings on Waveshare's 2.8 inch panel, by its demo


class TouchModel:
    def __init__(self, size: list[int], on_pen: "Callable[[bool], None]") -> None:
        """`on_pen` is told whether the chip pulls PENIRQ low."""
        self._size = size
        self._on_pen = on_pen
        self.noise = Noise(3)
        # The pixel axis that X and then Y measure, and whether each runs backwards.
        self.axes = ((1, False), (0, True))
        self.stuck: int | None = None  # with no chip, the byte that MISO reads as
        self.pads_with_ones = False  # whether the bits around a reading's twelve read as 1
        self.pixel: tuple[int, int] | None = None
        self._pressure = 0
        self._pen_enabled = True
        self._answer: list[int] = []

    def press(self, pixel: tuple[int, int] | None, pressure: int = FIRM) -> None:
        self.pixel = pixel
        self._pressure = pressure if pixel else 0
        self._tell_pen()

    def _tell_pen(self) -> None:
        self._on_pen(bool(self.pixel) and self._pen_enabled and self.stuck is None)

    def matrix(self) -> tuple[int, ...]:
        """The calibration that a perfectly steady hand would give."""
        matrix = [0] * 6
        for channel, (axis, backwards) in enumerate(self.axes):
            scale = (self._size[axis] << 16) // _SPAN
            matrix[axis * 3 + channel] = -scale if backwards else scale
            matrix[axis * 3 + 2] = scale * (_EDGE + _SPAN if backwards else -_EDGE)
        return tuple(matrix)

    def exchange(self, data: bytes, hertz: float, mode: int) -> bytes:
        """Bytes that are clocked while it is selected."""
        if self.stuck is not None:
            return bytes([self.stuck] * len(data))
        if hertz > _MOST_HZ or mode:
            raise RuntimeError(f"the touch chip was sent {hertz:.0f} Hz in SPI mode {mode}")
        return bytes([self._shift(byte) for byte in data])

    def deselect(self) -> None:
        self._answer = []

    def _shift(self, byte: int) -> int:
        """Take one byte, and give the one that goes out meanwhile."""
        padding = 0xFFFF if self.pads_with_ones else 0
        answer = self._answer.pop(0) if self._answer else padding & 255
        if byte & _START:
            if byte & (_EIGHT_BITS | _SINGLE_ENDED):
                raise NotImplementedError("only differential 12-bit readings are simulated")
            channel = (byte >> 4) & 7
            reading = max(0, min(self._convert(channel), _FULL))
            word = (reading << 3) | (padding & ~(_FULL << 3))
            self._answer = [word >> 8, word & 255]
            self._pen_enabled = not (byte & _ADC_ON)
            self._tell_pen()
        return answer

    def _convert(self, channel: int) -> int:
        if channel in (_Z1, _Z2):
            noise = self.noise.next()
            reading = self._pressure // 2 if channel == _Z1 else _FULL - self._pressure // 2
            return reading + noise if self.pixel else reading
        if channel not in (_X, _Y):
            raise NotImplementedError(f"channel {channel} is not simulated")
        if not self.pixel or self._pressure < _LIGHT:
            return 2000 + self.noise.next()
        axis, backwards = self.axes[0 if channel == _X else 1]
        along = (2 * self.pixel[axis] + 1) * _SPAN // (2 * self._size[axis])
        return _EDGE + (_SPAN - along if backwards else along) + self.noise.next()
