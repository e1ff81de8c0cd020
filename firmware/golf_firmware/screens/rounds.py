"""Rounds of nine: starting one, and its scorecard."""

from golf_core import table
from golf_core.records import HOLE
from golf_core.schedule import HOLES, LAST_ROUND
from golf_firmware import theme, words
from golf_firmware.screens import Prompts, Screen, deals
from golf_firmware.screens.choices import Choices
from golf_firmware.shapes import CENTRE, box

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf_firmware.app import App
    from golf_firmware.screens.choices import Row


class Rounds(Choices):
    title = "Round of nine"

    def make_rows(self) -> "list[Row]":
        app = self.app
        card, hole = app.player.round, app.player.slots[HOLE]
        rows: list[Row] = []
        if hole:
            rows.append(("Carry on", f"Hole {hole.tag + 1}", lambda: deals.resume(app, HOLE)))
        rows.append(("New round", app.player.rules.title, self._any))
        rows.append(("Round number", "", self._number))
        if card:
            rows.append(("Scorecard", f"#{card.number}", lambda: app.push(Scorecard(app))))
        return rows

    def _any(self) -> None:
        deals.new_round(self.app, (self.app.random() >> 8) % LAST_ROUND + 1)

    def _number(self) -> None:
        from golf_firmware.screens.number import RoundNumber

        self.app.push(RoundNumber(self.app))


class Scorecard(Screen):
    """Holes 1 to 5, then 6 to 9 and the totals of the holes played."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        card = app.player.round
        assert card
        self._card = card
        self.title = words.dotted(f"Round {card.number}", card.rules.title)
        pars = [table.look_up(deal, card.rules)[0] or 0 for deal in card.deals]
        played = len(card.scores)
        self.columns = [
            (str(hole + 1), str(card.scores[hole]) if hole < played else "", str(pars[hole]))
            for hole in range(HOLES)
        ]
        self.columns.append(("All", str(sum(card.scores)), str(sum(pars[:played]))))
        over = sum(card.scores) - sum(pars[:played])
        self._standing = f"{over} over par" if over else "Level par"
        self._standing += " in all" if card.finished() else f" after {played}"
        self._standing += ", with help" if card.helped else ""

    def prompts(self) -> Prompts:
        return (("ok", "Done" if self._card.finished() else "Play"), ("back", "Back"))

    def act(self, action: str) -> None:
        if action != "ok":
            super().act(action)
        elif self._card.finished():
            self.app.home()
        else:
            deals.resume(self.app, HOLE)

    def items(self) -> list[bytes]:
        layout = self.layout
        font = layout.small if layout.short else layout.body
        row, gap = (14, 3) if layout.short else (26, 8)
        pitch = (layout.width - 56) // 5
        drop = (row - font.cap) // 2
        items = []
        y = layout.top + gap
        for bank in (0, 5):
            item = box(3, y, layout.width - 6, row * 3, theme.WHITE, 3)
            item += box(3, y, layout.width - 6, row, theme.BAR)
            if bank:
                item += box(
                    51 + 4 * pitch, y + row, layout.width - 54 - 4 * pitch, row * 2, theme.CHOSEN, 3
                )
            inks = (theme.WHITE, theme.INK, theme.BACK)
            for line, label in enumerate(("Hole", "Score", "Par")):
                top = y + line * row + drop
                item += layout.small.text(7, top + font.cap - layout.small.cap, label, inks[line])
                for n, column in enumerate(self.columns[bank : bank + 5]):
                    item += font.text(
                        52 + n * pitch + pitch // 2, top, column[line], inks[line], CENTRE
                    )
            items.append(item)
            y += row * 3 + gap
        return items + [
            layout.small.text(layout.width // 2, y + gap // 4, self._standing, theme.GOLD, CENTRE)
        ]
