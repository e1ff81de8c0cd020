"""One rule set's figures, with a chart of its latest scores."""

from golf_core.game.rules import RULE_SETS
from golf_core.progress.records import CHART_GAMES, Record
from golf_firmware.gfx import theme
from golf_firmware.gfx.layout import Layout, Spots
from golf_firmware.gfx.shapes import RIGHT, box, moved
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.screens.dialog import DialogScreen
from golf_firmware.text import words
from golf_firmware.text.score_words import counted, tenths_word
from golf_firmware.ui.description import Description
from golf_firmware.ui.facts import fact_rows
from golf_firmware.ui.screen import Screen
from golf_firmware.ui.services import Services

_GAUGE = theme.rgb(0x20804C)


def _mean(total: int, games: int) -> str:
    tenths = (abs(total) * 20 + games) // (games * 2)  # to the nearest
    return tenths_word(-tenths if total < 0 else tenths)


def _record_word(record: Record) -> str:
    par = "" if record.par is None else f", par {record.par}"
    return str(record.score) + par + (", help" if record.helped else "")


class TallyScreen(Screen):
    name = "Tally"
    mode = "row"

    def __init__(self, services: Services, index: int) -> None:
        super().__init__(services)
        self._player = services.player
        self._index = index  # of the rule set on show
        self._spots = self.layout.spots("tally")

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

    def _gauges(self) -> bytes:
        """Behind each of the first three figures, a bar shows its share."""
        tally = self._player.records.tallies[self._index]
        x, y, width, height = self._spots.gauge
        item = b""
        for part, whole in (
            (tally.clears, tally.games),
            (tally.unaided, tally.games),
            (tally.pars_made, tally.rated),
        ):
            item += box(x, y, width, height, theme.SHADE)
            item += box(x, y, width * part // max(whole, 1), height, _GAUGE)
            y += self._spots.line
        return item

    def items(self) -> list[bytes]:
        layout, spots = self.layout, self._spots
        tally = self._player.records.tallies[self._index]
        x, y, width, height = spots.chart
        chart = box(x, y, width, height, theme.BAR, 3)
        if tally.chart:
            chart += _legend(layout, spots, len(tally.chart))
            chart += _bars(layout, tally.chart, tally.chart_help, *spots.bars)
        else:
            chart += layout.label(spots.caption, "No games", theme.PALE)
        return [self._gauges()] + fact_rows(layout, spots, self._facts()) + [chart]

    def describe(self) -> Description:
        tally = self._player.records.tallies[self._index]
        facts = {name: str(fact).replace("help", "with help") for name, fact in self._facts()}
        lines = ["You have finished no games by these rules"]
        if tally.games:
            lines = [
                f"You have finished {counted(tally.games, 'game')}",
                f"You have cleared {tally.clears}, and {tally.unaided} without help",
                f"You have made par in {facts['Made par']}",
                f"Your mean score is {facts['Mean']}",
                f"Your lowest is {facts['Lowest']}",
            ]
        if tally.rounds:
            lines.append(f"Your lowest round is {facts['Round']}")
        if tally.games:
            lines.append(f"You have {counted(tally.streak, 'clear')} in a row")
            lines.append(f"Your most in a row is {tally.longest_streak}")
            lines.append("Your longest run is " + counted(tally.longest_run, "card"))
        scores = ", ".join([str(score) for score in tally.chart])
        return Description(lines, [scores and "From the oldest, your latest scores are " + scores])


def _legend(layout: Layout, spots: Spots, games: int) -> bytes:
    item = layout.label(spots.caption, f"Last {games}", theme.WHITE)
    across, down = spots.legend_step
    for n, (word, colour) in enumerate(
        (("help", theme.FADED), ("loss", theme.WARNING), ("clear", theme.GOLD))
    ):
        item += moved(layout.label(spots.legend, word, colour), n * across, n * down)
    return item


def _bars(
    layout: Layout, scores: list[int], helped: int, x: int, y: int, width: int, height: int
) -> bytes:
    """Cards left hang below the line, and clears stand above it. The scale's ends are written.

    `helped` has a bit for each score. Its lowest is for the last.
    """
    highest = max(max(scores), 3)
    lowest = min(min(scores), -highest // 2)  # so that the line is clear of the upper number
    font = layout.small
    item = font.text(x - 2, y, str(lowest), theme.PALE, RIGHT)
    item += font.text(x - 2, y + height - font.cap, str(highest), theme.PALE, RIGHT)
    unit = (height - 1) * 16 // (1 - lowest + highest)  # a point's height, in sixteenths of a pixel
    zero = y + (1 - lowest) * unit // 16
    pitch = width // CHART_GAMES
    item += box(x, zero, pitch * CHART_GAMES, 1, theme.PALE)
    for n, score in enumerate(scores, 1):
        size = max(1, (score if score > 0 else 1 - score) * unit // 16)
        top, colour = (zero + 1, theme.WARNING) if score > 0 else (zero - size, theme.GOLD)
        if (helped >> (len(scores) - n)) & 1:
            colour = theme.FADED
        item += box(x + 1, top, pitch - 1 - pitch // 8, size, colour)
        x += pitch
    return item
