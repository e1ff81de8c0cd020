"""The table: what each press does to the game."""

from golf_core.deals.deal_table import LEVEL_NAMES
from golf_core.game.position import MOVES
from golf_core.progress.attempt import TOUR
from golf_core.progress.settings import ANIMATION
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.screens.lost import LostScreen
from golf_firmware.screens.menu import MenuScreen
from golf_firmware.screens.result import ResultScreen
from golf_firmware.screens.why import WhyScreen
from golf_firmware.table.hints import Hints, warning_words
from golf_firmware.table.marked_run import MarkedRun
from golf_firmware.table.play_screen import PlayScreen
from golf_firmware.text import words
from golf_firmware.ui.description import Pressable
from golf_firmware.ui.flow import Guide
from golf_firmware.ui.services import Services
from golf_firmware.ui.stand_in import StandIn

# How long the last move stays on show before the result opens.
_LOSS_LOOK_MS = 800
_CLEAR_LOOK_MS = 400
_WHY: tuple[Action, str] = ("hint", "Why")


class TableScreen(PlayScreen):
    name = "Table"

    def __init__(self, services: Services, guide: Guide | None = None) -> None:
        attempt = services.player.attempt
        super().__init__(services, attempt.game)
        level = LEVEL_NAMES[attempt.level] if self.tells_par and attempt.slot != TOUR else ""
        self.title = words.dotted(words.game_title(attempt), level)
        self._hints = Hints(self.player, services.coach)
        self._guide = guide
        self._marked: MarkedRun | None = None
        self._has_opened = False
        if guide and guide.avoid:
            services.coach.keep_to(self.game, guide.moves)

    def enter(self) -> None:
        super().enter()
        if self._has_opened:
            return
        self._has_opened = True
        guide = self._guide
        if guide and guide.avoid:
            self._warn_of(guide.avoid, guide.moves)
        elif guide:
            self._mark(guide.moves)
        elif not self.game.history and self.player.settings[ANIMATION]:
            self.animation.deal_cards()
            self.animating = True

    def _mark(self, run: str) -> None:
        self._marked = MarkedRun(self.game, run)
        self._marked.lead(self)

    def _warn_of(self, move: str, win: str) -> None:
        """Name the move, and take the cursor off it."""
        place = MOVES.find(move)
        self.say(*warning_words(self.game, place, may_still_win=bool(win)))
        if self.cursor == place:
            self.cursor = MOVES.find(self.legal.replace(move, "")[0])

    def moved(self) -> None:
        super().moved()
        self.thinking = False
        self._ended_at: int | None = None  # from the game's last move until its result opens
        self._hints.watch(self.game, self.legal)
        if self._marked:
            self._marked.lead(self)

    def prompts(self) -> Prompts:
        if self.thinking:
            return (("ok", self.layout.table.cancel),)
        if not self.legal and self._ended_at is None:  # until then, a label stays under the finger
            return self.services.controls.ending_prompts("Result")
        prompts = super().prompts()
        if self._hints.to_explain:
            return tuple([_WHY if prompt[0] == "hint" else prompt for prompt in prompts])
        return prompts

    def live_sign(self) -> str:
        return self._hints.sign()

    def items(self) -> list[bytes]:
        if self.legal:
            self.player.note_in_view()
        items = super().items()
        return self._marked.items(self.view) if self._marked else items

    def early_items(self) -> list[bytes]:
        items = super().early_items()
        return self._marked.items(self.view) if self._marked else items

    def busy(self) -> bool:
        is_ending = self._ended_at is not None
        return self.animating or self.thinking or is_ending or self._hints.sign_waits

    def tick(self, now: int) -> bool:
        if self.animating:
            return super().tick(now)
        if self._ended_at is not None:
            look_ms = _LOSS_LOOK_MS if self.game.cards_left else _CLEAR_LOOK_MS
            if self.services.clock.ticks_diff(now, self._ended_at) >= look_ms:
                self._show_result()
                return True
        if self.thinking and self._hints.is_ready():
            self._give_hint()
            return True
        return self._hints.sign_has_settled()

    def tap(self, x: int, y: int) -> Action:
        return super().tap(x, y) or ("daily" if self.view.is_on_daily_sign(x, y) else "")

    def pressables(self) -> list[Pressable]:
        found = super().pressables()
        x, y, _, _ = zone = self.layout.table.daily_zone
        if found and self.view.is_on_daily_sign(x, y):
            found.append(Pressable("Daily deal", zone))
        return found

    def act(self, action: Action) -> None:
        place = self.begin_press()
        if self.thinking:
            self.thinking = False  # any press cancels the hint
        elif action == "menu":
            self.nav.open(StandIn, lambda: MenuScreen)
        elif action == "new":
            self.services.flow.new_game()
        elif action == "daily":
            self.services.flow.open_calendar()
        elif action == "undo":
            self._undo()
        elif self.legal and action == "hint":
            self._ask_hint()
        elif self.legal:
            self.act_in_play(action, place)
        elif action in ("ok", "draw"):
            self._show_result()
        else:
            self.services.flow.act_at_end(action)

    def make_move(self, place: int) -> None:
        self.player.play(MOVES[place])
        self.moved()
        if not self.legal:
            services = self.services
            self._ended_at = services.clock.ticks_ms()
            services.controls.hush()
            services.autosave.hurry()
        self.show_move(place)

    def _undo(self) -> None:
        if self.game.moves:
            self.player.go_back(1)
            self.moved()
        else:
            self.refuse("Nothing to undo")

    def _show_result(self) -> None:
        stand_in = StandIn(self.services, lambda: ResultScreen)
        self.nav.open(ResultScreen, stand_in, just_finished=self._ended_at is not None)

    def _ask_hint(self) -> None:
        if self._hints.to_explain:
            self.nav.open(WhyScreen, self._hints.to_explain, self._mark)
        elif self._hints.hurry():
            self._give_hint()
        else:
            self.thinking = True
            self.say("Thinking...")

    def _give_hint(self) -> None:
        self.thinking = False
        if move := self._hints.take(self.game):
            self.point_at(move, by_caddie=self._hints.by_caddie)
        else:
            self.nav.open(LostScreen)
