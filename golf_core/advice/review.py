"""A game's review: the few choices that have most to teach, each with its reason."""

from golf_core.advice.choice import CREDIT, MISTAKE, TURNING_POINT, Choice
from golf_core.advice.judge import Judge
from golf_core.advice.reasons import reason_against
from golf_core.game.position import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf_core.advice.caddie import Caddie
    from golf_core.advice.reasons import Reason
    from golf_core.advice.runs import Sliced

    Lesson = tuple[Choice, Reason | None]

MOST_MISTAKES = 3  # including a turning point


class Review:
    """Run `judge` to its end, and then `explain`. They are apart so that a board need not hold the
    code of both at once."""

    def __init__(self, game: Game, best: int | None, *, is_fair: bool) -> None:
        """`best` is the deal's lowest possible score, if that is known."""
        self._game = game
        self._is_fair = is_fair
        self._is_perfect = game.is_over() and game.score() == best
        self._found: list[Choice] = []
        self.made = 0  # how many of the moves it has been through
        self.lessons: list[Lesson] = []  # in the order of play

    def do_all(self, caddie: "Caddie") -> None:
        """On a computer, where nothing need wait for it."""
        for stage in (self.judge(caddie), self.explain()):
            for _ in stage:
                pass

    def judge(self, caddie: "Caddie") -> "Sliced[None]":
        yield  # loading the caddie has been work enough
        judge = Judge(caddie, self._game)
        self.made = 0  # any earlier work was cut short
        while self.made < len(judge.moves):
            self.made = yield from judge.turn(self.made)
        if self._is_fair and self._game.cards_left:
            yield from judge.turning_point()
        yield from judge.credit()
        self._found = [
            choice
            for choice in judge.found.values()
            if choice.kind != MISTAKE or (choice.halves > 0 and not self._is_perfect)
        ]

    def explain(self) -> "Sliced[None]":
        explain = reason_against  # a board keeps its code for as long as this name holds it
        probe = self._game.from_the_start()
        credits: list[Lesson] = []
        mistakes: list[Lesson] = []
        for choice in sorted(self._found):
            probe.seek(choice.made)
            yield
            if choice.kind == CREDIT:
                credits.append((choice, explain(probe, choice.other, choice.played)))
            elif choice.halves < 0:  # a reason against a sound run would teach the wrong thing
                mistakes.append((choice, None))
            else:
                mistakes.append((choice, explain(probe, choice.played, choice.other)))
            yield
        mistakes.sort(key=_worth, reverse=True)
        self.lessons = sorted(credits + mistakes[:MOST_MISTAKES])


def _worth(lesson: "Lesson") -> tuple[bool, int, int]:
    """Estimates are too rough to tell half a point. So of two mistakes that are no further apart
    than that, the one with a reason comes first, since it teaches more."""
    choice, reason = lesson
    return choice.kind == TURNING_POINT, 2 * choice.halves + (3 if reason else 0), -choice.made
