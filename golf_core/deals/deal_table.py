"""The deal table's reader. It stays in flash and is read by seeking.

It has one byte for each of deals 1 to 32,000 of each rule set: the grade in the top
two bits, and the best score plus 17 in the other six.
"""

from golf_core.game.cards import next_seed
from golf_core.game.rules import RuleSet
from golf_core.viper import const, micropython, ptr8

TABLE_DEALS = const(32000)
SCORE_BIAS = const(17)
# On a board `__file__` is the bundle's, and the build puts the deal table beside that.
PATH = __file__[: max(__file__.rfind("/"), __file__.rfind("\\")) + 1] + "deals.bin"

# A deal's level. The first three are the grades of plain deals, as stored; 0 is stored
# for the rest, of which the winnable ones are expert.
UNWINNABLE = const(0)
EASY = const(1)
MEDIUM = const(2)
HARD = const(3)
EXPERT = const(4)
PLAIN = (EASY, MEDIUM, HARD)
LEVEL_NAMES = ("", "Easy", "Medium", "Hard", "Expert")

_CHUNK = const(500)


def decode(entry: int) -> tuple[int, int]:
    """An entry's best score and level."""
    best = (entry & 63) - SCORE_BIAS
    return best, entry >> 6 or (EXPERT if best <= 0 else UNWINNABLE)


def look_up(deal: int, rule_set: RuleSet) -> tuple[int | None, int]:
    """A deal's best score and level; (None, 0) beyond the deal table."""
    if not 1 <= deal <= TABLE_DEALS:
        return None, 0
    with open(PATH, "rb") as file:
        file.seek(rule_set.index * TABLE_DEALS + deal - 1)
        return decode(file.read(1)[0])


def pick(rule_set: RuleSet, levels: tuple[int, ...], seed: int, count: int = 1) -> list[int]:
    """The first `count` distinct deals of these levels that the generator gives from `seed`."""
    deals: list[int] = []
    with open(PATH, "rb") as file:
        for _ in range(TABLE_DEALS):
            seed = next_seed(seed)
            deal = (seed >> 16) + 1
            if deal <= TABLE_DEALS and deal not in deals:
                file.seek(rule_set.index * TABLE_DEALS + deal - 1)
                if decode(file.read(1)[0])[1] in levels:
                    deals.append(deal)
                    if len(deals) == count:
                        return deals
    raise OSError("the deal table is damaged")


@micropython.viper
def _skip_plain(entries: ptr8, at: int, skip: int) -> int:
    """Pass `skip` plain deals. Returns how many are still to pass, or -1 - the next one's index."""
    while at < _CHUNK:
        if entries[at] >> 6:
            if not skip:
                return -1 - at
            skip -= 1
        at += 1
    return skip


def nth_plain(rule_set: RuleSet, index: int) -> int:
    """The plain deal that has `index` plain deals before it."""
    with open(PATH, "rb") as file:
        file.seek(rule_set.index * TABLE_DEALS)
        for first in range(0, TABLE_DEALS, _CHUNK):
            entries = file.read(_CHUNK)
            if len(entries) < _CHUNK:  # viper checks no bounds
                break
            index = _skip_plain(entries, 0, index)
            if index < 0:
                return first - index
    raise OSError("the deal table is damaged")
