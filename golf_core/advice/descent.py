"""The depth-first half of the hint search: usually quick, and it finds a whole line.

Plays are tried before the draw, tallest column first. Two facts cut the tree:

- Supply. Each table card needs its own neighbour in rank to land on. Covering the
  pile's top spends one such neighbour, which the cards on its other side may need.
- More stock never hurts. If a draw fails with `n` cards in the stock, it fails from
  the same column heights with fewer. The cache keeps the largest such `n`.

A *plain* descent never draws while it has a play to try. Its wins are real, but its failures do
not prove that the game is lost, so they have a field of their own in the cache.

Less stock can suit plain play better. So a *strict* plain descent trusts that field only for the
very same stock, and its failure does prove that plain play cannot win.
"""

from array import array

from golf_core.game.cards import COLUMNS, SUIT_BITS
from golf_core.game.position import MOVES, Position
from golf_core.game.rules import RuleSet
from golf_core.viper import const, micropython, ptr8, ptr16, ptr32

WORKING = const(0)
WON = const(1)
FAILED = const(2)

# A position's *key* is its columns' heights as a base-6 number. The key's top bits are its *tag*.
# A cache entry holds a tag, then the `n` of a plain descent, then the `n` of a full one. The slot
# and the tag together give the whole key, so a hit is never false.
CACHE_BYTES = const(32768)
_SLOT_BITS = const(14)
_SLOT_MASK = const(16383)
_SCATTER = const(1237)
_TAG_SHIFT = const(10)
_PLAIN_SHIFT = const(5)
_FIELD_MASK = const(31)

_NO_RANK = const(13)  # as in `rules`, but viper can use only this module's constants
_EMPTY_PILE = const(14)  # a rank that every card fits
_NO_CARD = const(15)  # what an empty column shows: a rank that nothing looks up

# A *place* is a column or the stock. A set of places has a bit for each.
_STOCK = const(7)
_STOCK_BIT = const(128)
_COLUMN_BITS = const(127)

# The byte workspace `w` holds these tables. The first are indexed by rank.
_TOPS = const(0)  # the columns that show this rank, as bits
_NEED = const(16)  # cards on the table
_SUPPLY = const(32)  # cards not yet covered: table, stock and the pile's top
_ABOVE = const(48)  # the ranks that go on this one
_BELOW = const(64)
_LANDS_ABOVE = const(80)  # the ranks that this one goes on
_LANDS_BELOW = const(96)
# This one is indexed by place.
_HEIGHT = const(112)
_STOCK_HEIGHT = const(_HEIGHT + _STOCK)
# These are indexed by depth.
_UNTRIED = const(120)  # a set of places
_PLACE = const(176)
_PILE = const(232)
# The cards' ranks are indexed by `place * 8 + height`. The stock's row is longer, so it is last.
_RANK = const(288)
_STOCK_RANK = const(_RANK + _STOCK * 8)
# This one gives the lowest column of a set.
_LOWEST = const(368)
_WORKSPACE = const(496)

# `words` starts with each column's weight in the key. The rest lasts from slice to slice.
_KEY = const(7)
_DEPTH = const(8)
_FIELD = const(9)  # where failures go in a cache entry: _PLAIN_SHIFT, or 0 in a full descent
_STRICT = const(10)


@micropython.viper
def _descend(w: ptr8, at: int, nodes: int, words: ptr32, memory: object) -> int:
    """Visit up to `nodes` positions. Each turn of the loop starts at a new one.

    Only the first two variables get registers. `at` is an argument to be the second, and
    holds whatever index or value is hottest at each point.
    """
    cache = ptr16(memory)
    key = words[_KEY]
    depth = words[_DEPTH]
    field = words[_FIELD]
    pile = w[_PILE + depth]
    while nodes:
        nodes -= 1
        at = _SUPPLY + pile
        spare = w[at] - 1
        w[at] = spare

        # How many cards of the pile's rank the ranks on each side cannot do without:
        # walk outward, adding needs and subtracting the supply beyond them.
        at = above = w[_ABOVE + pile]
        high = 0
        short = w[_NEED + at]
        while short > 0:
            at = w[_LANDS_ABOVE + at]
            short -= w[_SUPPLY + at]
            if short > 0:
                high += short
                short = 0
            at = w[_ABOVE + at]
            if at ^ above:  # unless ranks wrap, and the walk has come full circle
                short += w[_NEED + at]
        at = below = w[_BELOW + pile]
        low = 0
        short = w[_NEED + at]
        while short > 0:
            at = w[_LANDS_BELOW + at]
            short -= w[_SUPPLY + at]
            if short > 0:
                low += short
                short = 0
            at = w[_BELOW + at]
            if at ^ below:
                short += w[_NEED + at]

        # A play is worth trying only if the other side can spare the pile's card.
        at = spare
        untried = w[above] if at >= low else 0
        if at >= high:
            untried |= w[below]
        # A draw needs both sides to spare it, and must not be known to fail. Viper multiplies
        # faster than it branches, so each product here stands for `and`.
        if at - low >= high and not (untried * field):
            at = key >> _SLOT_BITS
            at = cache[((at * _SCATTER) ^ key) & _SLOT_MASK] ^ (at << _TAG_SHIFT)
            if at >> _TAG_SHIFT:  # the entry is another key's
                at = 0
            if (at & _FIELD_MASK) < w[_STOCK_HEIGHT]:
                at = ((at >> field) & _FIELD_MASK) - w[_STOCK_HEIGHT]
                if at < 0 or (at * words[_STRICT]):
                    untried |= _STOCK_BIT

        while not untried:  # back up to a position with something left to try
            at = _SUPPLY + pile
            w[at] = w[at] + 1
            if not depth:
                return FAILED
            depth -= 1
            at = w[_PLACE + depth]
            height = w[_HEIGHT + at]
            w[_HEIGHT + at] = height + 1
            if at - _STOCK:  # put a card back on its column
                key = words[at] + key
                bit = 1 << at
                at = w[at * 8 + height + _RANK]
                w[at] = w[at] ^ bit
                at = pile
                w[at] = w[at] ^ bit
                at += _NEED
                w[at] = w[at] + 1
            else:  # the draw has failed, so set this descent's field to `height + 1`
                at = key >> _SLOT_BITS
                slot = ((at * _SCATTER) ^ key) & _SLOT_MASK
                entry = cache[slot]
                if (entry >> _TAG_SHIFT) ^ at:
                    entry = at << _TAG_SHIFT
                cache[slot] = (entry | (_FIELD_MASK << field)) ^ ((30 - height) << field)
            at = depth
            pile = w[_PILE + at]
            untried = w[_UNTRIED + at]

        at = untried & _COLUMN_BITS
        if at:  # play from the tallest of these columns
            place = w[_LOWEST + at]
            height = w[_HEIGHT + place]
            at &= at - 1
            while at:
                other = w[_LOWEST + at]
                if w[_HEIGHT + other] > height:
                    place = other
                    height = w[_HEIGHT + other]
                at &= at - 1
            at = place
            bit = 1 << at
            key -= words[at]
            w[_HEIGHT + at] = height - 1
            at = at * 8 + height + _RANK
            pile = w[at]
            at = w[at - 1]
            w[at] = w[at] ^ bit
            at = pile
            w[at] = w[at] ^ bit
            at += _NEED
            w[at] = w[at] - 1
        else:
            place = _STOCK
            bit = _STOCK_BIT
            at = w[_STOCK_HEIGHT]
            pile = w[_STOCK_RANK + at]
            w[_STOCK_HEIGHT] = at - 1
        at = depth
        w[_UNTRIED + at] = untried ^ bit
        w[_PLACE + at] = place
        w[_PILE + 1 + at] = pile
        depth = at + 1
        if not key:
            words[_DEPTH] = depth
            return WON
    words[_KEY] = key
    words[_DEPTH] = depth
    return WORKING


@micropython.viper
def _wipe(memory: object) -> object:
    cache = ptr32(memory)
    at = CACHE_BYTES // 4
    while at:
        at -= 2
        cache[at] = 0
        cache[at + 1] = 0
    return None


@micropython.viper
def _lay_out(w: ptr8, words: ptr32, heights: ptr8, pile: int) -> object:
    """Count needs and supply from the heights, and the ranks already in the workspace."""
    for rank in range(_ABOVE):  # clear the three tables that come before that one
        w[rank] = 0
    key = 0
    for place in range(8):
        height = heights[place]
        w[_HEIGHT + place] = height
        row = _RANK + place * 8
        for card in range(row + 1, row + 1 + height):
            w[_SUPPLY + w[card]] += 1
            if place < _STOCK:
                w[_NEED + w[card]] += 1
        if place < _STOCK:
            w[w[row + height]] |= 1 << place
            key += height * words[place]
    w[_TOPS + _NO_RANK] = 0
    w[_TOPS + _EMPTY_PILE] = _COLUMN_BITS
    w[_SUPPLY + pile] += 1
    w[_PILE] = pile
    words[_KEY] = key
    words[_DEPTH] = 0
    return None


class Descent:
    def __init__(self, memory: "array[int]") -> None:
        self._memory = memory
        self._words = array("I", [6**column for column in range(COLUMNS)] + [0, 0, 0, 0])
        self._bytes = w = bytearray(_WORKSPACE)
        for columns in range(2, 128, 2):
            w[_LOWEST + columns] = w[_LOWEST + (columns >> 1)] + 1

    def load(self, position: Position) -> None:
        """Take the cards and rules of a deal."""
        w = self._bytes
        for place, cards in enumerate(position.places):
            at = _RANK + place * 8
            w[at] = _NO_CARD
            for card in cards:
                at += 1
                w[at] = card >> SUIT_BITS
        self._load_rule_set(position.rule_set)

    def _load_rule_set(self, rule_set: RuleSet) -> None:
        w = self._bytes
        w[_ABOVE:_HEIGHT] = bytes((_NO_RANK,)) * (_HEIGHT - _ABOVE)
        for rank in range(13):
            above = rule_set.above[rank]
            below = rule_set.below[rank]
            w[_ABOVE + rank] = above
            w[_BELOW + rank] = below
            if above != _NO_RANK:
                w[_LANDS_BELOW + above] = rank
            if below != _NO_RANK:
                w[_LANDS_ABOVE + below] = rank
        w[_ABOVE + _EMPTY_PILE] = _EMPTY_PILE

    def forget(self) -> None:
        """Empty the cache."""
        _wipe(self._memory)

    def start(self, heights: bytes, pile: int | None, plain: bool, strict: bool = False) -> bool:
        """Aim at a position. False if it is already short of supply, and so lost."""
        w = self._bytes
        _lay_out(w, self._words, heights, _EMPTY_PILE if pile is None else pile >> SUIT_BITS)
        self._words[_FIELD] = _PLAIN_SHIFT if plain else 0
        self._words[_STRICT] = int(strict)
        if pile is None:
            return True
        # Going up in twos, a rank takes what is left below it before it borrows above.
        for rank in (0, 1):
            left = w[_SUPPLY + w[_LANDS_BELOW + rank]]
            while rank < 13:
                left = w[_SUPPLY + w[_LANDS_ABOVE + rank]] - max(0, w[_NEED + rank] - left)
                if left < 0:
                    return False
                rank += 2
        return True

    def advance(self, nodes: int) -> int:
        """Work on; returns WORKING, WON or FAILED."""
        return int(_descend(self._bytes, 0, nodes, self._words, self._memory))

    def line(self) -> str:
        """The winning moves, after WON."""
        places = self._bytes[_PLACE : _PLACE + self._words[_DEPTH]]
        return "".join([MOVES[place] for place in places])
