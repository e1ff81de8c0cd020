"""The table: what each press does to the game."""

from golf_core.deals.deal_table import LEVEL_NAMES
from golf_core.game.cards import rank_of
from golf_core.game.position import DRAW, MOVES
from golf_core.progress.settings import ANIMATION, EVERY_COLUMN
from golf_firmware.gfx import theme
from golf_firmware.input.actions import Action, Mode, Prompts
from golf_firmware.screens.lost import LostScreen
from golf_firmware.screens.menu import MenuScreen
from golf_firmware.screens.result import ResultScreen
from golf_firmware.table import tunes
from golf_firmware.table.cursor import next_stop
from golf_firmware.table.game_screen import GameScreen
from golf_firmware.table.hints import Hints, warning_words
from golf_firmware.text import words
from golf_firmware.ui.flow import WrongTurn
from golf_firmware.ui.services import Services

# How long the last move stays on show before the result opens.
_LOSS_LOOK_MS = 800
_CLEAR_LOOK_MS = 400
_MORE: Prompts = (("undo", "Undo"), ("hint", "Hint"), ("menu", "Menu"))
_PLAYING: Prompts = (("ok", "Play"), ("draw", "Draw")) + _MORE


class TableScreen(GameScreen):
    name = "Table"
    mode: Mode = "table"

    def __init__(self, services: Services, wrong_turn: WrongTurn | None = None) -> None:
        attempt = services.player.attempt
        super().__init__(services, attempt.game)
        level = LEVEL_NAMES[attempt.level] if self.tells_par else ""
        self.title = words.dotted(words.game_title(attempt), self.game.rule_set.title, level)
        self._hints = Hints(self.player, services.coach)
        self._has_draw_button = services.controls.offers("table", "draw")
        self._aimed: int | None = None  # the place that a tap or a digit has just named
        self._wrong_turn = wrong_turn
        self._has_opened = False
        if wrong_turn:
            _, win = wrong_turn
            services.coach.keep_to(self.game, win)

    def enter(self) -> None:
        super().enter()
        if self._has_opened:
            return
        self._has_opened = True
        if self._wrong_turn:
            self._warn_of(self._wrong_turn)
        elif not self.game.history and self.player.settings[ANIMATION]:
            self.animation.deal_cards()
            self.animating = True

    def _warn_of(self, wrong_turn: WrongTurn) -> None:
        """Name the move, and take the cursor off it."""
        move, win = wrong_turn
        place = MOVES.find(move)
        self.say(*warning_words(self.game, place, may_still_win=bool(win)))
        if self.cursor == place:
            self.cursor = MOVES.find(self.legal.replace(move, "")[0])

    def moved(self) -> None:
        super().moved()
        self.thinking = False
        self._ended_at: int | None = None  # from the game's last move until its result opens
        self._hints.watch(self.game, self.legal)

    def prompts(self) -> Prompts:
        if self.thinking:
            return (("ok", self.layout.table.cancel),)
        if not self.legal and self._ended_at is None:  # until then, a label stays under the finger
            return self.services.controls.ending_prompts("Result")
        if self._has_draw_button:
            return _PLAYING
        return (("ok", "Draw" if self.cursor == DRAW else "Play"), ("right", "Move")) + _MORE

    def live_sign(self) -> str:
        return self._hints.sign()

    def items(self) -> list[bytes]:
        if self.legal:
            self.player.note_in_view()
        return super().items()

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
        return self._aim(self.view.place_at(x, y)) if self.legal else "ok"

    def key(self, name: str) -> Action:
        return self._aim(MOVES.find(name)) if "1" <= name <= "7" else super().key(name)

    def _aim(self, place: int) -> Action:
        if place < 0 or not self.legal:
            return ""
        self._aimed = place
        return "ok"

    def act(self, action: Action) -> None:
        place = self.cursor if self._aimed is None else self._aimed
        self._aimed = None
        self.refused = False
        self.stop_animating()
        if self.legal:
            self.say("")

        if self.thinking:
            self.thinking = False  # any press cancels the hint
        elif action == "menu":
            self.nav.open(MenuScreen)
        elif action == "new":
            self.services.flow.new_game()
        elif action == "undo":
            self._undo()
        elif self.legal:
            self._act_in_play(action, place)
        elif action in ("ok", "draw"):
            self._show_result()
        else:
            self.services.flow.again_or_review(action)

    def _act_in_play(self, action: Action, place: int) -> None:
        if action == "ok":
            self._try(place)
        elif action == "draw":
            self._try(DRAW)
        elif action == "hint":
            self._ask_hint()
        elif action == "stock":
            self.cursor = DRAW
        elif action == "left" or action == "right":
            allowed = MOVES if self.player.settings[EVERY_COLUMN] else self.legal
            self.cursor = next_stop(self.game, allowed, place, 1 if action == "right" else -1)
            if self.cursor == place:
                self.say("Nothing fits: draw")

    def _try(self, place: int) -> None:
        if MOVES[place] in self.legal:
            self._play(place)
            return
        if place == DRAW:
            self._refuse("The stock is empty")
        elif not self.game.heights[place]:
            self._refuse("That column is clear")
        else:
            fits = words.what_fits(self.game.rule_set, rank_of(self.game.pile or 0))
            self._refuse("Needs " + fits if fits else words.DEAD_KING)
        self.refused = place == self.cursor

    def _refuse(self, why: str) -> None:
        self.say(why, theme.WARNING)
        self.services.beep(tunes.REFUSED)

    def _play(self, place: int) -> None:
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
            self._refuse("Nothing to undo")

    def _show_result(self) -> None:
        self.nav.open(ResultScreen, just_finished=self._ended_at is not None)

    def _ask_hint(self) -> None:
        if self._hints.hurry():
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
