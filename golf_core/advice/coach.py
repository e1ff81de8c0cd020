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

    from golf_core.game.rules import RuleSet

    # Work that is done a slice at a time: a generator that yields after each slice.
    Errand = Iterator[None]
    # What is known of a position: its deal, its rule set, how many moves lead to it, and those
    # moves followed by the moves of a win. If none follow, the position is lost.
    Line = tuple[int, RuleSet, int, str]


def _next_on(line: "Line | None", game: Game, moves: str) -> str | None:
    """What a line says after these moves: the next move of its win, "" if the game is lost, or
    None if it does not say."""
    if not line:
        return None
    deal, rule_set, start, whole = line
    if deal != game.deal or rule_set is not game.rule_set:
        return None
    if len(whole) == start:  # it is lost, and so is all that follows
        return "" if moves.startswith(whole) else None
    if start <= len(moves) < len(whole) and whole.startswith(moves):
        return whole[len(moves)]
    return None


def _line_from(game: Game, win: str) -> "Line":
    moves = game.moves
    return game.deal, game.rule_set, len(moves), moves + win


class Coach:
    def __init__(self) -> None:
        self._memory = array("I", range(MEMORY_WORDS))  # a range fills it with no second copy
        self._spare = memoryview(self._memory)[CACHE_BYTES // 4 :]
        self._search: Search | None = None
        self._caddie: Caddie | None = None
        self._game: Game | None = None  # that the search is to settle
        self._has_started = False  # the search, on that game
        self._errand: Errand | None = None
        self._win: Line | None = None  # that the hints are to keep to
        self._found: Line | None = None  # the search's last answer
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
            moves = game.moves
            answer = _next_on(self._win, game, moves) or _next_on(self._found, game, moves)
            self.known = answer is not None
            self.move = answer or None

    def keep_to(self, game: Game, moves: str) -> None:
        """From this position, the solver's hints follow this win for as long as the player does."""
        self._win = _line_from(game, moves)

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

    def dismiss(self) -> None:
        """Let the search and the caddie go, to make room for the rest of an errand."""
        self._search = self._caddie = None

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
            self._found = _line_from(self._game, search.rest_of_win())
        return True
