"""Shares one block of memory, and the time while the player thinks, among all that advises.

On a board, the search's code and the caddie's are each loaded only while the coach holds one.
There is room for one at a time, and for neither under a menu. So the coach remembers the search's
last answer, which often settles the next position too.
"""

from array import array

from golf_core.advice.caddie import Caddie
from golf_core.advice.descent import CACHE_BYTES
from golf_core.advice.search import Search
from golf_core.advice.sweep import MEMORY_WORDS
from golf_core.game.position import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    # Work that is done a slice at a time: a generator that yields after each slice.
    Errand = Iterator[None]


def _name_of(game: Game) -> str:
    return f"{game.deal} {game.rules} {game.moves}"


def _next_on(win: tuple[str, str], here: str) -> str:
    """The next move of a win, or "" if this position is not on its way."""
    start, moves = win
    if here.startswith(start) and (start + moves).startswith(here):
        made = len(here) - len(start)
        return moves[made : made + 1]
    return ""


class Coach:
    def __init__(self) -> None:
        self._memory = array("I", range(MEMORY_WORDS))  # a range fills it with no second copy
        self._spare = memoryview(self._memory)[CACHE_BYTES // 4 :]
        self._search: Search | None = None
        self._caddie: Caddie | None = None
        self._game: Game | None = None  # that the search is to settle
        self._has_started = False  # the search, on that game
        self._errand: Errand | None = None
        self._win = ("", "")  # a position, by `_name_of`, and the moves of a win from it
        self._found = ("", "")  # the same for the search's last answer. With no moves, it is lost.
        self.known = False  # whether the search has settled the game
        # If it has: a move that wins, "" if the table is clear, or None if there is no win.
        self.move: str | None = None
        self.advice: str | None = None  # the caddie's move, once it is known

    def watch(self, game: Game, *, solver: bool = True, caddie: bool = False) -> None:
        """Call whenever the position changes. It is cheap: the work starts at the next step."""
        self._has_started = self.known = False
        self.advice = None
        if not game.cards_left:  # there is nothing to find out, and a celebration needs the room
            self.rest()
            self.known, self.move = True, ""
            return
        self._game = game if solver else None
        self._errand = self._advise(game) if caddie else None
        if not caddie:
            self._caddie = None
        if solver:
            self._recall(_name_of(game))

    def _recall(self, here: str) -> None:
        start, moves = self._found
        self.move = _next_on(self._win, here) or _next_on(self._found, here) or None
        self.known = bool(self.move or (start and not moves and here.startswith(start)))

    def keep_to(self, game: Game, moves: str) -> None:
        """From this position, the solver's hints follow this win for as long as the player does."""
        self._win = (_name_of(game), moves)

    def rest(self) -> None:
        """Stop all work, and let the search and the caddie go."""
        self._game = self._errand = self._search = self._caddie = self.advice = None

    def run(self, errand: "Errand") -> None:
        """Do only this, a slice at a time, until it ends or the coach is told otherwise."""
        self.rest()
        self._errand = errand

    def search(self) -> Search:
        """The search, which has the memory until `caddie` is next called."""
        self._caddie = None
        if not self._search:
            self._search = Search(self._memory)
        return self._search

    def caddie(self) -> Caddie:
        """The caddie, which has the memory until `search` is next called."""
        self._search = None
        if not self._caddie:
            self._caddie = Caddie(self._memory)
        return self._caddie

    def _advise(self, game: Game) -> "Errand":
        caddie = self.caddie()
        caddie.start(game)
        while not caddie.step():
            yield
        self.advice = caddie.move

    def lend(self) -> memoryview | None:
        """Over a thousand 32-bit words that are anyone's until the next step, if it can spare them.

        They lie beyond the descent's cache, where only the largest sweeps reach.
        """
        return None if self._search and self._search.uses_the_end() else self._spare

    def close(self) -> None:
        """Give the memory back to the heap. Nothing can be asked after this."""
        self.rest()
        self._memory = self._spare = None  # type: ignore[assignment]  # del keeps it

    def step(self) -> bool:
        """Do a slice of work. False if there is nothing to find out."""
        if self._errand:
            for _ in self._errand:
                return True
            self._errand = None
            if self.advice is None:  # only a caddie that advises is needed for the next move
                self._caddie = None
            return True
        if self.known or not self._game:
            return False
        search = self.search()
        if not self._has_started:
            search.start(self._game)
            self._has_started = True
        if search.step():
            self.known, self.move = True, search.move
            self._found = (_name_of(self._game), search.rest_of_win())
        return True
