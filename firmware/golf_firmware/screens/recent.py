"""The last games, any of which can be reviewed or dealt again."""

from golf_core.deals.deal_table import look_up
from golf_core.game.rules import RULE_SETS
from golf_core.progress.diary import AIDED, WATCHED
from golf_core.progress.ledger import aid_of
from golf_core.progress.player import Player
from golf_core.progress.records import Result
from golf_firmware.gfx import theme
from golf_firmware.text import words
from golf_firmware.text.score_words import AID_WORDS
from golf_firmware.ui.lists import ListScreen, Row
from golf_firmware.ui.screen import Nav


class RecentScreen(ListScreen):
    needs = ("player",)
    title = "Recent games"
    verb = "Open"

    def __init__(self, nav: Nav, player: Player) -> None:
        self._results = list(reversed(player.recent))
        self._spots = nav.layout.spots("recent")
        self.footer = self._spots.footer
        super().__init__(nav)

    def make_rows(self) -> list[Row]:
        rows = [self._row_for(result) for result in self._results]
        return rows or [("No games yet", "", self.nav.close)]

    def _row_for(self, result: Result) -> Row:
        own_clear = result.score <= 0 and aid_of(result) != WATCHED
        return (
            f"#{result.deal} {RULE_SETS[result.rules_index].title}",
            (theme.TICK + " " if own_clear else "") + str(result.score),
            lambda: self.nav.open("review", result),
        )

    def items(self) -> list[bytes]:
        detail = ""
        if self._results:
            result = self._results[self.chosen]
            par = look_up(result.deal, RULE_SETS[result.rules_index])[1]
            full = aid = AID_WORDS[aid_of(result)]
            if aid_of(result) == AIDED and (result.hints or result.undos):
                full = words.dotted(f"Hints {result.hints}", f"Undos {result.undos}")
            lead = ("No par" if par is None else f"Par {par}") + theme.DOT
            detail = self.layout.fitting(self._spots.detail, lead + full, lead + aid)
        return super().items() + [self.layout.label(self._spots.detail, detail, theme.PALE)]
