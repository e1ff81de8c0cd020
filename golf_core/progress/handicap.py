"""The handicap: the player's usual score over par for nine holes, in tenths of a point.

It is a running average of the first score of each new deal, once the level is allowed for.
"""

from struct import pack, unpack

from golf_core.deals.deal_table import EASY, MEDIUM, look_up
from golf_core.deals.schedule import HOLES
from golf_core.game.rules import RULE_SETS
from golf_core.progress.allowances import allowed
from golf_core.progress.attempt import PLAYED_BEFORE
from golf_core.progress.records import Handicap, Records, Result, first_had_help

FIRST_GAMES = 10  # before there is a handicap
TREND_GAMES = 40
KNOWN_DEALS = 80
CODE_BYTES = 3  # of each of those
_AVERAGED = 40  # games. After so many, each new one has this share of the weight.
_WITH_HELP = 2  # over par: a double bogey
_OUTGROWN = {EASY: 140, MEDIUM: 60}  # the handicap at which a level has become too easy


def trend_of(records: Records) -> tuple[int, ...]:
    """The handicap after each of the latest games that counted. The last is today's."""
    trend = records.handicap.trend
    return unpack(f"<{len(trend) // 2}h", trend)


def handicap_of(records: Records) -> int | None:
    trend = records.handicap.trend
    return unpack("<h", trend[-2:])[0] if trend else None


def has_outgrown(records: Records, level: int) -> bool:
    handicap = handicap_of(records)
    return handicap is not None and level in _OUTGROWN and handicap <= _OUTGROWN[level]


def _code_of(result: Result) -> bytes:
    return pack("<I", result.deal * 4 + result.rules_index)[:CODE_BYTES]


def _find(deals: bytes, code: bytes) -> int:
    at = deals.find(code)
    while at > 0 and at % CODE_BYTES:  # these bytes lie across two codes
        at = deals.find(code, at + 1)
    return at


def note_deal(records: Records, result: Result) -> bool:
    """Make this the latest of the known deals. True if it was not among them."""
    code = _code_of(result)
    deals = records.known_deals
    at = _find(deals, code)
    if at >= 0:
        deals = deals[:at] + deals[at + CODE_BYTES :]
    records.known_deals = (deals + code)[-KNOWN_DEALS * CODE_BYTES :]
    return at < 0


def _over_nine_holes(result: Result) -> int:
    """What a round of nine such games would be over par, in thousandths of a point."""
    _, _, level = look_up(result.deal, RULE_SETS[result.rules_index])
    over = allowed(result.first - result.par, result.rules_index, level)
    if first_had_help(result):  # no level's allowance makes that any better
        over = max(over, allowed(_WITH_HELP, result.rules_index, level), _WITH_HELP * 100)
    return over * HOLES * 10


def _after(old: Handicap, result: Result) -> Handicap:
    games = old.games + 1
    share = min(games, _AVERAGED)
    mean = old.mean + (_over_nine_holes(result) - old.mean + share // 2) // share
    trend = old.trend
    if games >= FIRST_GAMES:
        trend = (trend + pack("<h", (mean + 50) // 100))[-2 * TREND_GAMES :]
    return Handicap(games, mean, result.serial, trend)


def note_game(records: Records, result: Result) -> None:
    """Call for each game as it is first added to the records.

    Ctrl-C saves the records as they stand. So a call that is cut short, and then made again, must
    still count the game once: the deal becomes known last, and the serial guards against a repeat.
    """
    # A deal that cannot be won has no par, and an earlier format may have kept neither figure.
    is_rated = result.par is not None and result.first is not None
    is_new = not result.marks & PLAYED_BEFORE and _find(records.known_deals, _code_of(result)) < 0
    if is_rated and is_new and result.serial != records.handicap.serial:
        records.handicap = _after(records.handicap, result)
    note_deal(records, result)
