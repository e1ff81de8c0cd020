"""Finds how far back a lost game must go to be won."""

from golf_core.advice.descent import FAILED, WON, WORKING
from golf_core.game.position import Game, replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from golf_core.advice.descent import Descent
    from golf_core.advice.search import Search

_STRICT_NODES = 400  # in a slice


class LookBack:
    def __init__(self) -> None:
        self.safe: int | None = None  # once known: how many moves to keep; -1 if none will do
        self.plain = ""  # the moves of a win from there that draws only when nothing fits, if any

    def work(self, search: "Search", game: Game, expert: bool) -> "Iterator[None]":
        """Unless the deal is `expert`, it looks first for a win that holds no card back."""
        yield  # loading the search has been work enough
        probe = replay(game.deal, game.rules, game.moves)
        yield
        if not expert:
            yield from self._plainly(search.vacate(), probe)
        if self.plain:
            return
        good = -1  # the most moves that are known to keep a win in reach
        bad = len(game.moves)  # the fewest that are known to lose it
        while bad - good > 1:
            probe.seek((good + bad + 1) // 2)
            search.start(probe)
            while not search.step():
                yield
            if search.move is None:
                bad = len(probe.moves)
            else:
                good = len(probe.moves)
        self.safe = good

    def _plainly(self, descent: "Descent", probe: Game) -> "Iterator[None]":
        """Look for a plain win from each position, last first.

        A position in which no other card fitted is skipped, since it leads only to the next.
        """
        descent.load(probe)
        descent.forget()
        while probe.undo():
            made = len(probe.moves)
            other_plays = probe.legal_moves().replace(probe.history[made], "").rstrip("d")
            if other_plays:
                hopeful = descent.start(bytes(probe.heights), probe.pile, plain=True, strict=True)
                outcome = WORKING if hopeful else FAILED
                while outcome == WORKING:
                    outcome = descent.advance(_STRICT_NODES)
                    yield
                if outcome == WON:
                    self.safe = made
                    self.plain = descent.line()
                    return
            yield
