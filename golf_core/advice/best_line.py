"""The moves to the lowest score in reach, for Show me.

To clear the table with some cards left in the stock is to clear it with the stock cut short by so
many. So the hint search serves.
"""

from golf_core.game.position import DRAW, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from golf_core.advice.search import Search


def _cut_short(game: Game, spare: int) -> Game:
    short = Game(game.deal, game.rules)
    short.places[DRAW] = short.places[DRAW][spare:]
    short.heights[DRAW] -= spare
    for move in game.moves:
        short.play(move)
    return short


class BestLine:
    def __init__(self, search: "Callable[[], Search]", best: int | None) -> None:
        """If the deal's `best` is not known, any win will do."""
        self._search, self._most = search, max(0, -(best or 0))
        self._moves = ""  # the last position settled
        self.spare = self._most  # cards that can be left in the stock from there; -1 if it is lost
        self.move: str | None = None  # "" if there is no win; None until known

    def has_no_win(self, game: Game) -> bool:
        """Whether that is known already."""
        return self.spare < 0 and game.moves.startswith(self._moves)

    def find(self, game: Game) -> "Iterator[None]":
        self.move = None
        return self._find(game)

    def _find(self, game: Game) -> "Iterator[None]":
        search, move = self._search(), ""
        most = self.spare if game.moves.startswith(self._moves) else self._most
        spare = min(most, game.heights[DRAW])
        low, high = -1, spare + 1  # can be spared, and cannot
        while high - low > 1:
            search.start(_cut_short(game, spare))
            while not search.step():
                yield
            if search.move:
                low, move = spare, search.move
            else:
                high = spare
            spare = low + high >> 1
        self._moves, self.spare, self.move = game.moves, low, move
