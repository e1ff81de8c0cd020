"""A run that the player is trying: its cards stay tinted, and the cursor leads through them."""

from golf_core.game.position import Game
from golf_firmware.gfx import theme
from golf_firmware.table.game_screen import GameScreen
from golf_firmware.table.marks import tinted
from golf_firmware.table.view import TableView


class MarkedRun:
    def __init__(self, game: Game, run: str) -> None:
        """The run starts from the game as it stands."""
        self._game = game
        self._start = len(game.moves)
        self._moves = game.moves + run
        self._cards = game.cards_in(run)

    def _is_followed(self) -> bool:
        """Whether the game is somewhere along the run. Undo can bring it back there."""
        moves = self._game.moves
        return len(moves) >= self._start and self._moves.startswith(moves)

    def lead(self, table: GameScreen) -> None:
        """Call after each change of position."""
        if table.legal and self._is_followed():
            made = len(self._game.moves)
            table.point_at((self._moves + "d")[made], by_caddie=True)

    def items(self, view: TableView) -> list[bytes]:
        return tinted(view, self._cards, theme.BETTER) if self._is_followed() else view.items
