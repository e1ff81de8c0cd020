"""The picture of a game. Each part is made again only when what it shows has changed."""

from golf_core.game import DRAW, Game
from golf_firmware import theme, words
from golf_firmware.cards import COVERED_BYTES, Deck
from golf_firmware.layout import Layout
from golf_firmware.shapes import CENTRE, RIGHT, box

# Items, in painting order. Each column has two: its covered cards and its exposed one.
_STOCK, _FRAME, _PILE, _SCORE, _FIXED, _RUN, _SIGN, _MESSAGE, _FLIGHT = range(14, 23)
_SHOWN_RUN = 3
_LONG_RUN = 6


class TableView:
    def __init__(self, layout: Layout, game: Game, par: str, four_colours: bool) -> None:
        self._layout, self._game = layout, game
        self.deck = Deck(layout, four_colours)
        self.items = [b""] * (_FLIGHT + 1)
        self._shown: list[object] = [()] * (_FLIGHT + 1)
        self._font = layout.small if layout.short else layout.body
        self._step = 12 if layout.short else 19
        left, top, right = layout.facts
        fixed = self._font.text(left, top, "Score", theme.PALE)
        fixed += self._font.text(left, top + self._step, "Par", theme.PALE)
        fixed += self._font.text(right, top + self._step, par, theme.WHITE, RIGHT)
        if layout.short:
            fixed += layout.small.text(left, top + 23, f"#{game.deal}", theme.PALE)
        self.items[_FIXED] = fixed

    def _changed(self, part: int, state: object) -> bool:
        if self._shown[part] == state:
            return False
        self._shown[part] = state
        return True

    def spot(self, place: int, height: int) -> tuple[int, int]:
        """Where the card lies that is exposed when a place is this high."""
        layout = self._layout
        if place == DRAW:
            return layout.stock[0], layout.stock[1]
        return layout.table[0] + place * layout.step[0], layout.table[1] + (
            height - 1
        ) * layout.step[1]

    def cards(self, cursor: int, mark: str) -> None:
        """The columns and the stock, with `mark` on the place under the cursor."""
        shown = self._shown
        for place, height in enumerate(self._game.heights):
            state = (height, mark) if place == cursor else height
            if shown[place] != state:
                shown[place] = state
                if place == DRAW:
                    self.items[_STOCK] = self.deck.stock(height, mark if place == cursor else "")
                    self.items[_FRAME] = self.deck.stock_frame() if place == cursor else b""
                else:
                    self._column(place, height, mark if place == cursor else "")

    def _column(self, place: int, height: int, mark: str) -> None:
        items, deck, cards = self.items, self.deck, self._game.places[place]
        x, y = self.spot(place, height or 1)
        if not height:
            width, tall = self._layout.card_size
            items[place * 2], items[place * 2 + 1] = b"", box(x, y, width, tall, theme.SHADE, 2)
            return
        # Covered cards all take the same room in an item, so a play only has to cut one off.
        covered = items[place * 2][: (height - 1) * COVERED_BYTES]
        for depth in range(len(covered) // COVERED_BYTES, height - 1):
            covered += deck.covered(
                cards[depth], x, y - (height - 1 - depth) * self._layout.step[1]
            )
        items[place * 2], items[place * 2 + 1] = (
            covered,
            deck.exposed(cards[height - 1], x, y, mark),
        )

    def pile(self, card: int | None) -> None:
        if self._changed(_PILE, card):
            self.items[_PILE] = self.deck.pile(card)

    def facts(self, sign: str) -> None:
        """The score, the run, and the live sign."""
        layout, items = self._layout, self.items
        left, top, right = layout.facts
        score, run = self._game.score(), self._game.run()
        if self._changed(_SCORE, score):
            items[_SCORE] = self._font.text(right, top, str(score), theme.WHITE, RIGHT)
        if self._changed(_RUN, run if run >= _SHOWN_RUN else 0):
            colour = theme.GOLD if run >= _LONG_RUN else theme.WHITE
            label = f"Run {run}" if run >= _SHOWN_RUN else ""
            items[_RUN] = layout.small.text(left, top + (35 if layout.short else 39), label, colour)
        if self._changed(_SIGN, sign):
            colour = theme.WARNING if sign.endswith("Lost") else theme.PALE
            y = top + (47 if layout.short else 39)
            items[_SIGN] = layout.small.text(right + 1, y, sign, colour, RIGHT)

    def message(self, text: str, colour: int, quiet: bool) -> None:
        """The line between the table and the pile, on panels that have one."""
        if self._changed(_MESSAGE, (text, colour)):
            layout = self._layout
            font, drop = (layout.small, 2) if quiet else (layout.body, 0)
            y = layout.message_y + drop
            self.items[_MESSAGE] = font.text(layout.width // 2, y, text, colour, CENTRE)

    def stock_order(self) -> str:
        """The ranks to come, spaced out as far as there is room."""
        ranks = [theme.TEN if c >> 2 == 9 else words.RANKS[c >> 2] for c in self._game.stock]
        room = 156 if self._layout.short else self._layout.width - 4
        gap = (room - self._layout.small.width("".join(ranks))) // len(ranks)
        if gap < 3:  # then groups of four read better
            ranks = ["".join(ranks[n : n + 4]) for n in range(0, len(ranks), 4)]
            gap = (room - self._layout.small.width("".join(ranks))) // max(1, len(ranks) - 1)
        return (theme.THIN * min(gap, 6)).join(ranks)

    def flight(self, card: int | None, start: tuple[int, int] = (0, 0), way: int = 0) -> None:
        """A card that is `way` 256ths of the way to the pile, or none."""
        if card is None:
            self.items[_FLIGHT] = b""
            return
        layout = self._layout
        end_x = layout.pile[0] + (layout.pile[2] - layout.card_size[0]) // 2
        end_y = layout.pile[1] + (layout.pile[3] - layout.card_size[1]) // 2
        x = start[0] + ((end_x - start[0]) * way >> 8)
        y = start[1] + ((end_y - start[1]) * way >> 8)
        self.items[_FLIGHT] = self.deck.exposed(card, x, y)
