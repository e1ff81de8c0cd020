"""The caddie's kernels: the runs open to it, a learnt value of where each ends, and trial games.

None of them is ever given the stock's order. A *key* is the columns' heights, three bits each.
They work in two buffers: `w`, of bytes, and `m`, of 32-bit words.

A Pico, the desktop MicroPython, CPython and numba all run this source. No stored number is
negative and no result needs over 31 bits, so they agree to the last bit.
"""

from golf_core.viper import const, micropython, ptr8, ptr32

POINT = const(64)  # values are scores, in 64ths
EMPTY_PILE = const(14)  # a rank that every card fits
NO_CARD = const(15)  # what an empty column shows: a rank that fits nothing

# `w` holds these tables. The first are indexed by rank.
UNSEEN = const(0)  # cards in the stock
LANDS_ABOVE = const(16)  # the two ranks that this one goes on, or 13
LANDS_BELOW = const(32)
KIND = const(48)  # 2 if it goes on only one rank, 1 if such a rank goes on it, else 0
_NEED = const(64)  # cards on the table, plus 8 for each card that covers one of them
_SUPPLY = const(80)  # cards on the table or unseen
# The cards' ranks are indexed by `column * 8 + height`.
RANK = const(96)
ROWS = const(152)  # a list of the rows of the net that describe a position
ORDER = const(200)  # a made-up stock, twice over
BYTES = const(240)

# The net has a row for each fact that can hold: a weight plus 128 for each unit, in bytes.
UNITS = const(16)
_STOCK_ROWS = const(0)  # how many cards are unseen
_SHAPE_ROWS = const(17)  # for a column: a 1, then whether each card goes on the one that covers it
_SLACK_ROWS = const(49)  # for a rank on the table: its kind, count, and spare cards to land on
_DEPTH_ROWS = const(145)  # and its kind, count, and how deep it lies
_START_ROWS = const(217)  # the chance that the next draw starts a run, in eighths
_FOLLOW_ROWS = const(226)  # and a run of two
_DEAD_ROWS = const(235)  # unseen cards that nothing on the table goes on
_SHORT_ROWS = const(241)  # cards that have nothing left to land on
NET_ROWS = const(250)
# After the rows come words: each unit's share of the value, then a constant.
OUTPUT = const(1000)
OUTPUT_BIAS = const(32768)
OUTPUT_SHIFT = const(8)
NET_WORDS = const(1024)

# `m` starts with the net. Then comes a table that is indexed by rank.
TAKES = const(1024)  # the ranks that go on this one, as bits
# These are single numbers.
STOCK = const(1040)  # how many cards are unseen
WORK = const(1041)  # done so far: a unit is about 10 µs on an RP2040
END_COUNT = const(1042)
_KEY = const(1043)
_PILE = const(1044)
_DEPTH = const(1045)
_MET_COUNT = const(1046)
# These are lists.
_PATH = const(1048)  # by depth: (column played << 28) | (untried columns << 21) | key
_SLOTS = const(1088)  # by hash: a place in _MET, or else rubbish
_MET = const(1600)  # forks and ends: (key << 4) | the pile's rank
ENDS = const(2624)  # (key << FIRST_BITS) | the run's first column
_MOST_MET = const(1024)
WORDS = const(3648)

FIRST_BITS = const(3)
FIRST_MASK = const(7)
_KEY_BITS = const(21)
_KEY_MASK = const(0x1FFFFF)

_VALUE_WORK = const(8)
_TRIAL_NODES = const(48)  # more than the longest run, so one end is always found
_TRIAL_WORK = const(300)  # a trial that has done this much stops early, to keep slices short


@micropython.viper
def describe(w: ptr8, at: int, m: ptr32, key: int) -> int:
    """List in ROWS the facts of a position in which a draw comes next. Returns where they end.

    `at` is an argument only to get a register.
    """
    at = 0
    while at < 13:
        w[_NEED + at] = 0
        w[_SUPPLY + at] = w[at]
        at += 1
    # The shape of each column.
    rows = ROWS
    tops = 0  # the ranks that show, as bits
    column = RANK
    while column < ROWS:
        at = column + ((key >> (((column - RANK) >> 3) * 3)) & 7)
        if at > column:
            tops |= 1 << w[at]
            shape = 0
            weight = 1
            takes = 1 << w[at]
            while at > column:
                rank = w[at]
                shape += shape + ((takes >> rank) & 1)
                takes = m[TAKES + rank]
                w[_NEED + rank] += weight
                w[_SUPPLY + rank] += 1
                weight += 8
                at -= 1
            w[rows] = _SHAPE_ROWS + shape
            rows += 1
        column += 8
    follows = 0  # the ranks that show, and that another card could follow
    column = RANK
    while key:
        at = column + (key & 7)
        if at > column and (m[TAKES + w[at]] & (tops | (1 << w[at - 1]))):
            follows |= 1 << w[at]
        key >>= 3
        column += 8
    # The slack and the depth of each rank on the table.
    present = 0
    short = 0
    for rank in range(13):
        need = w[_NEED + rank]
        if need:
            present |= 1 << rank
            deep = need >> 3
            need = (need & 7) - 1 + w[KIND + rank] * 4
            at = w[_SUPPLY + w[LANDS_ABOVE + rank]] + w[_SUPPLY + w[LANDS_BELOW + rank]]
            at -= (need & 3) - 1
            if at < 2:
                short += 2 - at
            at = 0 if at < 0 else (7 if at > 7 else at)
            w[rows] = _SLACK_ROWS + need * 8 + at
            deep = (deep + 1) >> 1
            w[rows + 1] = _DEPTH_ROWS + need * 6 + (deep if deep < 5 else 5)
            rows += 2
    # What the next draw may bring.
    starts = 0
    twos = 0
    dead = 0
    for rank in range(13):
        at = w[rank]
        if at:
            takes = m[TAKES + rank]
            if takes & tops:
                starts += at
                if takes & follows:
                    twos += at
            elif not (takes & present):
                dead += at
    at = m[STOCK]
    w[rows] = _STOCK_ROWS + at
    w[rows + 1] = _START_ROWS + starts * 8 // at
    w[rows + 2] = _FOLLOW_ROWS + twos * 8 // at
    w[rows + 3] = _DEAD_ROWS + (dead if dead < 5 else 5)
    w[rows + 4] = _SHORT_ROWS + (short if short < 8 else 8)
    return rows + 5


@micropython.viper
def value(w: ptr8, m: ptr32, key: int) -> int:
    """The final score to expect from a position in which a draw comes next."""
    if not key:
        return 0 - m[STOCK] * POINT
    total = 0
    at = key
    while at:
        total += (at & 7) * POINT
        at >>= 3
    if not m[STOCK]:
        return total
    m[WORK] += _VALUE_WORK
    end = int(describe(w, 0, m, key))
    zero = (end - ROWS) * 128  # each weight is stored with 128 added
    total = (total + m[OUTPUT + UNITS] - OUTPUT_BIAS) << OUTPUT_SHIFT
    for word in range(4):  # four units at a time, two in each sum
        even = 0
        odd = 0
        at = ROWS
        while at < end:
            weights = m[w[at] * 4 + word]
            even += weights & 0xFF00FF
            odd += (weights >> 8) & 0xFF00FF
            at += 1
        for unit in range(4):
            at = (((odd if unit & 1 else even) >> ((unit & 2) * 8)) & 0xFFFF) - zero
            if at > 0:
                total += at * (m[OUTPUT + word * 4 + unit] - OUTPUT_BIAS)
    return total >> OUTPUT_SHIFT


@micropython.viper
def begin_runs(m: ptr32, key: int, pile: int) -> int:
    """Set `find_runs` to start from this position."""
    m[_KEY] = key
    m[_PILE] = pile
    m[_DEPTH] = 0
    m[_MET_COUNT] = 0
    m[END_COUNT] = 0
    return 0


@micropython.viper
def find_runs(w: ptr8, m: ptr32, nodes: int) -> int:
    """List in ENDS where the runs that were begun can end. 0 if `nodes` did not reach them all.

    A run that clears the table is listed alone. Each fork and end is followed once.
    """
    key = m[_KEY]
    pile = m[_PILE]
    depth = m[_DEPTH]
    while nodes:
        nodes -= 1
        m[WORK] += 1
        takes = m[TAKES + pile]
        untried = 0
        at = RANK
        rest = key
        while rest:
            if (takes >> w[at + (rest & 7)]) & 1:
                untried |= 1 << ((at - RANK) >> 3)
            rest >>= 3
            at += 8
        if not untried or (untried & (untried - 1)):  # an end, or a fork
            entry = (key << 4) | (pile if untried else NO_CARD)
            slot = _SLOTS + ((entry ^ (entry >> 9) ^ (entry >> 17)) & 511)
            at = m[slot] & (_MOST_MET - 1)
            met = m[_MET_COUNT]
            if at < met and m[_MET + at] == entry:
                untried = 0
            else:
                m[slot] = met
                m[_MET + met] = entry
                m[_MET_COUNT] = met + 1
                if not untried:
                    at = m[END_COUNT] if key else 0
                    m[ENDS + at] = (key << FIRST_BITS) | ((m[_PATH] >> 28) if depth else 7)
                    m[END_COUNT] = at + 1
                if not key or met == _MOST_MET - 1:
                    return 1
        while not untried:  # back up to a fork with something left to try
            if not depth:
                return 1
            depth -= 1
            key = m[_PATH + depth] & _KEY_MASK
            untried = (m[_PATH + depth] >> _KEY_BITS) & 127
        at = 0  # play from the first untried column
        while not ((untried >> at) & 1):
            at += 1
        m[_PATH + depth] = (((at << 7) | (untried & (untried - 1))) << _KEY_BITS) | key
        depth += 1
        pile = w[RANK + at * 8 + ((key >> (at * 3)) & 7)]
        key -= 1 << (at * 3)
    m[_KEY] = key
    m[_PILE] = pile
    m[_DEPTH] = depth
    return 0


@micropython.viper
def trial(w: ptr8, m: ptr32, key: int, first: int, draws: int) -> int:
    """The value reached by playing on through ORDER, from `first`, for at most `draws` cards.

    Each run is chosen by its value, so the trial's player does not know the order either.
    """
    stock = m[STOCK]
    until = m[WORK] + _TRIAL_WORK
    drawn = 0
    while key and drawn < draws and drawn < stock and m[WORK] < until:
        pile = w[ORDER + first + drawn]
        drawn += 1
        w[UNSEEN + pile] -= 1
        m[STOCK] = stock - drawn
        m[WORK] += 2
        begin_runs(m, key, pile)
        find_runs(w, m, _TRIAL_NODES)
        key = m[ENDS] >> FIRST_BITS
        if m[END_COUNT] > 1:
            lowest = 99 * POINT
            for end in range(m[END_COUNT]):
                expected = int(value(w, m, m[ENDS + end] >> FIRST_BITS))
                if expected < lowest:
                    lowest = expected
                    key = m[ENDS + end] >> FIRST_BITS
    expected = int(value(w, m, key))
    while drawn:
        drawn -= 1
        w[UNSEEN + w[ORDER + first + drawn]] += 1
    m[STOCK] = stock
    return expected
