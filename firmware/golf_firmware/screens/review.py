"""A game looked back on: the choices that mattered, and the ways to have another go."""

from golf_core.advice.choice import CREDIT
from golf_core.advice.look_back import LookBack
from golf_core.advice.review import Review
from golf_core.deals.deal_table import EXPERT, FAIR, look_up
from golf_core.errors import GolfError
from golf_core.game.position import Game, replay
from golf_core.game.rules import RULE_SETS
from golf_core.progress.attempt import TOUR
from golf_core.progress.records import Result
from golf_firmware.gfx import theme
from golf_firmware.screens.challenge import ChallengeScreen
from golf_firmware.screens.choice import ChoiceScreen
from golf_firmware.text.lesson_words import choice_word, verdict
from golf_firmware.text.reason_words import in_words
from golf_firmware.text.words import dotted
from golf_firmware.ui.description import Description
from golf_firmware.ui.flow import Guide
from golf_firmware.ui.lists import ListScreen, Row
from golf_firmware.ui.paragraph import wrapped
from golf_firmware.ui.services import Services

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf_core.advice.coach import Errand
    from golf_firmware.text.lesson_words import Told

_GO_BACK = "Go back"
_CHALLENGE = "Challenge"
_UNKNOWN = (None, None, 0)  # the best, par and level of a game whose moves were not kept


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
        self._best, self._par, self._level = look_up(game.deal, game.rule_set) if game else _UNKNOWN
        self._lost = bool(game and game.cards_left and game.is_over())
        # Once known, for a lost game: how many moves keep a win in reach, or -1; and that win.
        self._safe: int | None = None
        self._win = ""
        self._review: Review | None = None  # while it is being worked out
        self._told: list[Told] | None = None if game else []  # once it is known
        self._open_choice: Callable[[Told], None]  # from then on
        self._first_choice = 0  # its row
        self._progress_shown: object = None
        self._spots = self.layout.spots("review")
        self.footer = self._spots.footer
        self.title = dotted("Review", f"#{recent.deal if recent else on_table.deal}")

    def enter(self) -> None:
        if self._game and self._told is None:
            self.services.coach.run(self._work(self._game))
        super().enter()

    def _work(self, game: Game) -> "Errand":
        """Each stage lets its code go before the next one's is loaded."""
        coach = self.services.coach
        if self._lost and self._safe is None:
            yield from self._look_back(game)
        self._review = review = Review(game, self._best, is_fair=self._level in FAIR)
        yield from review.judge(coach.caddie())
        coach.dismiss()
        yield from review.explain()
        told = in_words(game, review.lessons)
        yield
        self._open_choice = self._choice_opener(game)
        self._told = told
        self._review = None

    def _choice_opener(self, game: Game) -> "Callable[[Told], None]":
        """Load a choice's screen and deal its cards now, so that a press need not wait for that."""
        screen = ChoiceScreen
        before = game.from_the_start()

        def open_choice(told: "Told") -> None:
            before.seek(told[0].made)
            self.nav.open(screen, before, told, self._play_on)

        return open_choice

    def _look_back(self, game: Game) -> "Errand":
        look = LookBack()
        yield from look.work(self.services.coach.search(), game, self._level == EXPERT)
        self._safe = look.safe
        self._win = look.plain

    def _moves_done(self) -> int:
        return self._review.made if self._review else 0

    def _progress(self) -> object:
        """A value that changes whenever the picture should.

        It counts the moves in quarters, because each picture takes time from the work.
        """
        moves = len(self._game.moves) if self._game else 1
        return self._safe, self._told, self._moves_done() * 4 // moves

    def busy(self) -> bool:
        return self._told is None or self._progress_shown != self._progress()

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
        safe = self._safe
        rows: list[Row] = []
        if recent and recent.slot == TOUR:
            rows.append(("Play again", "", lambda: flow.tour_hole(recent.occasion)))
        elif recent:
            rule_set = RULE_SETS[recent.rules_index]
            rows.append(("Play again", "", lambda: flow.numbered(recent.deal, rule_set)))
        if self._lost and safe != -1:
            where = "..." if safe is None else f"to move {safe + 1}"
            rows.append((_GO_BACK, where, self._go_back))
        self._first_choice = len(rows)
        if self._told is None:  # so that no row moves under the cursor
            return rows or [("...", "", self.refresh)]
        rows += [self._row_for(told) for told in self._told]
        if recent:  # it takes the review's place, since there is not the room for both
            rows.append((_CHALLENGE, "a friend", lambda: self.nav.swap(ChallengeScreen, recent)))
        else:
            best = "" if self._best is None else f"Best {self._best}"
            rows.append(("Show me", best, flow.show_me))
        if len(rows) < 2:
            rows.append(("Done", "", self.nav.close))
        return rows

    def _row_for(self, told: "Told") -> Row:
        choice = told[0]
        sign = theme.STAR if choice.kind == CREDIT else theme.CROSS
        if choice.halves <= 0:
            sign = theme.DOT
        label = f"{sign} Move {choice.made + 1}"
        return label, choice_word(choice), lambda: self._open_choice(told)

    def _go_back(self) -> None:
        safe = self._safe
        if safe is not None and self._game:
            self._play_on(safe, Guide(self._game.moves[safe], self._win))

    def _play_on(self, made: int, guide: Guide) -> None:
        game = self._game
        if game and self._recent:
            self.services.flow.play_on(replay(game.deal, game.rules, game.moves[:made]), guide)
        else:
            self.services.flow.go_back(made, guide)

    def _verdict(self) -> str:
        game = self._game
        if not game:
            return "No moves to look at"
        if self._told is None:
            if self._moves_done() == len(game.moves):
                return "Trying other runs..."
            return f"Looking at move {self._moves_done() + 1} of {len(game.moves)}"
        if self._safe == -1:
            return "No clear was possible"
        return verdict([told[0] for told in self._told], game, self._best, self._par)

    def _note(self) -> str:
        """The reason for the chosen row's choice, or else what it means to play on."""
        index = self.chosen - self._first_choice
        if self._told and 0 <= index < len(self._told):
            _, _, why, _ = self._told[index]
            return why
        if self.rows[self.chosen][0] == _GO_BACK:
            return "Knowing the stock, the solver wins from there. It counts as help."
        if self.rows[self.chosen][0] == _CHALLENGE:
            return "Show a friend a QR code of this game."
        if self._recent:
            return "Playing on from here starts a new game, with help."
        return "Looking is free. Playing on from here counts as help."

    def items(self) -> list[bytes]:
        layout, spots = self.layout, self._spots
        items = [layout.label(spots.verdict, self._verdict(), theme.GOLD)]
        room = layout.width - 2 * layout.margin
        for n, line in enumerate(wrapped(layout.small, self._note(), room)):
            items.append(layout.label(spots.note, line, theme.WHITE, n * spots.line))
        return items + super().items()

    def recent_on_show(self) -> Result | None:
        return self._recent

    def describe(self) -> Description:
        if self._told is None:
            return Description(["Looking through the game"])
        return super().describe().led_by(self._verdict()).adding(self._note())
