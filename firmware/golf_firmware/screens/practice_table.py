"""An ending of Practice, played with the stock face up. It stops at any move that loses the clear.

The game is not one of the player's, so nothing here is counted, and nothing is help.
"""

from golf_core.deals.endings import Ending
from golf_core.game.position import DRAW, MOVES, Game
from golf_core.progress.settings import FOUR_COLOURS
from golf_core.progress.ticks import tick_off
from golf_firmware.gfx import theme
from golf_firmware.input.actions import Action
from golf_firmware.screens.lesson import LessonScreen
from golf_firmware.table import spoken
from golf_firmware.table.play_screen import PlayScreen
from golf_firmware.table.small_cards import small_card, width_of
from golf_firmware.table.view import TableView
from golf_firmware.table.wrong_move import explain
from golf_firmware.text import words
from golf_firmware.ui.description import Description
from golf_firmware.ui.panel import panel
from golf_firmware.ui.services import Services

_GOAL = "Clear the table"
_CLEAR_LOOK_MS = 500  # for which the last move stays on show


class _ScorelessView(TableView):
    def progress(self, run: int, hop: int = 0) -> None:
        """An ending has no score, and the note takes its place."""


class PracticeTableScreen(PlayScreen):
    name = "PracticeTable"

    def __init__(self, services: Services, ending: Ending, game: Game) -> None:
        """The game is at the ending's start, or has been played on from there."""
        super().__init__(services, game)
        self.title = words.dotted(f"Ending {ending.number}", game.rule_set.title)
        self._tip = None  # a first game's tips are not shown here, so their code can go
        self._ending = ending
        self._coach = services.coach
        self._has_had_idea = False
        self._cleared_at = 0
        self._note = b""
        self._note_shows: object = None

    def enter(self) -> None:
        four_colours = bool(self.player.settings[FOUR_COLOURS])
        self.view = _ScorelessView(self.layout, self.game, "", four_colours)
        self.moved()

    def moved(self) -> None:
        super().moved()
        self._coach.watch(self.game)
        self._stock = self._draw_stock()

    def _draw_stock(self) -> bytes:
        """Its next card is gold."""
        _, x, y, _ = self.view.spots.order
        item = b""
        for card in self.game.stock:
            item += small_card(self.layout, x, y, card, theme.WHITE if item else theme.GOLD)
            x += width_of(self.layout, card)
        return item

    def _moves_made(self) -> str:
        return self.game.moves[len(self._ending.moves) :]

    def busy(self) -> bool:
        """It is at rest only once the search has found a move that keeps the clear."""
        return self.animating or not (self._coach.known and self._coach.move)

    def tick(self, now: int) -> bool:
        if self.animating:
            return super().tick(now)
        if self._coach.known and self._coach.move is None:
            self._stop_at_wrong_move()
            return True
        looked_ms = self.services.clock.ticks_diff(now, self._cleared_at)
        if not self.game.cards_left and looked_ms >= _CLEAR_LOOK_MS:
            self._leave()
            return True
        return False

    def act(self, action: Action) -> None:
        place = self.begin_press()
        if not self.game.cards_left:
            return  # the screen is about to close
        if action == "menu":
            self._leave()
        elif action == "undo":
            self._undo()
        elif action in ("ok", "draw", "hint") and not self._winning_move():
            self._stop_at_wrong_move()
        elif action == "hint":
            self._give_hint()
        elif self.legal:
            self.act_in_play(action, place)

    def _leave(self) -> None:
        self.cover()  # the next screen loads while this one is still held
        self.nav.close()

    def _winning_move(self) -> str | None:
        """A quick player can get ahead of the search. With so few cards, it soon catches up."""
        while not self._coach.known:
            self._coach.step()
        return self._coach.move

    def make_move(self, place: int) -> None:
        self.game.play(MOVES[place])
        self.moved()
        if not self.game.cards_left:
            tick_off(self.player.records, self._ending.number)
            self._cleared_at = self.services.clock.ticks_ms()
            self.services.controls.hush()
        self.show_move(place)

    def _undo(self) -> None:
        if self._moves_made():
            self.game.undo()
            self.moved()
        else:
            self.refuse("Nothing to undo")

    def _stop_at_wrong_move(self) -> None:
        self._coach.rest()  # the reasoning needs the room of the search and the picture
        self.cover()
        why_wrong = explain(self._ending, self.game)
        self.nav.open(LessonScreen, self._ending, self.game, why_wrong)

    def _give_hint(self) -> None:
        """The idea is about the first turn, so after that a hint goes straight to the move."""
        if self._has_had_idea or "d" in self._moves_made():
            self.point_at(self._coach.move or "", by_caddie=False)
        else:
            self._has_had_idea = True
            self.nav.open(LessonScreen, self._ending, self.game)

    def items(self) -> list[bytes]:
        view = self.view
        self.early_items()
        self.animation.draw(view, self.game.run())
        note = (self.message, self._colour) if self.message else (_GOAL, theme.WHITE)
        if note != self._note_shows:
            self._note_shows = note
            self._note = panel(self.layout, view.spots.goal, *note)
        return [self._note, self._stock] + view.items

    def describe(self) -> Description:
        game = self.game
        lines = [self.message or _GOAL, spoken.open_stock(game) if game.heights[DRAW] else ""]
        lines += spoken.position(game, self.legal, self.cursor)
        return Description(lines, spoken.columns(game), self.message)
