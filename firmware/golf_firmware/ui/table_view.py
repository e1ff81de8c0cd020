"""The picture of a game. Each part is made again only when what it shows has changed."""

from golf_core.game.cards import rank_of
from golf_core.game.position import DRAW, Game
from golf_firmware.gfx.shapes import box
from golf_firmware.ui import theme, words
from golf_firmware.ui.card_faces import COVERED_BYTES, CardFaces
from golf_firmware.ui.layout import Layout

# Items, in painting order. Each column has two: its covered cards and its exposed one.
_STOCK, _FRAME, _PILE, _SCORE, _FIXED, _RUN, _SIGN, _MESSAGE, _FLIGHT = range(14, 23)
_SHOWN_RUN = 3
_LONG_RUN = 6


class TableView:
    def __init__(self, layout: Layout, game: Game, par: str, four_colours: bool) -> None:
        """With no `par`, the place of the score and the par is left free."""
        self._layout, self._game = layout, game
        self._spots = spots = layout.table
        self._faces = CardFaces(layout, four_colours)
        self.items = [b""] * (_FLIGHT + 1)
        self._shown: list[object] = [()] * (_FLIGHT + 1)
        fixed = layout.label(spots.name, "Score", theme.PALE)
        fixed += layout.label(spots.name, "Par", theme.PALE, spots.line)
        fixed += layout.label(spots.value, par, theme.WHITE, spots.line)
        if spots.deal:
            fixed += layout.label(spots.deal, f"#{game.deal}", theme.PALE)
        self.items[_FIXED] = fixed if par else b""

    def _changed(self, part: int, state: object) -> bool:
        if self._shown[part] == state:
            return False
        self._shown[part] = state
        return True

    def spot(self, place: int, height: int) -> tuple[int, int]:
        """Where the card lies that is exposed when a place is this high."""
        spots = self._spots
        if place == DRAW:
            return spots.stock[0], spots.stock[1]
        return spots.card[0] + place * spots.step[0], spots.card[1] + (height - 1) * spots.step[1]

    def place_at(self, x: int, y: int) -> int:
        """The column or the stock that a tap means, or -1."""
        spots = self._spots
        for place, (left, top, width, height) in ((DRAW, spots.stock_zone), (0, spots.columns)):
            if 0 <= x - left < width and 0 <= y - top < height:
                return place or (x - left) * DRAW // width
        return -1

    def cards(self, cursor: int, mark: str) -> None:
        """The columns and the stock, with `mark` on the place under the cursor."""
        shown = self._shown
        for place, height in enumerate(self._game.heights):
            state = (height, mark) if place == cursor else height
            if shown[place] != state:
                shown[place] = state
                if place == DRAW:
                    self.items[_STOCK] = self._faces.stock(height, mark if place == cursor else "")
                    self.items[_FRAME] = self._faces.stock_frame() if place == cursor else b""
                else:
                    self._column(place, height, mark if place == cursor else "")

    def _column(self, place: int, height: int, mark: str) -> None:
        items, faces, cards = self.items, self._faces, self._game.places[place]
        x, y = self.spot(place, height or 1)
        if not height:
            width, tall = self._spots.card[2:]
            items[place * 2], items[place * 2 + 1] = b"", box(x, y, width, tall, theme.SHADE, 2)
            return
        # Covered cards all take the same room in an item, so a play only has to cut one off.
        covered = items[place * 2][: (height - 1) * COVERED_BYTES]
        for depth in range(len(covered) // COVERED_BYTES, height - 1):
            covered += faces.covered(
                cards[depth], x, y - (height - 1 - depth) * self._spots.step[1]
            )
        items[place * 2], items[place * 2 + 1] = (
            covered,
            faces.exposed(cards[height - 1], x, y, mark),
        )

    def pile(self, card: int | None) -> None:
        if self._changed(_PILE, card):
            self.items[_PILE] = self._faces.pile(card)

    def facts(self, sign: str, daily: str) -> None:
        """The score, the run, and the live sign. Word of a daily takes whichever place is free."""
        layout, spots, items = self._layout, self._spots, self.items
        score, run = self._game.score(), self._game.run()
        if self._changed(_SCORE, score):
            items[_SCORE] = layout.label(spots.value, str(score), theme.WHITE)
        text = f"Run {run}" if run >= _SHOWN_RUN else daily if sign else ""
        if self._changed(_RUN, text):
            colour = theme.WHITE if _SHOWN_RUN <= run < _LONG_RUN else theme.GOLD
            items[_RUN] = layout.label(spots.run, text, colour)
        if self._changed(_SIGN, sign or daily):
            colour = theme.WARNING if sign.endswith("Lost") else theme.PALE if sign else theme.GOLD
            items[_SIGN] = layout.label(spots.sign, sign or daily, colour)

    def message(self, text: str, colour: int, quiet: bool) -> None:
        """The line between the table and the pile, in layouts that have one."""
        if self._changed(_MESSAGE, (text, colour)):
            spot = self._spots.status if quiet else self._spots.message
            self.items[_MESSAGE] = self._layout.label(spot, text, colour)

    def stock_order(self) -> str:
        """The ranks to come, spaced out as far as there is room."""
        ranks = [words.RANK_WORDS[rank_of(card)] for card in self._game.stock]
        ranks = [theme.TEN if rank == "10" else rank for rank in ranks]
        room = self._spots.order_width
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
        pile, size = self._spots.pile, self._spots.card
        end_x = pile[0] + (pile[2] - size[2]) // 2
        end_y = pile[1] + (pile[3] - size[3]) // 2
        x = start[0] + ((end_x - start[0]) * way >> 8)
        y = start[1] + ((end_y - start[1]) * way >> 8)
        self.items[_FLIGHT] = self._faces.exposed(card, x, y)
