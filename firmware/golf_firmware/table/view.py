"""The picture of a game. Each part is made again only when what it shows has changed."""

from golf_core.game.cards import COLUMNS, TABLE_CARDS, rank_of
from golf_core.game.position import DRAW, MOVES, Game
from golf_firmware.gfx import theme
from golf_firmware.gfx.layout import Layout
from golf_firmware.gfx.shapes import box, is_inside, moved
from golf_firmware.table.card_faces import FITS, REFUSED, UNDER_CURSOR, CardFaces

# The items, in painting order. Before these, each column has two: its covered cards, and then its
# exposed one.
_STOCK = 14
_STOCK_MARK = 15
_PILE = 16
_FAIRWAY = 17
_CARDS_LEFT = 18
_BALL = 19
_DAILY_SIGN = 20
_LIVE_SIGN = 21
_LINE = 22
MOTION = 23  # whatever is in the air


class TableView:
    def __init__(self, layout: Layout, game: Game, par: str, four_colours: bool) -> None:
        """With no `par`, the place of the score and the fairway is left free."""
        self._layout = layout
        self.game = game
        self.spots = spots = layout.table
        self.step = spots.step  # between cards. Change it only before the first picture.
        self.shade = theme.SHADE  # of an empty place. Likewise.
        self.faces = CardFaces(layout, four_colours)
        self.items = [b""] * (MOTION + 1)
        # What each part was last made from: by place for the columns and the stock, else by item.
        self._made_from: list[object] = [None] * MOTION
        if par:
            self.items[_FAIRWAY] = spots.fairway + layout.label(spots.par, "Par " + par, theme.PALE)

    def _changed(self, part: int, state: object) -> bool:
        if self._made_from[part] == state:
            return False
        self._made_from[part] = state
        return True

    def spot(self, place: int, height: int) -> tuple[int, int]:
        """Where the card lies that is exposed when a place is this high."""
        spots = self.spots
        if place == DRAW:
            return spots.stock[0], spots.stock[1]
        x, y, _, _ = spots.card
        across, down = self.step
        return x + place * across, y + (height - 1) * down

    def place_at(self, x: int, y: int) -> int:
        """The column or the stock that a tap means, or -1."""
        if is_inside(x, y, self.spots.stock_zone):
            return DRAW
        left, _, width, _ = columns = self.spots.columns
        return (x - left) * COLUMNS // width if is_inside(x, y, columns) else -1

    def is_on_daily_sign(self, x: int, y: int) -> bool:
        return bool(self._made_from[_DAILY_SIGN]) and is_inside(x, y, self.spots.daily_zone)

    def _hollow(self, x: int, y: int, width: int, height: int) -> bytes:
        return box(x, y, width, height, self.shade, 3)

    def cards(self, heights: bytearray, legal: str, cursor: int, refused: bool = False) -> None:
        """The columns and the stock. `cursor` is a place, or -1."""
        made_from = self._made_from
        looks = [0] * (DRAW + 1)
        for move in legal:
            looks[MOVES.find(move)] = FITS
        if cursor >= 0:
            looks[cursor] = REFUSED if refused else looks[cursor] + UNDER_CURSOR
        for place in range(DRAW + 1):
            # This is `_changed` written out, since it comes between a press and its first pixels.
            state = (heights[place] << 3) | looks[place]
            if made_from[place] != state:
                made_from[place] = state
                if place == DRAW:
                    self._stock(heights[place], looks[place])
                else:
                    self._column(place, heights[place], looks[place])

    def _stock(self, count: int, look: int) -> None:
        spots = self.spots
        number = self._layout.label(spots.count, str(count), theme.WHITE if count else theme.FADED)
        self.items[_STOCK] = (spots.back if count else self._hollow(*spots.stock)) + number
        self.items[_STOCK_MARK] = spots.stock_marks[look // UNDER_CURSOR]

    def _column(self, column: int, height: int, look: int) -> None:
        items = self.items
        spots = self.spots
        x, top, width, card_height = spots.card
        across, down = self.step
        x += column * across
        if not height:
            items[column * 2] = b""
            items[column * 2 + 1] = self._hollow(x, top, width, card_height)
            return
        cards = self.game.places[column]
        under = height - 1
        covered = items[column * 2]
        size = under * len(spots.covered)
        if len(covered) > size:
            items[column * 2] = covered[:size]
        elif len(covered) < size:
            items[column * 2] = self.faces.row(spots.covered, cards[:under], x, top, 0, down)
        y = top + under * down
        items[column * 2 + 1] = self.faces.row(spots.exposed[look], cards[under:height], x, y)

    def pile(self, hidden: int = 0) -> None:
        """Its last few cards, leaving out the `hidden` ones on top, which have yet to land."""
        spots = self.spots
        depth, across, drop = spots.fan
        cards = self.game.piled(hidden + 1 + depth)[hidden:]
        if not self._changed(_PILE, cards):
            return
        if not cards:
            self.items[_PILE] = self._hollow(*spots.pile)
            return
        x, y, _, _ = spots.pile
        under = bytes(cards[:0:-1])  # from the lowest up
        fan = self.faces.row(spots.fanned, under, x - len(under) * across, y + drop, across)
        self.items[_PILE] = fan + self.faces.large(cards[0], x, y)

    def progress(self, run: int, hop: int = 0) -> None:
        """The cards left, and the ball on its way to the flag, with this run's trail behind it."""
        spots = self.spots
        cards_left = self.game.cards_left
        if self._changed(_CARDS_LEFT, cards_left):
            self.items[_CARDS_LEFT] = self._layout.label(spots.left, str(cards_left), theme.WHITE)
        if self._changed(_BALL, (cards_left, run, hop)):
            cup, y, length = spots.shot
            ball_x = cup - cards_left * length // TABLE_CARDS
            trail_x = cup - (cards_left + run) * length // TABLE_CARDS
            item = box(trail_x, y - 1, ball_x - trail_x, 2, theme.GOLD)
            if cards_left:
                item += moved(spots.ball, ball_x, y - hop)
            self.items[_BALL] = item

    def signs(self, live: str, daily: str) -> None:
        """Whether the game can be won, and whether a daily waits. Some panels have room for one."""
        spots = self.spots
        if live and spots.one_sign:
            daily = ""
        if self._changed(_DAILY_SIGN, daily):
            self.items[_DAILY_SIGN] = spots.daily_signs[spots.daily.index(daily)]
        if self._changed(_LIVE_SIGN, live):
            colour = theme.WARNING if live.endswith("Lost") else theme.PALE
            self.items[_LIVE_SIGN] = self._layout.label(spots.sign, live, colour)

    def message(self, text: str, colour: int) -> None:
        """On the line under the columns. White is for a tip, which is longer and smaller."""
        if self._changed(_LINE, (text, colour)):
            spot = self.spots.tip if colour == theme.WHITE else self.spots.message
            self.items[_LINE] = self._layout.label(spot, text, colour)

    def open_stock(self) -> None:
        """On that line instead: the cards to come, with the next one in gold."""
        if self._changed(_LINE, self.game.heights[DRAW]):
            label = self._layout.label
            spot = self.spots.order
            ranks = "".join([chr(rank_of(card)) for card in self.game.stock])
            self.items[_LINE] = (
                label(spot, theme.BLANK_CARD * len(ranks), theme.WHITE)
                + label(spot, theme.BLANK_CARD, theme.GOLD)
                + label(spot, ranks, theme.INK)
            )
