"""The bounded half of the hint search: every set of column heights, once, from the empty table up.

For each set of heights and each column, `t` is the set of stock sizes (bits 0 to 17)
with which playing that column wins. More stock never hurts, so a set is all the bits
from some size up: one of 19 values.

Heights are visited as a base-6 counter, column 0 fastest. What is worked out for a
column is next needed when that column is one taller, 6**column steps later, so a ring
of that many entries holds it. The small rings hold a set in a word. The three large
ones hold a 5-bit code for each set: a word for each row of six, column 0's height 0 on top.

Nothing is written to a ring once its column is at full height. So while the slowest
columns stay unplayed their rings stay true, and a later sweep skips those columns.
"""

from array import array

from golf_core.game.cards import COLUMNS, DEPTH
from golf_core.game.position import DRAW, Position
from golf_core.viper import const, micropython, ptr32

_ANY_STOCK = const(0x3FFFF)
_CODE = const(9002)  # set * _CODE >> 14 & 31 differs for all 19 sets

# The shared memory, in words.
_RING4 = const(0)
_RING5 = const(216)
_RING6 = const(1512)
_ROW_BIN = const(9288)  # a plane's worth, to take unwanted writes
MEMORY_WORDS = const(9294)

# The sweep's own words. The first 32 turn a code back into its set.
_BY_RANK = const(32)  # the union of `t` over columns showing a rank
_NOTHING = const(45)  # the slot of NO_RANK, which stays empty
_NO_CARD = const(46)  # where an empty column's `t` goes, never to be read
_RESULT = const(48)
_HEIGHT = const(56)
_TOP = const(64)
_FROM = const(72)
# Four words for each column and height: the exposed card's _BY_RANK slot, the stock sizes
# left by draws that it fits on, and the slots of the two ranks that go on the next card up.
_CARDS = const(80)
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
    """
    ring = ptr32(memory)
    any_stock = _ANY_STOCK
    top0 = w[_TOP] + 1
    top1 = w[_TOP + 1]
    t0 = t1 = t2 = t3 = t4 = t5 = t6 = 0
    while rows > 0:
        # Columns 2 to 6 stand still for a whole plane. Per column: rank slot, fitting
        # draws, the two next slots, and where its ring is read (i) and written (o).
        h = w[_HEIGHT + 2]
        at = _CARDS + 48 + h * 4
        r2, f2, a2 = w[at], w[at + 1], w[at + 2]
        b2 = w[at + 3]
        i2 = _RING2
        o2 = i2 if h < w[_TOP + 2] else _WORD_BIN
        plane = h * 6  # in rows
        h = w[_HEIGHT + 3]
        at = _CARDS + 72 + h * 4
        r3, f3, a3 = w[at], w[at + 1], w[at + 2]
        b3 = w[at + 3]
        i3 = _RING3 + plane * 6
        o3 = i3 if h < w[_TOP + 3] else _WORD_BIN
        plane += h * 36
        h = w[_HEIGHT + 4]
        at = _CARDS + 96 + h * 4
        r4, f4, a4 = w[at], w[at + 1], w[at + 2]
        b4 = w[at + 3]
        i4 = _RING4 + plane
        o4 = i4 if h < w[_TOP + 4] else _ROW_BIN
        plane += h * 216
        h = w[_HEIGHT + 5]
        at = _CARDS + 120 + h * 4
        r5, f5, a5 = w[at], w[at + 1], w[at + 2]
        b5 = w[at + 3]
        i5 = _RING5 + plane
        o5 = i5 if h < w[_TOP + 5] else _ROW_BIN
        plane += h * 1296
        h = w[_HEIGHT + 6]
        at = _CARDS + 144 + h * 4
        r6, f6, a6 = w[at], w[at + 1], w[at + 2]
        b6 = w[at + 3]
        i6 = _RING6 + plane
        o6 = i6 if h < w[_TOP + 6] else _ROW_BIN
        cleared = 0 if plane | h else _ANY_STOCK  # the empty table is won already
        # A column adds its `t` to its rank's slot if a slower column shows that rank too, and
        # otherwise to the empty slot: so no slot needs clearing between two sets of heights.
        p5 = r5 if r5 == r6 else _NOTHING
        h = 1 << r6 - _BY_RANK | 1 << r5 - _BY_RANK
        p4 = r4 if h >> r4 - _BY_RANK & 1 else _NOTHING
        h |= 1 << r4 - _BY_RANK
        p3 = r3 if h >> r3 - _BY_RANK & 1 else _NOTHING
        h |= 1 << r3 - _BY_RANK
        p2 = r2 if h >> r2 - _BY_RANK & 1 else _NOTHING
        shown = h | 1 << r2 - _BY_RANK

        row = 0
        while row <= top1:
            h = _CARDS + 24 + row * 4
            r1, f1, a1 = w[h], w[h + 1], w[h + 2]
            b1 = w[h + 3]
            p1 = r1 if shown >> r1 - _BY_RANK & 1 else _NOTHING
            h = row
            in4 = ring[i4 + h]
            in5 = ring[i5 + h]
            in6 = ring[i6 + h]
            out4 = out5 = out6 = 0
            shift = 25
            h *= 6
            i1 = _RING1 - h
            end = h + top0
            at = _CARDS
            ahead = 0
            while True:
                t3 = w[i3 + h]
                t2 = w[i2 + h]
                t1 = w[i1 + h]
                kept = h
                h = shift
                t6 = w[in6 >> h & 31]
                t5 = w[in5 >> h & 31]
                t4 = w[in4 >> h & 31]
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
                # The stock sizes that a winning draw leaves; then all above the least of them.
                h = w[at + 1] & t0
                h |= t1 & f1
                h |= t2 & f2
                h |= t3 & f3
                h |= t4 & f4
                h |= t5 & f5
                h |= t6 & f6
                h = (0 - h ^ h) & any_stock | cleared
                cleared = 0
                ahead = w[w[at + 2]] | h | w[w[at + 3]]
                out4 = (w[a4] | h | w[b4]) * _CODE >> 14 & 31 | out4 << 5
                out5 = (w[a5] | h | w[b5]) * _CODE >> 14 & 31 | out5 << 5
                out6 = (w[a6] | h | w[b6]) * _CODE >> 14 & 31 | out6 << 5
                draw = h
                h = kept
                w[i1 + h] = w[a1] | w[b1] | draw
                w[o2 + h] = w[a2] | w[b2] | draw
                w[o3 + h] = w[a3] | w[b3] | draw
                w[r0] = 0
                at += 4
                h += 1
                if not h ^ end:
                    break
            h = shift + 5
            ring[o4 + row] = out4 << h
            ring[o5 + row] = out5 << h
            ring[o6 + row] = out6 << h
            w[r1] = 0
            row += 1
        w[r2] = w[r3] = w[r4] = w[r5] = w[r6] = 0
        rows -= row + 1

        h = 2
        while w[_HEIGHT + h] == w[_TOP + h]:
            w[_HEIGHT + h] = w[_FROM + h]
            h += 1
            if h == 7:
                w[_RESULT], w[_RESULT + 1], w[_RESULT + 2] = t0, t1, t2
                w[_RESULT + 3], w[_RESULT + 4], w[_RESULT + 5] = t3, t4, t5
                w[_RESULT + 6] = t6
                return True
        w[_HEIGHT + h] += 1
    return False


class Sweep:
    def __init__(self, memory: "array[int]") -> None:
        self._memory = memory
        self._w = array("I", bytes(4 * _WORDS))
        self._swept = b""  # the heights that the rings are true for
        self.uses_the_end = False  # the last sixth of ring 6, which is for a full column 5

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

    def size(self, heights: bytes, fresh: bool = False) -> int:
        """How many sets of heights a sweep would visit."""
        size = 1
        for column in range(COLUMNS if fresh else self._first_kept(heights)):
            size *= heights[column] + 1
        return size

    def start(self, position: Position, heights: bytes) -> None:
        w = self._w
        if not self._swept:
            self._load(position)
        kept = self._first_kept(heights)
        for column in range(COLUMNS):
            w[_TOP + column] = heights[column]
            w[_HEIGHT + column] = w[_FROM + column] = heights[column] if column >= kept else 0
        self._swept = b""  # until this sweep ends
        self.uses_the_end = heights[5] == DEPTH

    def _load(self, position: Position) -> None:
        w, rule_set = self._w, position.rule_set
        for size in range(18):
            sizes = _ANY_STOCK >> size << size
            w[sizes * _CODE >> 14 & 31] = sizes
        draws = [0] * 14
        for left, card in enumerate(position.places[DRAW]):
            draws[rule_set.above[card >> 2]] |= 1 << left
            draws[rule_set.below[card >> 2]] |= 1 << left
        for column in range(COLUMNS):
            at = _CARDS + column * 24
            w[at], w[at + 1] = _NO_CARD, 0
            for card in position.places[column]:
                rank = card >> 2
                w[at + 2] = _BY_RANK + rule_set.above[rank]
                w[at + 3] = _BY_RANK + rule_set.below[rank]
                at += 4
                w[at], w[at + 1] = _BY_RANK + rank, draws[rank]

    def advance(self, rows: int) -> bool:
        """Work on; True when the sweep has ended."""
        if not _sweep(self._w, 0, self._memory, rows):
            return False
        self._swept = bytes(self._w[_TOP + column] for column in range(COLUMNS))
        return True

    def winning_place(self, position: Position, heights: bytes, pile: int | None) -> int:
        """After a sweep: the tallest column that wins, else DRAW if that wins, else -1."""
        best, draw_wins = -1, False
        stock = heights[DRAW]
        for column in range(COLUMNS):
            height = heights[column]
            if height:
                wins = self._w[_RESULT + column]
                fits = position.rule_set.fits(position.places[column][height - 1], pile)
                if fits and wins >> stock & 1 and (best < 0 or height > heights[best]):
                    best = column
                if wins & self._w[_CARDS + column * 24 + height * 4 + 1] & (1 << stock) - 1:
                    draw_wins = True
        return DRAW if best < 0 and draw_wins else best
