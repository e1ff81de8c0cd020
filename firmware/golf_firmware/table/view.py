"""The picture of a game. Each part is made again only when what it shows has changed."""

from golf_core.game.cards import TABLE_CARDS, rank_of
from golf_core.game.position import DRAW, MOVES, Game
from golf_firmware.gfx import theme
from golf_firmware.gfx.layout import Layout
from golf_firmware.gfx.shapes import box, moved
from golf_firmware.table.card_faces import FITS, REFUSED, UNDER_CURSOR, CardFaces

# Items, in painting order. Before these, each column has its covered cards and its exposed one.
_STOCK, _FRAME, _PILE, _FIXED, _LEFT, _BALL, _DAILY, _SIGN, _LINE, MOTION = range(14, 24)


class TableView:
    def __init__(self, layout: Layout, game: Game, par: str, four_colours: bool) -> None:
        """With no `par`, the place of the score and the fairway is left free."""
        self._layout, self.game = layout, game
        self.spots = spots = layout.table
        self.faces = CardFaces(layout, four_colours)
        self.items = [b""] * (MOTION + 1)
        self._shown: list[object] = [()] * MOTION
        if par:
            self.items[_FIXED] = spots.fairway + layout.label(spots.par, "Par " + par, theme.PALE)

    def _changed(self, part: int, state: object) -> bool:
        if self._shown[part] == state:
            return False
        self._shown[part] = state
        return True

    def spot(self, place: int, height: int) -> tuple[int, int]:
        """Where the card lies that is exposed when a place is this high."""
        spots = self.spots
        if place == DRAW:
            return spots.stock[0], spots.stock[1]
        return spots.card[0] + place * spots.step[0], spots.card[1] + (height - 1) * spots.step[1]

    def place_at(self, x: int, y: int) -> int:
        """The column or the stock that a tap means, or -1."""
        spots = self.spots
        for place, (left, top, width, height) in ((DRAW, spots.stock_zone), (0, spots.columns)):
            if 0 <= x - left < width and 0 <= y - top < height:
                return place or (x - left) * DRAW // width
        return -1

    def cards(self, heights: bytearray, legal: str, cursor: int, refused: bool = False) -> None:
        """The columns and the stock."""
        shown, looks = self._shown, bytearray(DRAW + 1)
        for move in legal:
            looks[MOVES.find(move)] = FITS
        if cursor >= 0:
            looks[cursor] = REFUSED if refused else looks[cursor] + UNDER_CURSOR
        for place in range(DRAW + 1):
            state = heights[place] << 3 | looks[place]
            if shown[place] != state:
                shown[place] = state
                if place == DRAW:
                    self._stock(heights[place], looks[place])
                else:
                    self._column(place, heights[place], looks[place])

    def _stock(self, count: int, look: int) -> None:
        spots = self.spots
        number = self._layout.label(spots.count, str(count), theme.WHITE if count else theme.FADED)
        self.items[_STOCK] = spots.backs[count > 0] + number
        self.items[_FRAME] = spots.stock_marks[look >> 1]

    def _column(self, place: int, height: int, look: int) -> None:
        items, spots, cards = self.items, self.spots, self.game.places[place]
        x, y = self.spot(place, height or 1)
        if not height:
            items[place * 2], items[place * 2 + 1] = b"", moved(spots.hollow, x, y)
            return
        under = height - 1
        if len(items[place * 2]) != under * len(spots.covered):
            items[place * 2] = self.faces.row(
                spots.covered, cards[:under], x, spots.card[1], 0, spots.step[1]
            )
        items[place * 2 + 1] = self.faces.row(spots.exposed[look], cards[under:height], x, y)

    def pile(self, hidden: int = 0) -> None:
        """Its last few cards, but for those that have yet to land."""
        spots = self.spots
        depth, step, down = spots.fan
        cards = self.game.piled(depth + 1 + hidden)[hidden:]
        if self._changed(_PILE, cards):
            x, y, _, _ = spots.pile
            fan = bytes(cards[:0:-1])
            item = self.faces.row(spots.fanned, fan, x - len(fan) * step, y + down, step)
            self.items[_PILE] = item + (
                self.faces.large(cards[0], x, y) if cards else spots.no_pile
            )

    def progress(self, run: int, hop: int = 0) -> None:
        """The cards left, and the ball on its way to the flag, with this run's trail behind it."""
        layout, spots, left = self._layout, self.spots, self.game.cards_left
        if self._changed(_LEFT, left):
            self.items[_LEFT] = layout.label(spots.left, str(left), theme.WHITE)
        if self._changed(_BALL, (left, run, hop)):
            cup, y, length = spots.shot
            x, start = cup - left * length // TABLE_CARDS, (left + run) * length // TABLE_CARDS
            trail = box(cup - start, y - 1, x - cup + start, 2, theme.GOLD)
            self.items[_BALL] = trail + moved(spots.ball, x, y - hop) if left else trail

    def signs(self, live: str, daily: str) -> None:
        layout, spots = self._layout, self.spots
        daily = "" if live and spots.one_sign else daily
        if self._changed(_DAILY, daily):
            self.items[_DAILY] = layout.label(spots.daily_sign, daily, theme.GOLD)
        if self._changed(_SIGN, live):
            colour = theme.WARNING if live.endswith("Lost") else theme.PALE
            self.items[_SIGN] = layout.label(spots.sign, live, colour)

    def message(self, text: str, colour: int) -> None:
        """On the line under the columns. White is for a tip, which is longer and smaller."""
        if self._changed(_LINE, (text, colour)):
            spot = self.spots.tip if colour == theme.WHITE else self.spots.message
            self.items[_LINE] = self._layout.label(spot, text, colour)

    def open_stock(self) -> None:
        """On that line instead: the cards to come, with the next one in gold."""
        if self._changed(_LINE, self.game.heights[DRAW]):
            label, spot = self._layout.label, self.spots.order
            ranks = "".join([chr(rank_of(card)) for card in self.game.stock])
            self.items[_LINE] = (
                label(spot, theme.BLANK_CARD * len(ranks), theme.WHITE)
                + label(spot, theme.BLANK_CARD, theme.GOLD)
                + label(spot, ranks, theme.INK)
            )
