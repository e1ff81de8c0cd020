"""Statistics for each rule set, with a chart of the latest scores."""

from golf_core.game.rules import RULE_SETS
from golf_core.progress.records import CHART_GAMES, Record
from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import box
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.screens.dialog import DialogScreen
from golf_firmware.text import words
from golf_firmware.ui.description import Description
from golf_firmware.ui.facts import fact_rows
from golf_firmware.ui.screen import Screen
from golf_firmware.ui.services import Services


def _mean(total: int, games: int) -> str:
    tenths = (abs(total) * 20 + games) // (games * 2)  # to the nearest
    sign = "-" if total < 0 and tenths else ""
    return f"{sign}{tenths // 10}.{tenths % 10}"


def _record_word(record: Record) -> str:
    par = "" if record.par is None else f", par {record.par}"
    return str(record.score) + par + (", help" if record.helped else "")


class RecordsScreen(Screen):
    name = "Records"
    mode = "row"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._player = services.player
        self._index = services.player.rule_set.index  # of the rule set on show
        self._spots = self.layout.spots("records")

    def heading(self) -> tuple[str, int]:
        return words.dotted(RULE_SETS[self._index].title, "Records"), theme.WHITE

    def prompts(self) -> Prompts:
        return (("ok", "Reset"), ("back", "Back"), ("right", "Other rules"))

    def act(self, action: Action) -> None:
        if action in ("left", "right"):
            self._index = (self._index + (1 if action == "right" else -1)) % len(RULE_SETS)
        elif action == "ok":
            question = f"Reset {RULE_SETS[self._index].title}?"
            self.nav.open(DialogScreen, question, "reset", self._erase, grave_yes="Erase")
        else:
            super().act(action)

    def _erase(self) -> None:
        self._player.erase(self._index)

    def _facts(self) -> tuple[tuple[str, object], ...]:
        tally = self._player.records.tallies[self._index]
        mean = _mean(tally.total, tally.games) if tally.games else "-"
        if tally.rated:
            over = _mean(tally.to_par, tally.rated)
            mean += ", " + (over if over[0] == "-" else "+" + over) + " to par"
        return (
            ("Clears", f"{tally.clears} of {tally.games}"),
            ("Without help", tally.unaided),
            ("Made par", f"{tally.pars_made} of {tally.rated}"),
            ("Mean", mean),
            ("Lowest", _record_word(tally.lowest) if tally.games else "-"),
            ("Round", _record_word(tally.lowest_round) if tally.rounds else "-"),
            ("Clears in a row", f"{tally.streak}, most {tally.longest_streak}"),
            ("Longest run", tally.longest_run),
        )

    def items(self) -> list[bytes]:
        tally = self._player.records.tallies[self._index]
        chart = _chart(tally.chart, tally.chart_help, *self._spots.chart)
        return fact_rows(self.layout, self._spots, self._facts()) + [chart]

    def describe(self) -> Description:
        scores = self._player.records.tallies[self._index].chart
        chart = "Latest scores: " + ", ".join([str(score) for score in scores]) if scores else ""
        return Description([f"{name} {value}" for name, value in self._facts()], [chart])


def _chart(scores: list[int], helped: int, x: int, y: int, width: int, height: int) -> bytes:
    """Cards left hang below the line, and clears stand above it. Games with help are faded.

    `helped` has a bit for each score. Its lowest is for the last.
    """
    item = box(x, y, width, height, theme.SHADE, 3)
    if not scores:
        return item
    above = 1 - min(min(scores), -2)
    below = max(max(scores), 3)
    unit = (height - 7) * 16 // (above + below)  # a point's height, in sixteenths of a pixel
    zero = y + 3 + above * unit // 16
    pitch = (width - 2) // CHART_GAMES
    x += (width - pitch * CHART_GAMES) // 2
    item += box(x, zero, pitch * CHART_GAMES, 1, theme.PALE)
    for n, score in enumerate(scores, 1):
        size = max(1, (score if score > 0 else 1 - score) * unit // 16)
        top, colour = (zero + 1, theme.WARNING) if score > 0 else (zero - size, theme.GOLD)
        if (helped >> (len(scores) - n)) & 1:
            colour = theme.FADED
        item += box(x + 1, top, pitch - 1 - pitch // 8, size, colour)
        x += pitch
    return item
