"""A game looked back on: the choices that cost most, and the ways to have another go."""

from golf_core.advice.coach import Coach
from golf_core.advice.look_back import LookBack
from golf_core.advice.review import Choice, Review
from golf_core.deals.deal_table import EXPERT, look_up
from golf_core.errors import GolfError
from golf_core.game.position import Game, replay
from golf_core.game.rules import RULE_SETS
from golf_core.progress.player import Player
from golf_core.progress.records import Result
from golf_firmware.gfx import theme
from golf_firmware.input.actions import Action
from golf_firmware.text.score_words import counted, halves_word
from golf_firmware.ui.dealer import Dealer
from golf_firmware.ui.lists import ListScreen, Row
from golf_firmware.ui.screen import Nav

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def _played(result: Result) -> Game | None:
    """None if its moves were not kept, or are not those of this deal."""
    try:
        return replay(result.deal, RULE_SETS[result.rules_index].name, result.moves or "?")
    except GolfError:
        return None


class ReviewScreen(ListScreen):
    """Looking is not help. Playing on is."""

    needs = ("player", "dealer", "coach")

    def __init__(
        self, nav: Nav, player: Player, dealer: Dealer, coach: Coach, recent: Result | None = None
    ) -> None:
        """Of a `recent` game, or else of the one on the table."""
        self._player, self._dealer, self._coach, self._recent = player, dealer, coach, recent
        self._game = game = _played(recent) if recent else player.attempt.game
        self._best, _, self._level = look_up(game.deal, game.rule_set) if game else (None, None, 0)
        self._lost = bool(game and game.cards_left and game.is_over())
        self._look, self._review = LookBack(), Review()
        self._state: object = None  # of the work, as it is on the screen
        self._spots = nav.layout.spots("review")
        self.footer = self._spots.footer
        self.title = f"Review{theme.DOT}#{recent.deal if recent else player.attempt.game.deal}"
        super().__init__(nav)
        if game:
            coach.run(self._work(game))

    def _work(self, game: Game) -> "Iterator[None]":
        coach = self._coach
        if self._lost:
            yield from self._look.work(coach.search(), game, self._level == EXPERT)
        yield from self._review.work(coach.caddie(), game)
        coach.rest()

    def act(self, action: Action) -> None:
        if action == "back":
            self._coach.rest()  # or the work would keep this screen's code, and the caddie's
        super().act(action)

    def _progress(self) -> object:
        """In quarters, for each picture takes time from the work."""
        moves = len(self._game.moves) if self._game else 1
        return self._look.safe, self._review.choices, self._review.made * 4 // moves

    def busy(self) -> bool:
        working = bool(self._game) and self._review.choices is None
        return working or self._state != self._progress()

    def tick(self, now: int) -> bool:
        if self._state == self._progress():
            return False
        self.resume()
        return True

    def make_rows(self) -> list[Row]:
        self._state, recent, safe = self._progress(), self._recent, self._look.safe
        rows: list[Row] = []
        if recent:
            rule_set = RULE_SETS[recent.rules_index]
            rows.append(("Play again", "", lambda: self._dealer.numbered(recent.deal, rule_set)))
        if self._lost and safe != -1:
            rows.append(
                ("Go back", "..." if safe is None else f"to move {safe + 1}", self._go_back)
            )
        if self._game and self._review.choices is None:  # so that no row moves under the cursor
            return rows or [("...", "", self.resume)]
        rows += [self._row_for(choice) for choice in self._review.choices or ()]
        if not recent:
            value = "" if self._best is None else f"Best {self._best}"
            rows.append(("Show me", value, self._dealer.show_me))
        return rows + [("Done", "", self.nav.close)] * (len(rows) < 2)

    def _row_for(self, choice: Choice) -> Row:
        return (
            f"Move {choice.made + 1}",
            "cost about " + halves_word(choice.halves),
            lambda: self.nav.open("choice", self._before(choice.made), choice, self._play_on),
        )

    def _before(self, made: int) -> Game:
        assert self._game
        return replay(self._game.deal, self._game.rules, self._game.moves[:made])

    def _go_back(self) -> None:
        safe = self._look.safe
        if safe is not None and self._game:
            self._coach.keep_to(self._before(safe), self._look.plain)
            self._play_on(safe, (self._game.moves[safe], bool(self._look.plain)))

    def _play_on(self, made: int, warning: tuple[str, bool] | None = None) -> None:
        if self._recent:
            self._dealer.play_on(self._before(made), warning)
        else:
            self._player.go_back(len(self._player.attempt.game.moves) - made)
            self.nav.switch("table", warning)

    def _verdict(self) -> tuple[str, str]:
        game, choices = self._game, self._review.choices
        if not game:
            return "No moves to look at.", ""
        if choices is None:
            return "The caddie is looking", f"at move {self._review.made + 1} of {len(game.moves)}"
        if choices:
            halves = sum([choice.halves for choice in choices])
            cost = f"about {halves_word(halves)} point{'s' * (halves != 2)}."
            return counted(len(choices), "choice") + " cost", cost
        if game.legal_moves():
            return "No choice cost much.", ""
        return "No choice cost much.", "The stock decided it." if self._lost else "Well played."

    def _note(self) -> tuple[str, str]:
        """In full, and briefly."""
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
