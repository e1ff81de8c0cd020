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

# After `made` moves: the rest of the run played, the caddie's run, and the cost in half points.
Choice = namedtuple("Choice", "made played better halves")


class Review:
    def __init__(self) -> None:
        self.made = 0  # how many of the moves it has been through
        self.choices: list[Choice] | None = None  # once known, in the order of play

    def work(self, caddie: "Caddie", game: Game) -> "Iterator[None]":
        moves, probe = game.moves, Game(game.deal, game.rules)
        # A game that was left in the middle of a run is not judged on that run.
        judged = moves.rfind("d") + 1 if game.legal_moves() else len(moves)
        found: list[Choice] = []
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
    """The caddie has just advised another first move."""
    made, better = len(game.moves), ""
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
        found.append(Choice(made, played, better, (caddie.cost * 2 + POINT // 2) // POINT))


def _ask(caddie: "Caddie", game: Game) -> "Iterator[None]":
    caddie.start(game)
    yield
    while not caddie.step():
        yield
