"""A round's scorecard: holes 1 to 5, then 6 to 9 and the totals of the holes played."""

from golf_core.deals.schedule import HOLES
from golf_core.game.rules import RuleSet
from golf_core.progress.attempt import HOLE
from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import MOST_RADIUS, Font, box
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.text import words
from golf_firmware.text.score_words import against_par
from golf_firmware.ui.description import Description
from golf_firmware.ui.screen import Screen
from golf_firmware.ui.services import Services

_ACROSS = 5  # columns in each of the card's two banks
_LINES = (("Hole", theme.WHITE), ("Score", theme.INK), ("Par", theme.BACK))


class ScorecardScreen(Screen):
    name = "Scorecard"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        round_ = services.player.round
        assert round_
        self._round = round_
        self._spots = self.layout.spots("scorecard")
        self.title = words.dotted(f"Round {round_.number}", round_.rule_set.title)
        scores = round_.scores
        pars = round_.pars()
        played = len(scores)
        # Each has a text for each of the lines.
        self._columns = [
            (str(hole + 1), str(scores[hole]) if hole < played else "", str(pars[hole]))
            for hole in range(HOLES)
        ]
        self._columns.append(("All", str(sum(scores)), str(sum(pars[:played]))))
        over = against_par(sum(scores) - sum(pars[:played]))
        so_far = " in all" if round_.finished() else f" after {played}"
        aid = ", with help" if round_.helped else ""
        self._standing = self.layout.fitting(self._spots.standing, over + so_far + aid, over + aid)

    def game_to_share(self) -> tuple[int, int, RuleSet]:
        return HOLE, self._round.number, self._round.rule_set

    def prompts(self) -> Prompts:
        return (("ok", "Done" if self._round.finished() else "Play"), ("back", "Back"))

    def act(self, action: Action) -> None:
        if action != "ok":
            super().act(action)
        elif self._round.finished():
            self.services.flow.home()
        else:
            self.services.flow.resume(HOLE)

    def items(self) -> list[bytes]:
        standing = self.layout.label(self._spots.standing, self._standing, theme.GOLD)
        return [self._draw_bank(0), self._draw_bank(1), standing]

    def _draw_bank(self, bank: int) -> bytes:
        layout, spots = self.layout, self._spots
        down = bank * spots.bank_step
        x, y, width, height = spots.bank
        item = box(x, y + down, width, height, theme.WHITE, 3)
        item += box(x, y + down, width, spots.line, theme.BAR)
        if bank:
            x, y, width, height = spots.totals
            item += box(x, y, width, height, theme.CHOSEN, 3)
        for line, (name, ink) in enumerate(_LINES):
            item += layout.label(spots.name, name, ink, down)
            font_number, x, y, align = spots.value
            font = layout.fonts[font_number]
            for column in self._columns[bank * _ACROSS :][:_ACROSS]:
                _, score, par = column
                if name == "Score" and score and int(score) < int(par):
                    item += self._draw_ring(font, x, y + down, score)
                item += font.text(x, y + down, column[line], ink, align)
                x += spots.pitch
            down += spots.line
        return item

    def _draw_ring(self, font: Font, x: int, y: int, score: str) -> bytes:
        """The gold behind a score that is under par."""
        height = self._spots.line - 2
        width = max(height, font.width(score) + 4)
        top = y + (font.cap - height) // 2
        return box(x - width // 2, top, width, height, theme.GOLD, min(height // 2, MOST_RADIUS))

    def describe(self) -> Description:
        holes = []
        for hole, score, par in self._columns[:HOLES]:
            outcome = "you scored " + score if score else "is still to come"
            holes.append(f"Hole {hole} has a par of {par}, and {outcome}")
        return Description([self._standing], holes + [f"Your total is {sum(self._round.scores)}"])
