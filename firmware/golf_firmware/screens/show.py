"""Show me: plays out a win, which the player can pause, step through or take over."""

from golf_core.game.position import MOVES
from golf_firmware.screens.table import TableScreen
from golf_firmware.ui.actions import Action, Prompts
from golf_firmware.ui.dealer import Dealer
from golf_firmware.ui.screen import Nav

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


_BEAT_MS = 650


class ShowScreen(TableScreen):
    needs = ("dealer", "keep_awake") + TableScreen.needs
    mode = "row"
    lasting = False

    def __init__(
        self, nav: Nav, dealer: Dealer, keep_awake: "Callable[[], None]", *for_table: "Any"
    ) -> None:
        self._dealer, self._keep_awake = dealer, keep_awake
        self._paused = False
        self._pointed_at: int | None = None  # when the next move was pointed out
        self._stepping = False
        super().__init__(nav, *for_table)
        self.player.note_help()

    def moved(self) -> None:
        super().moved()
        self._pointed_at = None

    def prompts(self) -> Prompts:
        first = "Go on" if self._paused else "Pause"
        return (("ok", first), ("back", "Take over"), ("right", "Step"), ("left", "Back"))

    def busy(self) -> bool:
        return super().busy() or bool(self.legal) and self._pointed_at is None or self._stepping

    def tick(self, now: int) -> bool:
        changed = super().tick(now)
        coach = self.coach
        if self.animating or not self.legal:
            return changed
        if not coach.known:
            if self.message:
                return changed
            self.say("Thinking...")
        elif not coach.move:
            self._dealer.home()
            self.nav.open("lost")
        elif self._pointed_at is None:
            self._pointed_at = now
            self.point_at(coach.move)
        elif self._stepping or (
            not self._paused and self.clock.ticks_diff(now, self._pointed_at) >= _BEAT_MS
        ):
            self._stepping = False
            self._keep_awake()
            self.play(MOVES.find(coach.move))
        else:
            return changed
        return True

    def show_result(self) -> None:
        self._dealer.home()

    def act(self, action: Action) -> None:
        self.land()
        self._stepping = False
        if action == "back":
            self._dealer.home()
        elif action == "ok":
            self._paused = not self._paused
        elif action == "right":
            self._paused, self._stepping = True, bool(self.legal)
        elif action == "left":
            self._paused = True
            self.undo()
