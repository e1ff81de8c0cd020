"""Quiet beeps that never block, on boards with a buzzer."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A tune is its notes in Hz.
DRAW = (392,)
REFUSED = (196, 165)
CLEARED = (523, 523, 659, 659, 784, 784, 1047, 1047, 1047, 1047)
_SCALE = (523, 587, 659, 784, 880, 1047, 1175, 1319, 1568, 1760)
_NOTE_MS = 45
_QUIET_DUTY = 1500


def for_run(cards: int) -> tuple[int, ...]:
    """Each card of a run sounds a step higher."""
    return (_SCALE[min(cards, len(_SCALE)) - 1],) if cards else DRAW


class Sound:
    def __init__(self, board: "dict[str, Any]", machine: "Any", clock: "Any") -> None:
        self._clock = clock
        self._pwm: Any = None
        if "sound" in board:
            self._pwm = machine.PWM(machine.Pin(board["sound"]), freq=1000, duty_u16=0)
        self._notes: tuple[int, ...] = ()
        self._since = 0
        self.playing = False

    def play(self, notes: tuple[int, ...]) -> None:
        """Start a tune in place of any other. An empty one is silence."""
        if not self._pwm:
            return
        self._notes, self._since, self.playing = notes[1:], self._clock.ticks_ms(), bool(notes)
        if notes:
            self._pwm.freq(notes[0])
        self._pwm.duty_u16(_QUIET_DUTY if notes else 0)

    def tick(self, now: int) -> None:
        if self._clock.ticks_diff(now, self._since) >= _NOTE_MS:
            self.play(self._notes)
