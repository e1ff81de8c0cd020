"""A game looked back on: the choices that cost most, and the ways to have another go."""

from golf_core.advice.look_back import LookBack
from golf_core.advice.review import Choice, Review
from golf_core.deals.deal_table import EXPERT, look_up
from golf_core.errors import GolfError
from golf_core.game.position import Game, replay
from golf_core.game.rules import RULE_SETS
from golf_core.progress.records import Result
from golf_firmware.gfx import theme
from golf_firmware.screens.choice import ChoiceScreen
from golf_firmware.text.score_words import counted, halves_word
from golf_firmware.text.words import dotted
from golf_firmware.ui.description import Description
from golf_firmware.ui.flow import WrongTurn
from golf_firmware.ui.lists import ListScreen, Row
from golf_firmware.ui.services import Services

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf_core.advice.coach import Errand


def _played(result: Result) -> Game | None:
    """None if its moves were not kept, or are not those of this deal."""
    try:
        return replay(result.deal, RULE_SETS[result.rules_index].name, result.moves or "?")
    except GolfError:
        return None


class ReviewScreen(ListScreen):
    """Looking at a review does not count as help. Playing on from it does."""

    name = "Review"

    def __init__(self, services: Services, recent: Result | None = None) -> None:
        """It reviews a `recent` game, or else the one on the table."""
        super().__init__(services)
        on_table = services.player.attempt.game
        self._recent = recent
        self._game = game = _played(recent) if recent else on_table
        self._best, _, self._level = look_up(game.deal, game.rule_set) if game else (None, None, 0)
        self._lost = bool(game and game.cards_left and game.is_over())
        self._look = LookBack()
        self._review = Review()
        self._progress_shown: object = None
        self._spots = self.layout.spots("review")
        self.footer = self._spots.footer
        self.title = dotted("Review", f"#{recent.deal if recent else on_table.deal}")

    def enter(self) -> None:
        if self._game and self._review.choices is None:
            self._review = Review()  # in case another screen has cut its work short
            self.services.coach.run(self._work(self._game))
        super().enter()

    def _work(self, game: Game) -> "Errand":
        coach = self.services.coach
        if self._lost and self._look.safe is None:
            yield from self._look.work(coach.search(), game, self._level == EXPERT)
        yield from self._review.work(coach.caddie(), game)

    def _progress(self) -> object:
        """A value that changes whenever the picture should.

        It counts the moves in quarters, because each picture takes time from the work.
        """
        moves = len(self._game.moves) if self._game else 1
        return self._look.safe, self._review.choices, self._review.made * 4 // moves

    def busy(self) -> bool:
        working = bool(self._game) and self._review.choices is None
        return working or self._progress_shown != self._progress()

    def tick(self, now: int) -> bool:
        if self._progress_shown == self._progress():
            return False
        self.refresh()
        return True

    def refresh(self) -> None:
        self._progress_shown = self._progress()
        super().refresh()

    def make_rows(self) -> list[Row]:
        flow = self.services.flow
        recent = self._recent
        safe = self._look.safe
        rows: list[Row] = []
        if recent:
            rule_set = RULE_SETS[recent.rules_index]
            rows.append(("Play again", "", lambda: flow.numbered(recent.deal, rule_set)))
        if self._lost and safe != -1:
            where = "..." if safe is None else f"to move {safe + 1}"
            rows.append(("Go back", where, self._go_back))
        if self._game and self._review.choices is None:  # so that no row moves under the cursor
            return rows or [("...", "", self.refresh)]
        rows += [self._row_for(choice) for choice in self._review.choices or ()]
        if not recent:
            best = "" if self._best is None else f"Best {self._best}"
            rows.append(("Show me", best, flow.show_me))
        if len(rows) < 2:
            rows.append(("Done", "", self.nav.close))
        return rows

    def _row_for(self, choice: Choice) -> Row:
        return (
            f"Move {choice.made + 1}",
            "cost about " + halves_word(choice.halves),
            lambda: self.nav.open(ChoiceScreen, self._after(choice.made), choice, self._play_on),
        )

    def _after(self, made: int) -> Game:
        """The game as it stood after so many moves."""
        assert self._game
        return replay(self._game.deal, self._game.rules, self._game.moves[:made])

    def _go_back(self) -> None:
        safe = self._look.safe
        if safe is not None and self._game:
            self._play_on(safe, (self._game.moves[safe], self._look.plain))

    def _play_on(self, made: int, wrong_turn: WrongTurn | None = None) -> None:
        if self._recent:
            self.services.flow.play_on(self._after(made), wrong_turn)
        else:
            self.services.flow.go_back(made, wrong_turn)

    def _verdict(self) -> tuple[str, str]:
        """Its two lines."""
        game = self._game
        choices = self._review.choices
        if not game:
            return "No moves to look at.", ""
        if choices is None:
            return "The caddie is looking", f"at move {self._review.made + 1} of {len(game.moves)}"
        if choices:
            halves = sum([choice.halves for choice in choices])
            unit = "point" if halves == 2 else "points"
            return counted(len(choices), "choice") + " cost", f"about {halves_word(halves)} {unit}."
        if game.legal_moves():
            return "No choice cost much.", ""
        return "No choice cost much.", "The stock decided it." if self._lost else "Well played."

    def _note(self) -> tuple[str, str]:
        """The last line, in full and briefly."""
        if self._look.safe == -1:
            return "This deal could never be cleared.", "It could not be cleared."
        if self._game and self._game.score() == self._best:
            return "No score could have been lower.", "The lowest possible."
        if self._recent:
            return "Playing on starts a free game.", "Plays on as a free game."
        return "Only playing on is help.", "Playing on is help."

    def items(self) -> list[bytes]:
        label, spots = self.layout.label, self._spots
        lines = [
            label(spots.verdict, line, theme.GOLD, n * spots.line)
            for n, line in enumerate(self._verdict())
        ]
        lines.append(label(spots.note, self.layout.fitting(spots.note, *self._note()), theme.PALE))
        return lines + super().items()

    def describe(self) -> Description:
        note, _ = self._note()
        return super().describe().adding(" ".join(self._verdict()), note)
