"""A link to a game: reading it, opening its game, and writing it."""

from golf_core.deals import dates
from golf_core.deals.dates import iso_date
from golf_core.deals.schedule import LAST_ROUND, daily_deal, round_deals
from golf_core.errors import GolfError
from golf_core.game.cards import LAST_DEAL
from golf_core.game.rules import RULE_SETS, RuleSet
from golf_core.progress.attempt import DAILY, FREE, HOLE, TOUR
from golf_core.progress.player import Player
from golf_firmware.text.invitation import LINK_KINDS, fragment
from golf_firmware.text.score_words import counted
from golf_firmware.ui.flow import Flow

from .link_text import quoted, rule_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    # A slot, its deal's number, its day or its round's number, and the rules.
    Link = tuple[int, int, RuleSet]


def _whole(text: str) -> int:
    """0 for anything but a few digits."""
    return int(text) if 0 < len(text) < 10 and not text.strip("0123456789") else 0


def _number(kind: str, text: str, last: int) -> int:
    number = _whole(text.replace(",", ""))
    if not 1 <= number <= last:
        raise GolfError(f"there is no {kind} {quoted(text)}: a {kind} is from 1 to {last}")
    return number


def _time_until(day: int, now: "Sequence[int]") -> str:
    days = day - dates.day_number(now[0], now[1], now[2])
    if days > 1:
        return counted(days, "day")
    minutes = 24 * 60 - (now[3] * 60 + now[4])
    return counted(minutes, "minute") if minutes < 60 else counted((minutes + 30) // 60, "hour")


def _day(text: str, now: "Sequence[int]") -> int:
    today = dates.day_number(now[0], now[1], now[2])
    if text.lower() in ("", "today"):
        return today
    parts = [_whole(part) for part in text.replace("/", "-").split("-")]
    year, month, date = parts if len(parts) == 3 else (0, 0, 0)
    if not (1 <= month <= 12 and 1 <= date <= dates.month_length(year, month)):
        raise GolfError(f"{quoted(text)} is not a date, as in daily={iso_date(today)}")
    day = dates.day_number(year, month, date)
    if day > today:
        raise GolfError(
            f"the daily of {iso_date(day)} is not out yet where you are. "
            + f"It comes out at midnight as that day begins, in {_time_until(day, now)}"
        )
    return day


def _rule_set(text: str) -> RuleSet:
    for rule_set in RULE_SETS:
        if rule_set.name == rule_name(text):
            return rule_set
    names = ", ".join([rule_set.name for rule_set in RULE_SETS])
    raise GolfError(f"there are no rules called {quoted(text)}: choose from {names}")


def read_link(fields: dict[str, str], now: "Sequence[int]") -> "Link | None":
    """None if the address names no game. With no rules it means Standard, whoever opens it."""
    if not fields:
        return None
    kinds = [kind for kind in LINK_KINDS if kind in fields]
    if len(kinds) != 1:
        raise GolfError("it must name one deal, daily or round")
    kind, rule_set = kinds[0], _rule_set(fields.get("rules", "standard"))
    if kind == "daily":
        return DAILY, _day(fields[kind], now), rule_set
    last = LAST_DEAL if kind == "deal" else LAST_ROUND
    return LINK_KINDS.index(kind), _number(kind, fields[kind], last), rule_set


def deals_of(link: "Link") -> list[int]:
    slot, number, rule_set = link
    if slot == HOLE:
        return round_deals(number, rule_set)
    return [daily_deal(number, rule_set) if slot == DAILY else number]


def link_to(player: Player, slot: int) -> "Link | None":
    """No link names a hole of the Tour: one to its deal would open an ordinary game."""
    attempt = player.slots[slot]
    if not attempt or slot == TOUR:
        return None
    number = attempt.game.deal if slot == FREE else attempt.occasion
    if slot == HOLE and player.round:
        number = player.round.number
    return slot, number, attempt.game.rule_set


def follow(link: "Link", player: Player, flow: Flow) -> None:
    """A game that is already there carries on. The player is asked before another is given up."""
    slot, number, rule_set = link
    if link == link_to(player, slot):
        flow.resume(slot)
        return
    flow.home()
    if slot == FREE:
        flow.numbered(number, rule_set)
    elif slot == DAILY:
        flow.daily(number, rule_set)
    else:
        flow.new_round(number, rule_set)


def write_link(link: "Link", today: int | None, vs: str = "") -> str:
    """With no rival, today's daily has no date, so that a bookmark of it stays current."""
    slot, number, rule_set = link
    text = fragment(slot, number, rule_set, vs)
    if slot == DAILY and number == today and not vs:
        return text.replace("=" + iso_date(number), "")
    return text
