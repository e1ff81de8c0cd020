"""The bounded half of the hint search: every set of column heights, once, from the empty table up.

For each set of heights and each column, `t` is the set of stock sizes with which playing that
column wins. It has a bit for each size from 0 to 17. More stock never hurts, so `t` is all the
bits from some size up, and has only 19 possible values.

The heights are counted up as a base-6 number, with column 0 changing fastest. A *row* is one pass
over column 0, and a *plane* is one pass over columns 0 and 1.

What is worked out for a column is next needed when that column is one taller, 6**column steps
later. So a ring of that many entries holds it. In the small rings an entry is a word. In the three
large ones it is a 5-bit code, and a word holds a row's six codes, with the first in the top bits.

Nothing is written to a ring once its column is at full height. So while the slowest columns stay
unplayed, their rings stay true, and a later sweep skips those columns.
"""

from array import array

from golf_core.game.cards import COLUMNS, DEPTH, SUIT_BITS
from golf_core.game.position import DRAW, Position
from golf_core.viper import const, micropython, ptr32

_ANY_STOCK = const(0x3FFFF)
_CODE = const(9002)  # ((t * _CODE) >> 14) & 31 is the code, which differs for all 19 values

# The shared memory, in words.
_RING4 = const(0)
_RING5 = const(216)
_RING6 = const(1512)
_ROW_BIN = const(9288)  # a plane's worth, to take unwanted writes
MEMORY_WORDS = const(9294)

# The sweep's own words, `w`. The first 32 turn a code back into its set.
_BY_RANK = const(32)  # the union of `t` over columns showing a rank
_NOTHING = const(45)  # the slot of NO_RANK, which stays empty
_NO_CARD = const(46)  # where an empty column's `t` goes, never to be read
# These four are indexed by column.
_RESULT = const(48)  # its `t` at the end of the sweep
_HEIGHT = const(56)  # where the count has got to
_TOP = const(64)  # the height at which the count ends
_FROM = const(72)  # and at which it starts
# Each column and height has four words: the _BY_RANK slot of the card that shows, the stock sizes
# left by the draws that it fits on, and the slots of the two ranks that go on the next card up.
_CARDS = const(80)
_COLUMN_WORDS = const(24)
_RING1 = const(248)
_RING2 = const(254)
_RING3 = const(290)
_WORD_BIN = const(506)
_WORDS = const(542)


@micropython.viper
def _sweep(w: ptr32, h: int, memory: object, rows: int) -> bool:
    """Do about `rows` passes over column 0. True at the end of the sweep.

    It is unrolled over the columns because viper has no cheap loop or call. Only the
    first two variables get registers, which is why `h` is an argument: it holds
    whatever is hottest at each point.

    A variable's digit is its column. `r`, `f`, `a` and `b` are the column's four words in _CARDS.
    Its ring is read at `i` and written at `o`.
    """
    ring = ptr32(memory)
    any_stock = _ANY_STOCK
    top0 = w[_TOP] + 1
    top1 = w[_TOP + 1]
    t0 = t1 = t2 = t3 = t4 = t5 = t6 = 0
    while rows > 0:
        # Columns 2 to 6 stand still for a whole plane.
        h = w[_HEIGHT + 2]
        at = _CARDS + 2 * _COLUMN_WORDS + h * 4
        r2 = w[at]
        f2 = w[at + 1]
        a2 = w[at + 2]
        b2 = w[at + 3]
        i2 = _RING2
        o2 = i2 if h < w[_TOP + 2] else _WORD_BIN
        plane = h * 6  # in rows
        h = w[_HEIGHT + 3]
        at = _CARDS + 3 * _COLUMN_WORDS + h * 4
        r3 = w[at]
        f3 = w[at + 1]
        a3 = w[at + 2]
        b3 = w[at + 3]
        i3 = _RING3 + plane * 6
        o3 = i3 if h < w[_TOP + 3] else _WORD_BIN
        plane += h * 36
        h = w[_HEIGHT + 4]
        at = _CARDS + 4 * _COLUMN_WORDS + h * 4
        r4 = w[at]
        f4 = w[at + 1]
        a4 = w[at + 2]
        b4 = w[at + 3]
        i4 = _RING4 + plane
        o4 = i4 if h < w[_TOP + 4] else _ROW_BIN
        plane += h * 216
        h = w[_HEIGHT + 5]
        at = _CARDS + 5 * _COLUMN_WORDS + h * 4
        r5 = w[at]
        f5 = w[at + 1]
        a5 = w[at + 2]
        b5 = w[at + 3]
        i5 = _RING5 + plane
        o5 = i5 if h < w[_TOP + 5] else _ROW_BIN
        plane += h * 1296
        h = w[_HEIGHT + 6]
        at = _CARDS + 6 * _COLUMN_WORDS + h * 4
        r6 = w[at]
        f6 = w[at + 1]
        a6 = w[at + 2]
        b6 = w[at + 3]
        i6 = _RING6 + plane
        o6 = i6 if h < w[_TOP + 6] else _ROW_BIN
        cleared = 0 if (plane | h) else _ANY_STOCK  # the empty table is won already
        # A column's `t` is joined to what is in slot `p`. That is its rank's slot if a slower
        # column shows the same rank, and otherwise the empty slot. So no slot needs clearing
        # between two sets of heights. Here `h` has a bit for each rank seen so far.
        p5 = r5 if r5 == r6 else _NOTHING
        h = (1 << (r6 - _BY_RANK)) | (1 << (r5 - _BY_RANK))
        p4 = r4 if (h >> (r4 - _BY_RANK)) & 1 else _NOTHING
        h |= 1 << (r4 - _BY_RANK)
        p3 = r3 if (h >> (r3 - _BY_RANK)) & 1 else _NOTHING
        h |= 1 << (r3 - _BY_RANK)
        p2 = r2 if (h >> (r2 - _BY_RANK)) & 1 else _NOTHING
        shown = h | (1 << (r2 - _BY_RANK))

        row = 0
        while row <= top1:
            h = _CARDS + _COLUMN_WORDS + row * 4
            r1 = w[h]
            f1 = w[h + 1]
            a1 = w[h + 2]
            b1 = w[h + 3]
            p1 = r1 if (shown >> (r1 - _BY_RANK)) & 1 else _NOTHING
            h = row
            in4 = ring[i4 + h]
            in5 = ring[i5 + h]
            in6 = ring[i6 + h]
            out4 = out5 = out6 = 0
            shift = 25  # to the first of a word's six codes
            h *= 6
            i1 = _RING1 - h
            end = h + top0
            at = _CARDS
            ahead = 0  # column 0's ring, which has one entry
            while True:
                t3 = w[i3 + h]
                t2 = w[i2 + h]
                t1 = w[i1 + h]
                kept = h
                h = shift
                t6 = w[(in6 >> h) & 31]
                t5 = w[(in5 >> h) & 31]
                t4 = w[(in4 >> h) & 31]
                shift = h - 5
                w[r6] = t6
                w[r5] = w[p5] | t5
                w[r4] = w[p4] | t4
                w[r3] = w[p3] | t3
                w[r2] = w[p2] | t2
                w[r1] = w[p1] | t1
                t0 = ahead
                r0 = h = w[at]
                w[h] = w[h] | t0
                # Gather the stock sizes that a winning draw leaves.
                h = w[at + 1] & t0
                h |= t1 & f1
                h |= t2 & f2
                h |= t3 & f3
                h |= t4 & f4
                h |= t5 & f5
                h |= t6 & f6
                # A draw wins with every size above the least of those.
                h = (((0 - h) ^ h) & any_stock) | cleared
                cleared = 0
                ahead = w[w[at + 2]] | h | w[w[at + 3]]
                out4 = ((((w[a4] | h | w[b4]) * _CODE) >> 14) & 31) | (out4 << 5)
                out5 = ((((w[a5] | h | w[b5]) * _CODE) >> 14) & 31) | (out5 << 5)
                out6 = ((((w[a6] | h | w[b6]) * _CODE) >> 14) & 31) | (out6 << 5)
                draw = h
                h = kept
                w[i1 + h] = w[a1] | w[b1] | draw
                w[o2 + h] = w[a2] | w[b2] | draw
                w[o3 + h] = w[a3] | w[b3] | draw
                w[r0] = 0
                at += 4
                h += 1
                if not (h ^ end):  # which is quicker in viper than ==
                    break
            h = shift + 5
            ring[o4 + row] = out4 << h
            ring[o5 + row] = out5 << h
            ring[o6 + row] = out6 << h
            w[r1] = 0
            row += 1
        w[r2] = w[r3] = w[r4] = w[r5] = w[r6] = 0
        rows -= row + 1

        h = 2  # count on to the next plane
        while w[_HEIGHT + h] == w[_TOP + h]:
            w[_HEIGHT + h] = w[_FROM + h]
            h += 1
            if h == 7:
                w[_RESULT] = t0
                w[_RESULT + 1] = t1
                w[_RESULT + 2] = t2
                w[_RESULT + 3] = t3
                w[_RESULT + 4] = t4
                w[_RESULT + 5] = t5
                w[_RESULT + 6] = t6
                return True
        w[_HEIGHT + h] += 1
    return False


class Sweep:
    def __init__(self, memory: "array[int]") -> None:
        self._memory = memory
        self._words = array("I", bytes(4 * _WORDS))
        self._swept = b""  # the heights that the rings are true for
        # The last sixth of ring 6 is needed only while column 5 is at its full height.
        self.uses_the_end = False

    def forget(self) -> None:
        """The rings are of another deal, or their memory has been used for something else."""
        self._swept = b""
        self.uses_the_end = False

    def _first_kept(self, heights: bytes) -> int:
        """The first of the slow columns whose rings still hold for these heights."""
        swept = self._swept
        if not swept or any(heights[c] > swept[c] for c in range(COLUMNS)):
            return COLUMNS
        column = COLUMNS
        while column > 2 and heights[column - 1] == swept[column - 1]:
            column -= 1
        return column

    def size(self, heights: bytes) -> int:
        """How many sets of heights a sweep would visit."""
        size = 1
        for column in range(self._first_kept(heights)):
            size *= heights[column] + 1
        return size

    def start(self, position: Position, heights: bytes) -> None:
        w = self._words
        if not self._swept:
            self._load(position)
        kept = self._first_kept(heights)
        for column in range(COLUMNS):
            w[_TOP + column] = heights[column]
            first = heights[column] if column >= kept else 0
            w[_HEIGHT + column] = w[_FROM + column] = first
        self._swept = b""  # until this sweep ends
        self.uses_the_end = heights[5] == DEPTH

    def _load(self, position: Position) -> None:
        w = self._words
        rule_set = position.rule_set
        for size in range(18):
            sizes = (_ANY_STOCK >> size) << size
            w[((sizes * _CODE) >> 14) & 31] = sizes
        draws = [0] * 14  # by rank: the stock sizes left by the draws that it fits on
        for left, card in enumerate(position.places[DRAW]):
            rank = card >> SUIT_BITS
            draws[rule_set.above[rank]] |= 1 << left
            draws[rule_set.below[rank]] |= 1 << left
        for column in range(COLUMNS):
            at = _CARDS + column * _COLUMN_WORDS
            w[at] = _NO_CARD
            w[at + 1] = 0
            for card in position.places[column]:
                rank = card >> SUIT_BITS
                w[at + 2] = _BY_RANK + rule_set.above[rank]
                w[at + 3] = _BY_RANK + rule_set.below[rank]
                at += 4
                w[at] = _BY_RANK + rank
                w[at + 1] = draws[rank]

    def advance(self, rows: int) -> bool:
        """Work on; True when the sweep has ended."""
        if not _sweep(self._words, 0, self._memory, rows):
            return False
        self._swept = bytes(self._words[_TOP + column] for column in range(COLUMNS))
        return True

    def winning_place(self, position: Position, heights: bytes, pile: int | None) -> int:
        """After a sweep: the tallest column that wins, else DRAW if that wins, else -1."""
        best = -1
        draw_wins = False
        stock = heights[DRAW]
        for column in range(COLUMNS):
            height = heights[column]
            if height:
                wins = self._words[_RESULT + column]
                fits = position.rule_set.fits(position.places[column][height - 1], pile)
                if fits and (wins >> stock) & 1 and (best < 0 or height > heights[best]):
                    best = column
                draws = self._words[_CARDS + column * _COLUMN_WORDS + height * 4 + 1]
                still_to_come = (1 << stock) - 1
                if wins & draws & still_to_come:
                    draw_wins = True
        return DRAW if best < 0 and draw_wins else best
