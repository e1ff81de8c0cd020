"""A game that the player plays: how presses, taps and keys move the cursor and choose a move."""

from golf_core.game.cards import COLUMNS, rank_of
from golf_core.game.position import DRAW, MOVES, Game
from golf_core.progress.settings import EVERY_COLUMN
from golf_firmware.gfx import theme
from golf_firmware.input.actions import Action, Mode, Prompts
from golf_firmware.table import tunes
from golf_firmware.table.cursor import next_stop
from golf_firmware.table.game_screen import GameScreen
from golf_firmware.text import words
from golf_firmware.text.card_names import card_name
from golf_firmware.text.score_words import counted
from golf_firmware.ui.description import Pressable
from golf_firmware.ui.services import Services

_MORE: Prompts = (("undo", "Undo"), ("hint", "Hint"), ("menu", "Menu"))
_PLAYING: Prompts = (("ok", "Play"), ("draw", "Draw")) + _MORE


class PlayScreen(GameScreen):
    mode: Mode = "table"

    def __init__(self, services: Services, game: Game) -> None:
        super().__init__(services, game)
        self._has_draw_button = services.controls.offers("table", "draw")
        self._aimed: int | None = None  # the place that a tap or a digit has just named

    def make_move(self, place: int) -> None:
        """Play or draw from this place. The move is legal."""
        raise NotImplementedError

    def prompts(self) -> Prompts:
        if self._has_draw_button:
            return _PLAYING
        return (("ok", "Draw" if self.cursor == DRAW else "Play"), ("right", "Move")) + _MORE

    def tap(self, x: int, y: int) -> Action:
        return self._aim(self.view.place_at(x, y)) if self.legal else "ok"

    def pressables(self) -> list[Pressable]:
        if not self.legal:
            return []
        game, spots = self.game, self.layout.table
        left, top, width, height = spots.columns
        found = []
        for column in range(COLUMNS):
            card = card_name(game.top(column)) if game.heights[column] else "empty"
            fits = ", fits" if MOVES[column] in self.legal else ""
            rectangle = (left + column * width // COLUMNS, top, width // COLUMNS, height)
            found.append(Pressable(f"Column {column + 1}, {card}{fits}", rectangle))
        stock = counted(game.heights[DRAW], "card") if game.heights[DRAW] else "empty"
        return found + [Pressable("Stock, " + stock, spots.stock_zone)]

    def key(self, name: str) -> Action:
        return self._aim(MOVES.find(name)) if "1" <= name <= "7" else super().key(name)

    def _aim(self, place: int) -> Action:
        if place < 0 or not self.legal:
            return ""
        self._aimed = place
        return "ok"

    def begin_press(self) -> int:
        """Clear away what the last press left on show. Gives the place that this one is for."""
        place = self.cursor if self._aimed is None else self._aimed
        self._aimed = None
        self.refused = False
        self.stop_animating()
        if self.legal:
            self.say("")
        return place

    def act_in_play(self, action: Action, place: int) -> None:
        """Try a move, or move the cursor. Any other action does nothing."""
        if action == "ok":
            self._try(place)
        elif action == "draw":
            self._try(DRAW)
        elif action == "stock":
            self.cursor = DRAW
        elif action == "left" or action == "right":
            allowed = MOVES if self.player.settings[EVERY_COLUMN] else self.legal
            self.cursor = next_stop(self.game, allowed, place, 1 if action == "right" else -1)
            if self.cursor == place:
                self.say("Nothing fits: draw")

    def _try(self, place: int) -> None:
        if MOVES[place] in self.legal:
            self.make_move(place)
            return
        if place == DRAW:
            self.refuse("The stock is empty")
        elif not self.game.heights[place]:
            self.refuse("That column is clear")
        else:
            fits = words.what_fits(self.game.rule_set, rank_of(self.game.pile or 0))
            self.refuse("Needs " + fits if fits else words.DEAD_KING)
        self.refused = place == self.cursor

    def refuse(self, why: str) -> None:
        self.say(why, theme.WARNING)
        self.services.beep(tunes.REFUSED)
