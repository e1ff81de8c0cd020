"""The deal table's reader. It stays in flash and is read by seeking; docs/solver.md has the format.

Deals 1 to 32,000 have a byte each, which is a *code* for a best score and a par. Among all the
deals, each thousand has one fair deal of each level.
"""

from struct import unpack_from

from golf_core.game.cards import LAST_DEAL, next_seed
from golf_core.game.rules import RuleSet
from golf_core.viper import const, micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

TABLE_DEALS = const(32000)
FAIR_DEALS = const(1000)  # of each level; also the length of the stretch that each is taken from
SCORE_BIAS = const(18)  # so that no score is stored as 0, which means none
# On a board `__file__` is the bundle's, and the build puts the deal table beside that.
PATH = __file__[: max(__file__.rfind("/"), __file__.rfind("\\")) + 1] + "deals.bin"

# Each rule set has a section. Its head says where the plain codes end, where the expert codes end,
# and how many deals are expert.
HEAD = "<BBH"
# Then come the best score and the par of each code, and the code of each deal.
_SCORES = const(4)
_CODES = const(_SCORES + 2 * 256)
# A fair deal's entry has its number within its thousand, and then `(-best << 4) | -par`.
FAIR_ENTRY = "<HB"
_FAIR_BYTES = const(3)
_THOUSAND_BYTES = const(3 * _FAIR_BYTES)  # an entry for each level
_FAIR = const(_CODES + TABLE_DEALS)
# A *rare* deal's code has no scores. Its entry has its number and its scores, in order of number.
RARE_ENTRY = "<HBB"
_RARE_BYTES = const(4)
RARE_DEALS = const(512)
_RARE = const(_FAIR + _THOUSAND_BYTES * FAIR_DEALS)
SECTION = const(_RARE + _RARE_BYTES * RARE_DEALS)

# A deal's level.
UNRATED = const(0)  # it cannot be cleared, or is not in the deal table
EASY = const(1)
MEDIUM = const(2)
HARD = const(3)
EXPERT = const(4)
PLAIN = const(5)  # plain, but not one of the fair deals (which are all plain too)
FAIR = (EASY, MEDIUM, HARD)
LEVEL_NAMES = ("", "Easy", "Medium", "Hard", "Expert", "")

_CHUNK = const(500)  # codes that are read at once


def _read(file: "BinaryIO", rule_set: RuleSet, at: int, size: int) -> bytes:
    file.seek(rule_set.index * SECTION + at)
    data = file.read(size)
    if len(data) < size:  # viper checks no bounds
        raise OSError("the deal table is damaged")
    return data


def _rare_scores(file: "BinaryIO", rule_set: RuleSet, deal: int) -> tuple[int, int]:
    low, high = 0, RARE_DEALS
    while low < high:
        middle = (low + high) // 2
        entry = _read(file, rule_set, _RARE + _RARE_BYTES * middle, _RARE_BYTES)
        number, best, par = unpack_from(RARE_ENTRY, entry)
        if number == deal:
            return best, par
        if number < deal:
            low = middle + 1
        else:
            high = middle
    raise OSError("the deal table is damaged")


def look_up(deal: int, rule_set: RuleSet) -> tuple[int | None, int | None, int]:
    """A deal's best score, par and level. A score that is not known is None."""
    if not 1 <= deal <= LAST_DEAL:
        return None, None, UNRATED
    with open(PATH, "rb") as file:
        return _look_up(file, deal, rule_set)


def pars_of(deals: list[int], rule_set: RuleSet) -> list[int]:
    """The pars of deals that have one. The file is opened once, since that takes longest."""
    with open(PATH, "rb") as file:
        return [_look_up(file, deal, rule_set)[1] or 0 for deal in deals]


def _look_up(file: "BinaryIO", deal: int, rule_set: RuleSet) -> tuple[int | None, int | None, int]:
    thousand = deal // FAIR_DEALS
    entries = _read(file, rule_set, _FAIR + thousand * _THOUSAND_BYTES, _THOUSAND_BYTES)
    for level in FAIR:
        number, scores = unpack_from(FAIR_ENTRY, entries, (level - EASY) * _FAIR_BYTES)
        if number == deal % FAIR_DEALS:
            return -(scores >> 4), -(scores & 15), level
    if deal > TABLE_DEALS:
        return None, None, UNRATED
    code = _read(file, rule_set, _CODES + deal - 1, 1)[0]
    plain_end, expert_end = _read(file, rule_set, 0, 2)
    best, par = _read(file, rule_set, _SCORES + 2 * code, 2)
    if not best:
        best, par = _rare_scores(file, rule_set, deal)
    level = UNRATED
    if code < plain_end:
        level = PLAIN
    elif code < expert_end:
        level = EXPERT
    return best - SCORE_BIAS, (par - SCORE_BIAS) if par else None, level


def count(rule_set: RuleSet, level: int) -> int:
    """How many deals a new game of this level picks from."""
    if level in FAIR:
        return FAIR_DEALS
    with open(PATH, "rb") as file:
        _, _, expert_deals = unpack_from(HEAD, _read(file, rule_set, 0, _SCORES))
    return expert_deals


def pick_plain(rule_set: RuleSet, seed: int, wanted: int) -> list[int]:
    """The first distinct plain deals up to 32,000 that the generator gives from `seed`."""
    deals: list[int] = []
    with open(PATH, "rb") as file:
        plain_end = _read(file, rule_set, 0, 1)[0]
        for _ in range(TABLE_DEALS):
            seed = next_seed(seed)
            deal = (seed >> 16) + 1
            if deal > TABLE_DEALS or deal in deals:
                continue
            if _read(file, rule_set, _CODES + deal - 1, 1)[0] < plain_end:
                deals.append(deal)
                if len(deals) == wanted:
                    return deals
    raise OSError("the deal table is damaged")


@micropython.viper
def _skip(codes: ptr8, at: int, skip: int, low: int, high: int) -> int:
    """Look for a code from `low` up to `high`, after passing `skip` such codes.

    If it is at index `i`, this returns `-1 - i`. If the chunk ends first, it returns how many codes
    are still to pass.
    """
    while at < _CHUNK:
        if codes[at] >= low and codes[at] < high:
            if not skip:
                return -1 - at
            skip -= 1
        at += 1
    return skip


def nth(rule_set: RuleSet, level: int, index: int) -> int:
    """A level's deal, counting from 0. Here PLAIN means every plain deal up to 32,000."""
    if level not in FAIR:
        return nths(rule_set, level, [index])[0]
    at = _FAIR + index * _THOUSAND_BYTES + (level - EASY) * _FAIR_BYTES
    with open(PATH, "rb") as file:
        number, _ = unpack_from(FAIR_ENTRY, _read(file, rule_set, at, _FAIR_BYTES))
    return index * FAIR_DEALS + number


def nths(rule_set: RuleSet, level: int, indexes: list[int]) -> list[int]:
    """As `nth`, for PLAIN or EXPERT. One pass over the codes finds them all."""
    wanted = sorted(indexes)
    deals: dict[int, int] = {}
    first = 0  # the next code to read
    passed = 0  # how many codes of this level come before it
    with open(PATH, "rb") as file:
        plain_end, expert_end = _read(file, rule_set, 0, 2)
        low, high = (0, plain_end) if level == PLAIN else (plain_end, expert_end)
        while wanted:
            if first == TABLE_DEALS:
                raise OSError("the deal table is damaged")
            codes = _read(file, rule_set, _CODES + first, _CHUNK)
            here = _CHUNK - _skip(codes, 0, _CHUNK, low, high)
            while wanted and wanted[0] < passed + here:
                index = wanted.pop(0)
                found_at = -1 - _skip(codes, 0, index - passed, low, high)
                deals[index] = first + found_at + 1
            first += _CHUNK
            passed += here
    return [deals[index] for index in indexes]
