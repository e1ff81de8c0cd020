"""The last games, any of which can be dealt again."""

from golf_core.deals.deal_table import look_up
from golf_core.game.rules import RULE_SETS
from golf_core.progress.player import Player
from golf_core.progress.records import Result
from golf_firmware.ui import theme, words
from golf_firmware.ui.dealer import Dealer
from golf_firmware.ui.lists import ListScreen, Row
from golf_firmware.ui.screen import Nav


class RecentScreen(ListScreen):
    needs = ("player", "dealer")
    title = "Recent games"
    verb = "Replay"

    def __init__(self, nav: Nav, player: Player, dealer: Dealer) -> None:
        self._results, self._dealer = list(reversed(player.recent)), dealer
        self._spots = nav.layout.spots("recent")
        self.footer = self._spots.footer
        super().__init__(nav)

    def make_rows(self) -> list[Row]:
        rows = [self._row_for(result) for result in self._results]
        return rows or [("No games yet", "", self.nav.close)]

    def _row_for(self, result: Result) -> Row:
        rule_set = RULE_SETS[result.rules_index]
        return (
            f"#{result.deal} {rule_set.title}",
            (theme.TICK + " " if result.score <= 0 else "") + str(result.score),
            lambda: self._dealer.numbered(result.deal, rule_set),
        )

    def items(self) -> list[bytes]:
        detail = ""
        if self._results:
            result = self._results[self.chosen]
            best = look_up(result.deal, RULE_SETS[result.rules_index])[0]
            detail = words.dotted(
                "No par" if best is None else f"Par {best}",
                f"Hints {result.hints}" if result.helped else "No help",
                f"Undos {result.undos}" if result.helped else "",
            )
        return super().items() + [self.layout.label(self._spots.detail, detail, theme.PALE)]
