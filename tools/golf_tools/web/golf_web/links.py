"""What follows the # of an address: reading it, opening its game, and writing it."""

from golf_core.deals import dates
from golf_core.deals.schedule import LAST_ROUND
from golf_core.errors import GolfError
from golf_core.game.cards import LAST_DEAL
from golf_core.game.rules import RULE_SETS, RuleSet
from golf_core.progress.attempt import DAILY, FREE, HOLE
from golf_core.progress.player import Player
from golf_firmware.ui.dealer import Dealer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    # A slot, its deal's number, its day or its round's number, and the rules.
    Link = tuple[int, int, RuleSet]

_KINDS = ("deal", "daily", "round")  # by slot
_QUOTED = 40


def _quoted(text: str) -> str:
    return "“" + text[:_QUOTED] + "…" * (len(text) > _QUOTED) + "”"


def _whole(text: str) -> int:
    """0 for anything but a few digits."""
    return int(text) if 0 < len(text) < 10 and not text.strip("0123456789") else 0


def _number(kind: str, text: str, last: int) -> int:
    number = _whole(text.lstrip("#").replace(",", ""))
    if not 1 <= number <= last:
        raise GolfError(f"there is no {kind} {_quoted(text)}: a {kind} is from 1 to {last}")
    return number


def _day(text: str, now: "Sequence[int]") -> int:
    today = dates.day_number(now[0], now[1], now[2])
    if not text:
        return today
    parts = [_whole(part) for part in text.split("-")]
    year, month, date = parts if len(parts) == 3 else (0, 0, 0)
    if not (1 <= month <= 12 and 1 <= date <= dates.month_length(year, month)):
        raise GolfError(f"{_quoted(text)} is not a date, as in daily={iso_date(today)}")
    day = dates.day_number(year, month, date)
    if day > today:
        raise GolfError(f"the daily of {text} is not out yet where you are")
    return day


def _rule_set(text: str) -> RuleSet:
    name = text.lower().replace(" ", "-").replace("_", "-")
    for rule_set in RULE_SETS:
        if rule_set.name == name:
            return rule_set
    names = ", ".join([rule_set.name for rule_set in RULE_SETS])
    raise GolfError(f"there are no rules called {_quoted(text)}: choose from {names}")


def read_link(pairs: list[list[str]], now: "Sequence[int]") -> "Link":
    """From its decoded names and values. With no rules it means Standard, whoever opens it."""
    fields: dict[str, str] = {}
    for pair in pairs:
        name, value = [part.strip().rstrip(".,!)") for part in pair]  # as a sentence ends
        if name.isdigit() and not value:
            name, value = "deal", name
        key = name.lower()
        if key not in _KINDS and key != "rules":
            raise GolfError(f"{_quoted(name)} is none of deal, daily, round and rules")
        if key in fields:
            raise GolfError(f"it has {key} twice")
        fields[key] = value
    kinds = [kind for kind in _KINDS if kind in fields]
    if len(kinds) != 1:
        raise GolfError("it must name one deal, daily or round")
    kind, rule_set = kinds[0], _rule_set(fields.get("rules", "standard"))
    if kind == "daily":
        return DAILY, _day(fields[kind], now), rule_set
    last = LAST_DEAL if kind == "deal" else LAST_ROUND
    return _KINDS.index(kind), _number(kind, fields[kind], last), rule_set


def link_to(player: Player, slot: int) -> "Link | None":
    attempt = player.slots[slot]
    if not attempt:
        return None
    number = attempt.game.deal if slot == FREE else attempt.occasion
    if slot == HOLE and player.round:
        number = player.round.number
    return slot, number, attempt.game.rule_set


def follow(link: "Link", player: Player, dealer: Dealer) -> None:
    """A game that is already there carries on. The dealer asks before another is given up."""
    slot, number, rule_set = link
    if link == link_to(player, slot):
        dealer.resume(slot)
        return
    dealer.home()
    if slot == FREE:
        dealer.numbered(number, rule_set)
    elif slot == DAILY:
        dealer.daily(number, rule_set)
    else:
        dealer.new_round(number, rule_set)


def iso_date(day: int) -> str:
    year, month, date = dates.date_of(day)
    return f"{year}-{month:02d}-{date:02d}"


def write_link(link: "Link", today: int | None = None) -> str:
    """Given `today`, that day's daily has no date, so that a bookmark of it stays current."""
    slot, number, rule_set = link
    value = f"={number}" if slot != DAILY else "" if number == today else "=" + iso_date(number)
    return "#" + _KINDS[slot] + value + ("&rules=" + rule_set.name if rule_set.index else "")
