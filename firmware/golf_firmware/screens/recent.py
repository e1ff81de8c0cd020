"""The last games, any of which can be dealt again."""

from golf_core import table
from golf_core.records import Result
from golf_core.rules import RULES
from golf_firmware import theme, words
from golf_firmware.screens import deals
from golf_firmware.screens.choices import Choices
from golf_firmware.shapes import CENTRE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf_firmware.screens.choices import Row


class Recent(Choices):
    title = "Recent games"
    verb = "Replay"
    footer = 18

    def make_rows(self) -> "list[Row]":
        self._results = list(reversed(self.app.player.recent))
        return [self._row_for(r) for r in self._results] or [("No games yet", "", self.app.pop)]

    def _row_for(self, result: Result) -> "Row":
        rules = RULES[result.rules]
        return (
            f"#{result.deal} {rules.title}",
            (theme.TICK + " " if result.score <= 0 else "") + str(result.score),
            lambda: deals.numbered(self.app, result.deal, rules),
        )

    def items(self) -> list[bytes]:
        layout, detail = self.layout, ""
        if self._results:
            result = self._results[self.chosen]
            par = table.look_up(result.deal, RULES[result.rules])[0]
            detail = words.dotted(
                "No par" if par is None else f"Par {par}",
                f"Hints {result.hints}" if result.helped else "No help",
                f"Undos {result.undos}" if result.helped else "",
            )
        y = layout.bottom - 16
        return super().items() + [
            layout.small.text(layout.width // 2, y, detail, theme.PALE, CENTRE)
        ]
