"""Show me: plays out a win, which the player can pause, step through or take over."""

from golf_core.game import MOVES
from golf_firmware.screens import Prompts
from golf_firmware.screens.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf_firmware.app import App

_BEAT_MS = 650


class Show(Table):
    mode = "row"

    def __init__(self, app: "App") -> None:
        self._paused = False
        self._pointed_at: int | None = None  # when the next move was pointed out
        self._stepping = False
        super().__init__(app)
        app.player.note_help()

    def moved(self) -> None:
        super().moved()
        self._pointed_at = None

    def prompts(self) -> Prompts:
        first = ("ok", "Go on" if self._paused else "Pause")
        return (first, ("back", "Take over"), ("right", "Step"), ("left", "Back"))

    def busy(self) -> bool:
        return super().busy() or bool(self.legal) and self._pointed_at is None or self._stepping

    def tick(self, now: int) -> bool:
        changed = super().tick(now)
        coach = self.app.coach
        if self.animating or not self.legal:
            return changed
        if not coach.known:
            if self._message:
                return changed
            self.say("Thinking...")
        elif not coach.move:
            self.app.home().show_lost()
        elif self._pointed_at is None:
            self._pointed_at = now
            self.point_at(coach.move)
        elif self._stepping or (
            not self._paused and self.app.clock.ticks_diff(now, self._pointed_at) >= _BEAT_MS
        ):
            self._stepping = False
            self.app.keep_awake()
            self.play(MOVES.find(coach.move))
        else:
            return changed
        return True

    def show_result(self) -> None:
        self.app.home()

    def act(self, action: str) -> None:
        self.land()
        self._stepping = False
        if action == "back":
            self.app.home()
        elif action == "ok":
            self._paused = not self._paused
        elif action == "right":
            self._paused, self._stepping = True, bool(self.legal)
        elif action == "left":
            self._paused = True
            self.undo()
