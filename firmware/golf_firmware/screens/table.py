"""The table: the cursor, moves, undo and hints."""

from golf_core.advice.coach import Coach
from golf_core.deals.deal_table import LEVEL_NAMES
from golf_core.game.cards import rank_of
from golf_core.game.position import DRAW, MOVES
from golf_core.game.rules import NO_RANK
from golf_core.progress.player import Player
from golf_core.progress.settings import (
    ANIMATION,
    EVERY_COLUMN,
    FOUR_COLOURS,
    LEVEL,
    LIVE_SIGN,
    OPEN_STOCK,
)
from golf_firmware.parts import Clock
from golf_firmware.storage.autosave import Autosave
from golf_firmware.ui import theme, tunes, words
from golf_firmware.ui.actions import Action, Mode, Prompts
from golf_firmware.ui.controls import Controls
from golf_firmware.ui.cursor import first_stop, next_stop
from golf_firmware.ui.screen import Nav, Screen
from golf_firmware.ui.table_view import TableView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


_FLIGHT_MS = 130
_HEAD_START_MS = 16  # so that the first frame already shows the card on its way
_LAST_LOOK_MS = 800  # at a finished table, before its result
_POINTER = theme.ARROWS["up"]
_MORE: Prompts = (("undo", "Undo"), ("hint", "Hint"), ("menu", "Menu"))
_PLAYING: Prompts = (("ok", "Play"), ("draw", "Draw")) + _MORE


class TableScreen(Screen):
    needs: tuple[str, ...] = ("player", "coach", "controls", "clock", "autosave", "beep")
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
        beep: "Callable[[tuple[int, ...]], None]",
        losing_move: str = "",
    ) -> None:
        super().__init__(nav)
        self.player, self.coach, self.clock = player, coach, clock
        self._autosave, self._beep = autosave, beep
        self._has_draw = controls.offers("table", "draw")
        attempt = player.attempt
        self.game = game = attempt.game
        told = attempt.may_tell_best(player.settings[LEVEL])
        self._best = "-" if attempt.best is None else str(attempt.best) if told else "?"
        self._about = words.dotted(game.rule_set.title, LEVEL_NAMES[attempt.level] if told else "")
        # With no line for messages, they take the title's place.
        self._has_line = bool(self.layout.table.message)
        if not self._has_line:
            self._about = words.dotted(words.occasion_word(attempt), self._about)
        self.title = words.game_title(attempt)
        self._flight: tuple[tuple[int, int], int | None] | None = None  # from where; the card under
        self._moved_at = self._now = 0
        self._hinted = ""  # the position whose hint has been counted
        self._view: TableView
        self.resume()
        if losing_move:
            self._warn_of(losing_move)

    def cover(self) -> None:
        self._view = None  # type: ignore[assignment]  # `resume` makes another

    def resume(self) -> None:
        four_colours = bool(self.player.settings[FOUR_COLOURS])
        self._view = TableView(self.layout, self.game, self._best, four_colours)
        self.moved()

    def moved(self) -> None:
        """The position has changed."""
        game = self.game
        self.legal = legal = game.legal_moves()
        self.cursor, self._mark = first_stop(game, legal) if legal else -1, _POINTER
        self._thinking = self._ending = self._known = self.animating = False
        self._flight = None
        self.say("" if legal else "No moves left" if game.cards_left else "Cleared!")
        self.coach.watch(game)
        if legal:
            self.player.note_shown()

    def say(self, message: str, colour: int = theme.GOLD) -> None:
        """Show a message until the next press."""
        self.message, self._colour = message, colour

    def _status(self) -> tuple[str, int]:
        if self.message:
            return self.message, self._colour
        if self.player.settings[OPEN_STOCK] and self.game.heights[DRAW]:
            return self._view.stock_order(), theme.WHITE
        return self._about, theme.PALE

    def heading(self) -> tuple[str, int]:
        return (self.title, theme.WHITE) if self._has_line else self._status()

    def prompts(self) -> Prompts:
        if self._thinking:
            return (("ok", self.layout.table.cancel),)
        if not self.legal:
            return (("ok", "Result"),) + _MORE
        if self._has_draw:
            return _PLAYING
        return (("ok", "Draw" if self.cursor == DRAW else "Play"), ("right", "Next")) + _MORE

    def items(self) -> list[bytes]:
        view, coach, pile = self._view, self.coach, self.game.pile
        view.cards(self.cursor, self._mark)
        if self._flight:
            flown = self.clock.ticks_diff(self._now, self._moved_at) + _HEAD_START_MS
            left = 256 - min(256, flown * 256 // (_FLIGHT_MS + _HEAD_START_MS))
            view.flight(pile, self._flight[0], 256 - (left * left >> 8))
            pile = self._flight[1]
        else:
            view.flight(None)
        view.pile(pile)
        sign = ""
        if self.player.settings[LIVE_SIGN] and self.legal:
            sign = "Winnable" if coach.move else theme.CROSS + " Lost"
            sign = sign if coach.known else "Thinking"
        view.facts(sign)
        if self._has_line:
            message, colour = self._status()
            view.message(message, colour, not self.message)
        return view.items

    def busy(self) -> bool:
        waiting = self.player.settings[LIVE_SIGN] and not self._known
        return self.animating or self._thinking or self._ending or bool(waiting)

    def tick(self, now: int) -> bool:
        self._now = now
        if self._flight or self._ending:
            since = self.clock.ticks_diff(now, self._moved_at)
            if self._flight:
                if since >= _FLIGHT_MS:
                    self.land()
                return True
            if since >= _LAST_LOOK_MS:
                self.show_result()
                return True
        if self._known or not self.coach.known:
            return False
        self._known = True
        if self._thinking:
            self._give_hint()
            return True
        return bool(self.player.settings[LIVE_SIGN])

    def land(self) -> None:
        self._flight, self.animating = None, False

    def act(self, action: Action) -> None:
        self.land()
        if self.legal:
            self.say("")
        self._mark = _POINTER
        if self._thinking:
            self._thinking = False
        elif action == "menu":
            self.nav.open("menu")
        elif action == "undo":
            self.undo()
        elif action == "hint":
            self._ask_hint()
        elif not self.legal:
            if action in ("ok", "draw"):
                self.show_result()
        elif action == "ok" or action == "draw":
            self._try(self.cursor if action == "ok" else DRAW)
        elif action == "stock":
            self.cursor = DRAW
        elif action == "left" or action == "right":
            allowed = MOVES if self.player.settings[EVERY_COLUMN] else self.legal
            place = next_stop(self.game, allowed, self.cursor, 1 if action == "right" else -1)
            if place == self.cursor:
                self.say("Nothing fits: draw")
            self.cursor = place

    def _try(self, place: int) -> None:
        if MOVES[place] in self.legal:
            self.play(place)
            return
        rule_set, rank = self.game.rule_set, rank_of(self.game.pile or 0)
        ranks = (rule_set.below[rank], rule_set.above[rank])
        fits = [words.a_rank(rank) for rank in ranks if rank != NO_RANK]
        if place == DRAW:
            self._refuse("The stock is empty")
        else:
            self._refuse("Needs " + " or ".join(fits) if fits else "Nothing goes on a King")
        self._mark = theme.CROSS if place == self.cursor else _POINTER

    def _refuse(self, why: str) -> None:
        self.say(why, theme.WARNING)
        self._beep(tunes.REFUSED)

    def play(self, place: int) -> None:
        game = self.game
        under, height = game.pile, game.heights[place]
        self.player.play(MOVES[place])
        self.moved()
        self._moved_at = self._now = self.clock.ticks_ms()
        if self.player.settings[ANIMATION]:
            self._flight, self.animating = (self._view.spot(place, height), under), True
        if not self.legal:
            self._ending = True
            self._autosave.hurry()
        self._beep(tunes.tune_for_run(game.run()) if game.cards_left else tunes.CLEARED)

    def undo(self) -> None:
        if self.game.moves:
            self.player.go_back(1)
            self.moved()
        else:
            self._refuse("Nothing to undo")

    def show_result(self) -> None:
        self.nav.open("result", self._ending)
        self._ending = False

    def _ask_hint(self) -> None:
        coach = self.coach
        if not self.game.cards_left:
            return
        self._ending = False
        if not coach.known:
            coach.step()  # most answers take one or two slices, and need no "Thinking"
            coach.step()
        if coach.known:
            self._give_hint()
        else:
            self._thinking = True
            self.say("Thinking...")

    def _give_hint(self) -> None:
        self._thinking = False
        position = self.game.moves + "."
        self.player.note_help(position != self._hinted)
        self._hinted = position
        if self.coach.move:
            self.point_at(self.coach.move)
        else:
            self.nav.open("lost")

    def point_at(self, move: str) -> None:
        self.cursor = MOVES.find(move)
        if move != "d":
            self.say("Play the " + words.card_word(self.game.top(self.cursor)))
        else:
            self.say("Nothing fits: draw" if self.legal == "d" else "Draw: every play loses")

    def _warn_of(self, move: str) -> None:
        """Name a move that is known to lose, and take the cursor off it."""
        place = MOVES.find(move)
        culprit = "Drawing" if place == DRAW else "The " + words.card_word(self.game.top(place))
        self.say(culprit + " loses here", theme.WARNING)
        if self.cursor == place:
            self.cursor = MOVES.find(self.legal.replace(move, "")[0])
