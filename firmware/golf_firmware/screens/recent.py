"""The last games, any of which can be reviewed or dealt again."""

from golf_core.game.rules import RULE_SETS
from golf_core.progress.attempt import DAILY, FREE, HOLE
from golf_core.progress.diary import AIDED, UNAIDED, WATCHED
from golf_core.progress.records import Result, aid_of
from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import CENTRE, RIGHT, box
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.screens.challenge import ChallengeScreen
from golf_firmware.screens.review import ReviewScreen
from golf_firmware.text.score_words import AID_WORDS, counted
from golf_firmware.text.words import dotted, occasion_word
from golf_firmware.ui.description import Description
from golf_firmware.ui.lists import ListScreen, Row
from golf_firmware.ui.services import Services
from golf_firmware.ui.stand_in import StandIn


def _label(result: Result) -> str:
    if result.slot == FREE:
        return f"Deal {result.deal}"
    if result.slot == HOLE:
        return f"Round, hole {result.occasion + 1}"
    return "Daily, " + occasion_word(result) if result.slot == DAILY else occasion_word(result)


def _score_colours(result: Result) -> tuple[int, int]:
    """A fill and an ink, as in the calendar."""
    if aid_of(result) != WATCHED:
        if result.score <= 0:
            return theme.GOLD, theme.INK
        if result.par is not None and result.score <= result.par:
            return theme.BACK, theme.WHITE
    return theme.BAR, theme.WHITE


class RecentScreen(ListScreen):
    name = "Recent"
    title = "Recent games"
    verb = "Review"

    def __init__(self, services: Services, stand_in: StandIn) -> None:
        super().__init__(services, stand_in)
        self._results = list(reversed(services.player.recent))
        self._spots = self.layout.spots("recent")
        self.footer = self._spots.footer

    def make_rows(self) -> list[Row]:
        rows = [self._row_for(result) for result in self._results]
        return rows or [("No games yet", "", self.nav.close)]

    def _row_for(self, result: Result) -> Row:
        value = f"score {result.score}" + ("" if aid_of(result) == UNAIDED else ", with help")
        return _label(result), value, lambda: self.nav.open(ReviewScreen, result)

    def prompts(self) -> Prompts:
        prompts = super().prompts()
        return prompts + (("right", "Challenge"),) if self._results else prompts

    def act(self, action: Action) -> None:
        if action == "right" and self._results:
            self.nav.open(ChallengeScreen, self._results[self.chosen])
        else:
            super().act(action)

    def recent_on_show(self) -> Result | None:
        return self._results[self.chosen] if self._results else None

    def draw_value(self, number: int, y: int, chosen: bool) -> bytes:
        """The score on a plate, after a mark if it had help."""
        layout, result = self.layout, self._results[number]
        font, small = layout.body, layout.small
        x, rise, width, height = self._spots.plate
        fill, ink = _score_colours(result)
        if chosen and fill == theme.GOLD:
            fill = theme.WHITE
        item = box(x, y - rise, width, height, fill, 3)
        item += font.text(x + width // 2, y, str(result.score), ink, CENTRE)
        if aid_of(result) == UNAIDED:
            return item
        ink = theme.INK if chosen else theme.PALE
        return item + small.text(x - rise - 1, y + font.cap - small.cap, "help", ink, RIGHT)

    def _details(self) -> list[str]:
        """The line about the chosen game: in full, and then ever more briefly."""
        if not self._results:
            return [""]
        result = self._results[self.chosen]
        par = "No par" if result.par is None else f"Par {result.par}"
        lead = dotted(RULE_SETS[result.rules_index].title, par)
        lines = [dotted(lead, AID_WORDS[aid_of(result)]), lead]
        if aid_of(result) == AIDED and (result.hints or result.undos):
            counts = f"{counted(result.hints, 'hint')}, {counted(result.undos, 'undo')}"
            lines.insert(0, dotted(lead, counts))
        return lines

    def items(self) -> list[bytes]:
        spot = self._spots.detail
        detail = self.layout.fitting(spot, *self._details())
        return super().items() + [self.layout.label(spot, detail, theme.PALE)]

    def describe(self) -> Description:
        return super().describe().adding(self._details()[0])
