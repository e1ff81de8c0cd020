"""Works a rig by taps alone, finding what to tap by reading the screen."""

from golf_core.game.position import DRAW, MOVES
from support.shapes_on_screen import is_on_a_card, shapes


class Finger:
    def __init__(self, rig):
        self.rig = rig

    def at(self, x, y):
        self.rig.sim.post((x, y))

    def find(self, words):
        return [s for s in shapes(self.rig.app) if words in s.text.replace(":", ",").split(", ")]

    def on(self, *labels):
        """The last text that has these words; with "Hint, hold: Menu", the half that has them."""
        for words in labels:
            shape = self.find(words)[-1]
            share = (shape.text.rindex(words) + len(words) / 2) / len(shape.text)
            self.at(shape.x + int(shape.width * share), shape.y + shape.height // 2)

    def row(self, *labels):
        """Turning the page until it shows."""
        layout = self.rig.services.layout
        for label in labels:
            for _ in range(6):
                rows = [s for s in self.find(label) if layout.top <= s.y < layout.bottom - 4]
                if rows:
                    break
                self.on("Down")
            self.at(rows[0].x + 3, rows[0].y + 5)

    def play(self, moves):
        for move in moves:
            place, spots = MOVES.index(move), self.rig.services.layout.table
            if place == DRAW:
                self.at(spots.count[1], spots.count[2])
            else:
                tops = [s for s in shapes(self.rig.app) if is_on_a_card(self.rig.app, s)]
                x = spots.card[0] + place * spots.step[0]
                card = [s for s in tops if x <= s.x < x + spots.card[2]][0]
                self.at(card.x + 5, card.y + 5)
