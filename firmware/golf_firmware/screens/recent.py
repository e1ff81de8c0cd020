"""The last games, any of which can be reviewed or dealt again."""

from golf_core.deals.deal_table import look_up
from golf_core.game.rules import RULE_SETS
from golf_core.progress.diary import AIDED, WATCHED
from golf_core.progress.ledger import aid_of
from golf_core.progress.records import Result
from golf_firmware.gfx import theme
from golf_firmware.screens.review import ReviewScreen
from golf_firmware.text.score_words import AID_WORDS
from golf_firmware.text.words import dotted
from golf_firmware.ui.description import Description
from golf_firmware.ui.lists import ListScreen, Row
from golf_firmware.ui.services import Services


class RecentScreen(ListScreen):
    name = "Recent"
    title = "Recent games"
    verb = "Open"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._results = list(reversed(services.player.recent))
        self._spots = self.layout.spots("recent")
        self.footer = self._spots.footer

    def make_rows(self) -> list[Row]:
        rows = [self._row_for(result) for result in self._results]
        return rows or [("No games yet", "", self.nav.close)]

    def _row_for(self, result: Result) -> Row:
        own_clear = result.score <= 0 and aid_of(result) != WATCHED
        return (
            f"#{result.deal} {RULE_SETS[result.rules_index].title}",
            f"{theme.TICK} {result.score}" if own_clear else str(result.score),
            lambda: self.nav.open(ReviewScreen, result),
        )

    def _detail(self) -> tuple[str, str]:
        """The line about the chosen game, in full and briefly."""
        if not self._results:
            return "", ""
        result = self._results[self.chosen]
        _, par, _ = look_up(result.deal, RULE_SETS[result.rules_index])
        lead = ("No par" if par is None else f"Par {par}") + theme.DOT
        full = aid = AID_WORDS[aid_of(result)]
        if aid_of(result) == AIDED and (result.hints or result.undos):
            full = dotted(f"Hints {result.hints}", f"Undos {result.undos}")
        return lead + full, lead + aid

    def items(self) -> list[bytes]:
        spot = self._spots.detail
        detail = self.layout.fitting(spot, *self._detail())
        return super().items() + [self.layout.label(spot, detail, theme.PALE)]

    def describe(self) -> Description:
        full, _ = self._detail()
        return super().describe().adding(full)
