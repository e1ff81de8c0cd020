"""The moves to the lowest score in reach, for Show me.

Clearing the table with some cards left in the stock is the same as clearing it with the stock cut
short by that many. So the hint search can find the line, by trying stocks of different lengths.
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
        self._search = search
        self._most = max(0, -(best or 0))  # cards that can be left in the stock from the deal
        self._moves = ""  # the last position settled
        self.spare = self._most  # cards that can be left in the stock from there; -1 if it is lost
        self.move: str | None = None  # "" if there is no win; None until known

    def has_no_win(self, game: Game) -> bool:
        """Whether this position is already known to be lost."""
        return self.spare < 0 and game.moves.startswith(self._moves)

    def find(self, game: Game) -> "Iterator[None]":
        self.move = None
        return self._find(game)

    def _find(self, game: Game) -> "Iterator[None]":
        search = self._search()
        move = ""
        most = self.spare if game.moves.startswith(self._moves) else self._most
        spare = min(most, game.heights[DRAW])
        can_spare = -1
        cannot_spare = spare + 1
        while cannot_spare - can_spare > 1:
            search.start(_cut_short(game, spare))
            while not search.step():
                yield
            if search.move:
                can_spare = spare
                move = search.move
            else:
                cannot_spare = spare
            spare = (can_spare + cannot_spare) // 2
        self._moves = game.moves
        self.spare = can_spare
        self.move = move
