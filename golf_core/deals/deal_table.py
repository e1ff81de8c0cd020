"""The deal table's reader. It stays in flash and is read by seeking; docs/solver.md has the format.

Deals 1 to 32,000 have a byte each, which is a code for a best score and a par. Each thousand of
all the deals has one fair deal of each level.
"""

from struct import unpack_from

from golf_core.game.cards import LAST_DEAL, next_seed
from golf_core.game.rules import RuleSet
from golf_core.viper import const, micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

TABLE_DEALS = const(32000)
FAIR_DEALS = const(1000)  # of each level, one in each stretch of as many numbers
SCORE_BIAS = const(18)  # so that no score is stored as 0, which means none
# On a board `__file__` is the bundle's, and the build puts the deal table beside that.
PATH = __file__[: max(__file__.rfind("/"), __file__.rfind("\\")) + 1] + "deals.bin"

# A rule set's section: where its plain codes end, and its expert ones; how many deals are expert;
HEAD = "<BBH"
# then the scores of each code, the code of each deal, the fair deals, and the rare ones.
_SCORES = const(4)
_CODES = const(_SCORES + 512)
_FAIR = const(_CODES + TABLE_DEALS)
FAIR_ENTRY = "<HB"  # the number within its thousand; -best << 4 | -par
_RARE = const(_FAIR + 9 * FAIR_DEALS)
RARE_ENTRY = "<HBB"  # a deal whose code has no scores, and its own; in order
RARE_DEALS = const(512)
SECTION = const(_RARE + 4 * RARE_DEALS)

# A deal's level.
UNRATED = const(0)  # it cannot be cleared, or is not in the deal table
EASY = const(1)
MEDIUM = const(2)
HARD = const(3)
EXPERT = const(4)
PLAIN = const(5)  # and not one of the fair deals, which are all plain too
FAIR = (EASY, MEDIUM, HARD)
LEVEL_NAMES = ("", "Easy", "Medium", "Hard", "Expert", "")

_CHUNK = const(500)


def _read(file: "BinaryIO", rule_set: RuleSet, at: int, size: int) -> bytes:
    file.seek(rule_set.index * SECTION + at)
    data = file.read(size)
    if len(data) < size:  # viper checks no bounds
        raise OSError("the deal table is damaged")
    return data


def _rare_scores(file: "BinaryIO", rule_set: RuleSet, deal: int) -> tuple[int, int]:
    low, high = 0, RARE_DEALS
    while low < high:
        middle = low + high >> 1
        number, best, par = unpack_from(RARE_ENTRY, _read(file, rule_set, _RARE + 4 * middle, 4))
        if number == deal:
            return best, par
        low, high = (middle + 1, high) if number < deal else (low, middle)
    raise OSError("the deal table is damaged")


def look_up(deal: int, rule_set: RuleSet) -> tuple[int | None, int | None, int]:
    """A deal's best score, par and level. A score that is not known is None."""
    if not 1 <= deal <= LAST_DEAL:
        return None, None, UNRATED
    with open(PATH, "rb") as file:
        return _look_up(file, deal, rule_set)


def pars_of(deals: list[int], rule_set: RuleSet) -> list[int]:
    """Of deals that have one. Opening the file takes longer than reading it."""
    with open(PATH, "rb") as file:
        return [_look_up(file, deal, rule_set)[1] or 0 for deal in deals]


def _look_up(file: "BinaryIO", deal: int, rule_set: RuleSet) -> tuple[int | None, int | None, int]:
    entries = _read(file, rule_set, _FAIR + deal // FAIR_DEALS * 9, 9)
    for level in FAIR:
        number, scores = unpack_from(FAIR_ENTRY, entries, level * 3 - 3)
        if number == deal % FAIR_DEALS:
            return -(scores >> 4), -(scores & 15), level
    if deal > TABLE_DEALS:
        return None, None, UNRATED
    code = _read(file, rule_set, _CODES + deal - 1, 1)[0]
    plain, expert = _read(file, rule_set, 0, 2)
    best, par = _read(file, rule_set, _SCORES + 2 * code, 2)
    if not best:
        best, par = _rare_scores(file, rule_set, deal)
    level = PLAIN if code < plain else EXPERT if code < expert else UNRATED
    return best - SCORE_BIAS, par - SCORE_BIAS if par else None, level


def count(rule_set: RuleSet, level: int) -> int:
    """How many deals a new game of this level picks from."""
    if level in FAIR:
        return FAIR_DEALS
    with open(PATH, "rb") as file:
        return unpack_from(HEAD, _read(file, rule_set, 0, _SCORES))[2]


def pick_plain(rule_set: RuleSet, seed: int, wanted: int) -> list[int]:
    """The first distinct plain deals up to 32,000 that the generator gives from `seed`."""
    deals: list[int] = []
    with open(PATH, "rb") as file:
        plain = _read(file, rule_set, 0, 1)[0]
        for _ in range(TABLE_DEALS):
            seed = next_seed(seed)
            deal = (seed >> 16) + 1
            if deal > TABLE_DEALS or deal in deals:
                continue
            if _read(file, rule_set, _CODES + deal - 1, 1)[0] < plain:
                deals.append(deal)
                if len(deals) == wanted:
                    return deals
    raise OSError("the deal table is damaged")


@micropython.viper
def _skip(codes: ptr8, at: int, skip: int, low: int, high: int) -> int:
    """Pass `skip` codes of a range. Returns how many are still to pass, or -1 - the next index."""
    while at < _CHUNK:
        if codes[at] >= low and codes[at] < high:
            if not skip:
                return -1 - at
            skip -= 1
        at += 1
    return skip


def nth(rule_set: RuleSet, level: int, index: int) -> int:
    """The deal of a level that has `index` before it. PLAIN takes in all that are, up to 32,000."""
    if level not in FAIR:
        return nths(rule_set, level, [index])[0]
    with open(PATH, "rb") as file:
        entry = _read(file, rule_set, _FAIR + index * 9 + level * 3 - 3, 3)
    return index * FAIR_DEALS + unpack_from(FAIR_ENTRY, entry)[0]


def nths(rule_set: RuleSet, level: int, indexes: list[int]) -> list[int]:
    """As `nth`, for PLAIN or EXPERT. One pass over the codes finds them all."""
    wanted = sorted(indexes)
    deals: dict[int, int] = {}
    first = passed = 0  # the next code to read, and how many of this level come before it
    with open(PATH, "rb") as file:
        plain, expert = _read(file, rule_set, 0, 2)
        low, high = (0, plain) if level == PLAIN else (plain, expert)
        while wanted:
            if first == TABLE_DEALS:
                raise OSError("the deal table is damaged")
            codes = _read(file, rule_set, _CODES + first, _CHUNK)
            here = _CHUNK - _skip(codes, 0, _CHUNK, low, high)
            while wanted and wanted[0] < passed + here:
                index = wanted.pop(0)
                deals[index] = first - _skip(codes, 0, index - passed, low, high)
            first += _CHUNK
            passed += here
    return [deals[index] for index in indexes]
