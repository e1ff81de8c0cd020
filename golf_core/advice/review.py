"""The choices that cost a game most, as the caddie sees them: without knowing the stock."""

from collections import namedtuple

from golf_core.advice.outlook import POINT
from golf_core.game.position import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from golf_core.advice.caddie import Caddie

MOST_CHOICES = 3
_LEAST_COST = POINT // 2  # below this, the estimate is mostly noise

# After `made` moves, the player finished the run with `played`, and the caddie would have finished
# it with `better`. The difference is expected to cost `halves` half points.
Choice = namedtuple("Choice", "made played better halves")


class Review:
    def __init__(self) -> None:
        self.made = 0  # how many of the moves it has been through
        self.choices: list[Choice] | None = None  # once known, in the order of play

    def work(self, caddie: "Caddie", game: Game) -> "Iterator[None]":
        moves = game.moves
        probe = Game(game.deal, game.rules)
        # A game that was left in the middle of a run is not judged on that run.
        judged = moves.rfind("d") + 1 if game.legal_moves() else len(moves)
        found: list[Choice] = []
        self.made = 0  # any earlier work was cut short
        while self.made < judged:
            ahead = moves[self.made]
            yield from _ask(caddie, probe)
            if caddie.move != ahead:
                played = moves[self.made :].split("d")[0]
                yield from _compare(caddie, probe, played, found)
                ahead = moves[self.made : self.made + len(played) + 1]
            for move in ahead:
                probe.play(move)
            self.made += len(ahead)
        found.sort(key=lambda choice: (-choice.halves, choice.made))
        self.choices = sorted(found[:MOST_CHOICES])


def _compare(caddie: "Caddie", game: Game, played: str, found: list[Choice]) -> "Iterator[None]":
    """Weigh the run `played` against the one that the caddie has just begun to advise.

    If it cost enough to mention, it is added to `found`.
    """
    made = len(game.moves)
    better = ""
    while caddie.move.strip("d"):
        better += caddie.move
        game.play(caddie.move)
        yield from _ask(caddie, game)
    game.seek(made)
    if sorted(better) == sorted(played):  # the same cards in another order
        return
    caddie.weigh(game, played, better)
    while not caddie.step():
        yield
    if caddie.cost >= _LEAST_COST:
        halves = (caddie.cost * 2 + POINT // 2) // POINT  # to the nearest
        found.append(Choice(made, played, better, halves))


def _ask(caddie: "Caddie", game: Game) -> "Iterator[None]":
    caddie.start(game)
    yield
    while not caddie.step():
        yield
