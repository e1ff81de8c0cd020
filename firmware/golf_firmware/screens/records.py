"""The handicap and its trend, over the ways to the recent games and each rule set's figures."""

from golf_core.game.rules import RULE_SETS, RuleSet
from golf_core.progress.handicap import FIRST_GAMES, TREND_GAMES, trend_of
from golf_firmware.gfx import theme
from golf_firmware.gfx.layout import Layout, Spots
from golf_firmware.gfx.shapes import box
from golf_firmware.screens.tally import TallyScreen
from golf_firmware.text.score_words import change_word, counted, tenths_word
from golf_firmware.ui.description import Description
from golf_firmware.ui.lists import ListScreen, Row
from golf_firmware.ui.services import Services
from golf_firmware.ui.stand_in import StandIn

_LEAST_SPAN = 20  # tenths of a point, from the foot of the trend's chart to its top


class RecordsScreen(ListScreen):
    name = title = "Records"
    verb = "Open"

    def __init__(self, services: Services, stand_in: StandIn) -> None:
        super().__init__(services, stand_in)
        self._records = services.player.records
        self._panel: list[bytes] = []

    def enter(self) -> None:
        layout = self.layout
        spots = layout.spots("records")
        self.header, self.pitch = spots.header, spots.pitch
        self._trend = trend = trend_of(self._records)
        x, y, width, height = spots.panel
        item = box(x, y, width, height, theme.BAR, 4)
        item += layout.label(spots.name, "Handicap", theme.PALE)
        item += layout.label(spots.value, tenths_word(trend[-1]) if trend else "-", theme.WHITE)
        item += layout.label(spots.note, layout.fitting(spots.note, *self._note()), theme.PALE)
        if trend:
            self._panel = [item, _trend_chart(layout, spots, trend)]
        else:
            self._panel = [item, _games_so_far(spots, self._records.handicap.games)]
        super().enter()

    def _note(self) -> tuple[str, str]:
        """In full, and briefly."""
        trend = self._trend
        if not trend:
            more = counted(FIRST_GAMES - self._records.handicap.games, "more game")
            return f"It appears after {more}", f"After {more}"
        if len(trend) == 1:
            return "Your usual score over par, for 9 holes", "Over par, for 9 holes"
        change = change_word(trend[-1] - trend[0])
        change = change[0].upper() + change[1:]
        games = counted(len(trend) - 1, "game")
        return f"{change} over the last {games}", f"{change} in {games}"

    def make_rows(self) -> list[Row]:
        rows: list[Row] = [("Recent games", "", self.services.flow.open_recent)]
        return rows + [self._row_for(rule_set) for rule_set in RULE_SETS]

    def _row_for(self, rule_set: RuleSet) -> Row:
        games = self._records.tallies[rule_set.index].games
        value = counted(games, "game") if games else ""
        return rule_set.title, value, lambda: self.nav.open(TallyScreen, rule_set.index)

    def items(self) -> list[bytes]:
        return self._panel + super().items()

    def describe(self) -> Description:
        trend = self._trend
        if trend:
            handicap = "Your handicap is " + tenths_word(trend[-1])
        else:
            handicap = "You have no handicap yet"
        return super().describe().led_by(handicap, self._note()[0])


def _trend_chart(layout: Layout, spots: Spots, trend: tuple[int, ...]) -> bytes:
    """A line of steps, with the whole points at its top and foot written beside it."""
    x, y, width, height = spots.chart
    foot = min(trend) // 10 * 10
    top = max(foot + _LEAST_SPAN, -(-max(trend) // 10) * 10)
    item = layout.label(spots.axis, str(top // 10), theme.FADED)
    item += layout.label(spots.axis, str(foot // 10), theme.FADED, height - layout.small.cap)
    item += box(x, y, width, 1, theme.SHADE) + box(x, y + height - 1, width, 1, theme.SHADE)
    thick = spots.thickness
    pitch = min(width // len(trend), width * 4 // TREND_GAMES)
    x += width - pitch * len(trend)
    levels = [y + (top - value) * (height - thick) // (top - foot) for value in trend]
    steps = []
    before = levels[0]
    for level in levels:
        riser = box(x, min(level, before), thick, abs(level - before) + thick, theme.GOLD)
        steps.append(riser + box(x, level, pitch, thick, theme.GOLD))
        before = level
        x += pitch
    return item + b"".join(steps)


def _games_so_far(spots: Spots, games: int) -> bytes:
    """A mark for each game that a handicap needs."""
    x, y, width, height = spots.chart
    pitch = width // FIRST_GAMES
    size = pitch - max(1, pitch // 5)
    y += (height - size) // 2
    colours = [theme.GOLD] * games + [theme.FELT] * (FIRST_GAMES - games)
    marks = [box(x + n * pitch, y, size, size, colour, 2) for n, colour in enumerate(colours)]
    return b"".join(marks)
