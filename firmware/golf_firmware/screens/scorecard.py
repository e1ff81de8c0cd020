"""A round's scorecard: holes 1 to 5, then 6 to 9 and the totals of the holes played."""

from golf_core.deals.schedule import HOLES
from golf_core.progress.attempt import HOLE
from golf_core.progress.player import Player
from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import MOST_RADIUS, box
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.text import words
from golf_firmware.text.score_words import against_par
from golf_firmware.ui.dealer import Dealer
from golf_firmware.ui.screen import Nav, Screen

_ACROSS = 5


class ScorecardScreen(Screen):
    needs = ("player", "dealer")

    def __init__(self, nav: Nav, player: Player, dealer: Dealer) -> None:
        super().__init__(nav)
        round_ = player.round
        assert round_
        self._dealer, self._finished = dealer, round_.finished()
        self._spots = self.layout.spots("scorecard")
        self.title = words.dotted(f"Round {round_.number}", round_.rule_set.title)
        pars = round_.pars()
        scores, played = round_.scores, len(round_.scores)
        self._columns = [
            (str(hole + 1), str(scores[hole]) if hole < played else "", str(pars[hole]))
            for hole in range(HOLES)
        ]
        self._columns.append(("All", str(sum(scores)), str(sum(pars[:played]))))
        over, aid = against_par(sum(scores) - sum(pars[:played])), ", with help" * round_.helped
        so_far = " in all" if self._finished else f" after {played}"
        self._standing = self.layout.fitting(self._spots.standing, over + so_far + aid, over + aid)

    def prompts(self) -> Prompts:
        return (("ok", "Done" if self._finished else "Play"), ("back", "Back"))

    def act(self, action: Action) -> None:
        if action != "ok":
            super().act(action)
        elif self._finished:
            self._dealer.home()
        else:
            self._dealer.resume(HOLE)

    def items(self) -> list[bytes]:
        standing = self.layout.label(self._spots.standing, self._standing, theme.GOLD)
        return [self._draw_bank(0), self._draw_bank(1), standing]

    def _draw_bank(self, bank: int) -> bytes:
        layout, spots = self.layout, self._spots
        down, row = bank * spots.bank_step, spots.line
        x, y, width, height = spots.bank
        item = box(x, y + down, width, height, theme.WHITE, 3)
        item += box(x, y + down, width, row, theme.BAR)
        if bank:
            x, y, width, height = spots.totals
            item += box(x, y, width, height, theme.CHOSEN, 3)
        inks = (theme.WHITE, theme.INK, theme.BACK)
        for line, name in enumerate(("Hole", "Score", "Par")):
            item += layout.label(spots.name, name, inks[line], down)
            font, x, y, align = spots.value
            for column in self._columns[bank * _ACROSS :][:_ACROSS]:
                if line == 1 and column[1] and int(column[1]) < int(column[2]):  # under par
                    size, cap = row - 2, layout.fonts[font].cap
                    width = max(size, layout.fonts[font].width(column[1]) + 4)
                    top = y + down + (cap - size) // 2
                    item += box(
                        x - width // 2, top, width, size, theme.GOLD, min(size // 2, MOST_RADIUS)
                    )
                item += layout.fonts[font].text(x, y + down, column[line], inks[line], align)
                x += spots.pitch
            down += row
        return item
