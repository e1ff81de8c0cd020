"""The table: the cursor, moves, undo and hints."""

from golf_core.advice.coach import Coach
from golf_core.deals.deal_table import LEVEL_NAMES
from golf_core.game.cards import rank_of
from golf_core.game.position import DRAW, MOVES, Game
from golf_core.progress.player import Player
from golf_core.progress.settings import (
    ANIMATION,
    CADDIE,
    EVERY_COLUMN,
    FOUR_COLOURS,
    LEVEL,
    LIVE_SIGN,
    OPEN_STOCK,
)
from golf_core.progress.today import Today
from golf_firmware.gfx import theme
from golf_firmware.gfx.layout import Layout
from golf_firmware.input.actions import Action, Mode, Prompts
from golf_firmware.input.controls import Controls
from golf_firmware.parts import Clock
from golf_firmware.storage.autosave import Autosave
from golf_firmware.table import tunes
from golf_firmware.table.cursor import first_stop, next_stop
from golf_firmware.table.motions import (
    FLIGHT_MS,
    SPARKLING_RUN,
    SPARKS_MS,
    flight,
    sparks,
    way_flown,
)
from golf_firmware.table.view import MOTION, TableView
from golf_firmware.text import words
from golf_firmware.ui.dealer import Dealer
from golf_firmware.ui.screen import Nav, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


_LAST_LOOK_MS = 800  # at a lost table, before its result; a clear one gets half
_SHOWN_RUN = 3
_MORE: Prompts = (("undo", "Undo"), ("hint", "Hint"), ("menu", "Menu"))
_PLAYING: Prompts = (("ok", "Play"), ("draw", "Draw")) + _MORE


class TableScreen(Screen):
    needs: tuple[str, ...] = ("player", "coach", "controls", "clock", "autosave", "today", "beep")
    needs += ("dealer",)
    mode: Mode = "table"
    lasting = True

    def __init__(
        self,
        nav: Nav,
        player: Player,
        coach: Coach,
        controls: Controls,
        clock: Clock,
        autosave: Autosave,
        today: Today,
        beep: "Callable[[tuple[int, ...]], None]",
        dealer: Dealer,
        warning: "tuple[str, bool] | None" = None,
    ) -> None:
        """`warning` is a move to steer clear of, and whether another is only the plainer win."""
        super().__init__(nav)
        self.player, self.coach, self.clock, self.dealer = player, coach, clock, dealer
        self._autosave, self._today, self._beep = autosave, today, beep
        self._controls, self._has_draw = controls, controls.offers("table", "draw")
        attempt = player.attempt
        self.game = game = self.game_to_play()
        told = attempt.may_tell_par(player.settings[LEVEL])
        self._par = "-" if attempt.best is None else str(attempt.par) if told else "?"
        level = LEVEL_NAMES[attempt.level] if told else ""
        self.title = words.dotted(words.game_title(attempt), game.rule_set.title, level)
        self._from = 0  # the place of the last move
        self._moved_at = self._now = clock.ticks_ms()
        self._motion_ms = 0  # how long the animation lasts
        self._hinted = ""  # the position whose hint has been counted
        self._aimed: int | None = None  # the place that a tap or a digit has just named
        self._date: object = None  # that `_daily` is true for
        self._daily = ""
        self._teach: Callable[[Layout, Game, str], str] | None = None
        if not player.taught:
            from golf_firmware.table.tips import tip

            self._teach = tip
        self._view: TableView
        self.resume()
        if warning:
            self._warn_of(*warning)
        elif not game.history and player.settings[ANIMATION]:
            from golf_firmware.table.dealing import DEALING_MS, dealing

            self._dealing: Callable[[TableView, int], bytes] | None = dealing
            self._motion_ms, self.animating = DEALING_MS, True

    def game_to_play(self) -> Game:
        return self.player.attempt.game

    def cover(self) -> None:
        self._view = None  # type: ignore[assignment]  # `resume` makes another

    def resume(self) -> None:
        four_colours = bool(self.player.settings[FOUR_COLOURS])
        self._view = TableView(self.layout, self.game, self._par, four_colours)
        self._date = None
        self.moved()

    def moved(self) -> None:
        """The position has changed."""
        game = self.game
        self.legal = legal = game.legal_moves()
        self.cursor, self._run = first_stop(game, legal) if legal else -1, game.run()
        self.thinking = self._ending = self._known = self._refused = False
        self.land()
        self.say("" if legal else "No moves left" if game.cards_left else "Cleared!")
        self.consult()

    def consult(self) -> None:
        """Set the coach to work on what may be asked of it."""
        settings, going = self.player.settings, bool(self.legal)
        self._by_caddie, self.live = bool(settings[CADDIE]), bool(settings[LIVE_SIGN]) and going
        self.coach.watch(self.game, self.live or not self._by_caddie, self._by_caddie)

    def say(self, message: str, colour: int = theme.GOLD) -> None:
        """Show a message until the next press."""
        self.message, self._colour = message, colour

    def _draw_line(self) -> None:
        view, run, teach = self._view, self._run, None if self._dealing else self._teach
        if self.message:
            view.message(self.message, self._colour)
        elif self.player.settings[OPEN_STOCK] and self.game.heights[DRAW]:
            view.open_stock()
        elif teach and (advice := teach(self.layout, self.game, self.legal)):
            view.message(advice, theme.WHITE)
        elif run >= _SHOWN_RUN:
            stars = theme.STAR * min(run // _SHOWN_RUN - 1, 4)
            view.message(f"{stars} Run of {run} {stars}", theme.GOLD if stars else theme.PALE)
        else:
            view.message("", theme.WHITE)

    def prompts(self) -> Prompts:
        if self.thinking:
            return (("ok", self.layout.table.cancel),)
        if not self.legal and not self._ending:  # until then, a label stays under the finger
            return self._controls.ending_prompts("Result")
        if self._has_draw:
            return _PLAYING
        return (("ok", "Draw" if self.cursor == DRAW else "Play"), ("right", "Move")) + _MORE

    def early_items(self) -> list[bytes]:
        self._view.cards(self.game.heights, self.legal, self.cursor, self._refused)
        return self._view.items

    def items(self) -> list[bytes]:
        view, coach = self._view, self.coach
        if self.legal:
            self.player.note_in_view()
        ms = self.clock.ticks_diff(self._now, self._moved_at)
        motion, hop = b"", 0
        if self._dealing:
            motion = self._dealing(view, ms)
        else:
            self.early_items()
            flying = self.animating and ms < FLIGHT_MS
            view.pile(flying)
            if flying:
                way = way_flown(ms)
                motion = flight(view, self._from, way)
                hop = way * (256 - way) >> 12 if self._run else 0
            elif self.animating:
                motion = sparks(view, self._run, ms - FLIGHT_MS)
        view.items[MOTION] = motion
        view.progress(self._run, hop)
        sign = ""
        if self.live:
            sign = "Winnable" if coach.move else theme.CROSS + " Lost"
            sign = sign if coach.known else "Thinking"
        date = (self.player.last_day, self._today.known)
        if date != self._date:
            self._date, self._daily = date, self.layout.table.daily[self._today.daily_waits()]
        view.signs(sign, self._daily)
        self._draw_line()
        return view.items

    def busy(self) -> bool:
        return self.animating or self.thinking or self._ending or self.live and not self._known

    def tick(self, now: int) -> bool:
        self._now = now
        if self.animating or self._ending:
            since = self.clock.ticks_diff(now, self._moved_at)
            if self.animating:
                if since >= self._motion_ms:
                    self.land()
                return True
            if since >= (_LAST_LOOK_MS if self.game.cards_left else _LAST_LOOK_MS // 2):
                self.show_result()
                return True
        if self.thinking and self._hint_is_ready():
            self._give_hint()
            return True
        if self._known or not self.coach.known:
            return False
        self._known = True
        return self.live

    def land(self) -> None:
        self._dealing, self.animating = None, False

    def tap(self, x: int, y: int) -> Action:
        return self._aim(self._view.place_at(x, y)) if self.legal else "ok"

    def key(self, name: str) -> Action:
        return self._aim(MOVES.find(name)) if "1" <= name <= "7" else super().key(name)

    def _aim(self, place: int) -> Action:
        if place < 0 or not self.legal:
            return ""
        self._aimed = place
        return "ok"

    def act(self, action: Action) -> None:
        self.land()
        if self.legal:
            self.say("")
        self._refused = False
        aimed, self._aimed = self._aimed, None
        if self.thinking:
            self.thinking = False
        elif action == "menu":
            if self.live:
                self.coach.rest()  # the search and the caddie may both be loaded
            self.nav.open("menu")
        elif action == "new":
            self.dealer.new_game()
        elif action == "undo":
            self.undo()
        elif not self.legal:
            self._act_at_the_end(action)
        elif action == "hint":
            self._ask_hint()
        elif action == "ok" or action == "draw":
            self._try(DRAW if action == "draw" else self.cursor if aimed is None else aimed)
        elif action == "stock":
            self.cursor = DRAW
        elif action == "left" or action == "right":
            allowed = MOVES if self.player.settings[EVERY_COLUMN] else self.legal
            place = next_stop(self.game, allowed, self.cursor, 1 if action == "right" else -1)
            if place == self.cursor:
                self.say("Nothing fits: draw")
            self.cursor = place

    def _act_at_the_end(self, action: Action) -> None:
        if action in ("ok", "draw"):
            self.show_result()
        elif action == self._controls.again:
            if self._controls.means_again():
                self.dealer.again()
        elif action in ("hint", self._controls.review):
            self.nav.open("review")

    def _try(self, place: int) -> None:
        if MOVES[place] in self.legal:
            self.play(place)
            return
        fits = words.what_fits(self.game.rule_set, rank_of(self.game.pile or 0))
        if place == DRAW:
            self._refuse("The stock is empty")
        elif not self.game.heights[place]:
            self._refuse("That column is clear")
        else:
            self._refuse("Needs " + fits if fits else words.DEAD_KING)
        self._refused = place == self.cursor

    def _refuse(self, why: str) -> None:
        self.say(why, theme.WARNING)
        self._beep(tunes.REFUSED)

    def make(self, move: str) -> None:
        self.player.play(move)
        self.moved()
        if not self.legal:
            self._ending = True
            self._controls.hush()
            self._autosave.hurry()

    def play(self, place: int) -> None:
        game = self.game
        self.make(MOVES[place])
        self._moved_at = self._now = self.clock.ticks_ms()
        if self.player.settings[ANIMATION]:
            self._from, self.animating = place, True
            self._motion_ms = FLIGHT_MS + SPARKS_MS * (self._run >= SPARKLING_RUN)
        self._beep(tunes.tune_for_run(self._run) if game.cards_left else tunes.CLEARED)

    def undo(self) -> None:
        if self.game.moves:
            self.player.go_back(1)
            self.moved()
        else:
            self._refuse("Nothing to undo")

    def show_result(self) -> None:
        self.nav.open("result", self._ending)
        self._ending = False

    def _hint_is_ready(self) -> bool:
        return self.coach.advice is not None if self._by_caddie else self.coach.known

    def _ask_hint(self) -> None:
        for _ in range(2):  # most answers take one or two slices, and need no "Thinking"
            if not self._hint_is_ready():
                self.coach.step()
        if self._hint_is_ready():
            self._give_hint()
        else:
            self.thinking = True
            self.say("Thinking...")

    def _give_hint(self) -> None:
        self.thinking = False
        position = self.game.moves + "."
        self.player.note_help(position != self._hinted)
        self._hinted = position
        move = self.coach.advice if self._by_caddie else self.coach.move
        if move:
            self.point_at(move, "Caddie" if self._by_caddie else "Solver")
        else:
            self.nav.open("lost")

    def point_at(self, move: str, speaker: str) -> None:
        self.cursor = MOVES.find(move)
        if move != "d":
            self.say(f"{speaker}: play the {words.card_word(self.game.top(self.cursor))}")
        else:
            self.say(speaker + (": draw" if self.legal == "d" else ": hold back, draw"))

    def _warn_of(self, move: str, plainly: bool) -> None:
        """Name the move, and take the cursor off it."""
        place = MOVES.find(move)
        card = words.card_word(self.game.top(place)) if place != DRAW else ""
        if plainly:
            self.say(f"Solver: not the {card}" if card else "Solver: do not draw")
        else:
            self.say(f"The {card} loses here" if card else "Drawing loses here", theme.WARNING)
        if self.cursor == place:
            self.cursor = MOVES.find(self.legal.replace(move, "")[0])
