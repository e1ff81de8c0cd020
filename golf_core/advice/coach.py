"""Shares the search's memory, and the time while the player thinks, among all that advises."""

from golf_core.advice.search import Search
from golf_core.game.position import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from golf_core.advice.caddie import Caddie


class Coach:
    def __init__(self, search: Search) -> None:
        self.search = search
        self._game: Game | None = None
        self._aimed = False
        self._errand: Iterator[None] | None = None
        self._caddie: Caddie | None = None
        self.known = False
        self.move: str | None = None  # once known: as `Search.move`
        self.advice: str | None = None  # the caddie's move, once it is known

    def watch(self, game: Game, solver: bool = True, caddie: bool = False) -> None:
        """Call whenever the position changes. It is cheap: the work starts at the next step."""
        self._game = game if solver else None
        self._aimed = self.known = False
        self.advice = None
        self._errand = self._advise(game) if caddie else None
        if not caddie:
            self._caddie = None  # and so its code goes too

    def rest(self) -> None:
        """Stop all work, and let the caddie's code go."""
        self._game = self._errand = self._caddie = None

    def run(self, errand: "Iterator[None]") -> None:
        """Do this, a slice at a time and before all else, until it ends or the position changes."""
        self._errand, self._aimed = errand, False

    def caddie(self) -> "Caddie":
        """For an errand, which may use it until it next uses the search."""
        memory = self.search.vacate()
        if not self._caddie:
            from golf_core.advice.caddie import Caddie

            self._caddie = Caddie(memory)
        self._caddie.forget()
        return self._caddie

    def _advise(self, game: Game) -> "Iterator[None]":
        caddie = self.caddie()
        caddie.start(game)
        while not caddie.step():
            yield
        self.advice = caddie.move

    def lend(self) -> memoryview | None:
        return self.search.lend() if self.search else None

    def close(self) -> None:
        """Give the search's memory back to the heap. Nothing can be asked after this."""
        self.search = self._caddie = self._errand = None  # type: ignore[assignment]  # del keeps it

    def step(self) -> bool:
        """Do a slice of work. False if there is nothing to find out."""
        if self._errand:
            for _ in self._errand:
                return True
            self._errand = None
            return True
        if self.known or not self._game:
            return False
        if not self._aimed:
            self.search.start(self._game)
            self._aimed = True
        if self.search.step():
            self.known, self.move = True, self.search.move
        return True
