"""One function for each command, and the arguments that several of them read."""

import re

from golf_core.errors import BadDeal, GolfError
from golf_core.game.cards import LAST_DEAL, check_deal
from golf_core.game.position import Position
from golf_core.game.rules import RuleSet, rule_set_named
from golf_tools.errors import UsageError

# PySolFC also calls its Relaxed Golf "Putt Putt", but here that name has its own rules.
_PYSOL_NAMES = {
    "golf": "standard",
    "one-foundation": "standard",
    "relaxed-golf": "relaxed",
    "dead-king-golf": "dead-king",
}


def deal_number(text: str) -> int:
    """A deal as people write it: 617, #617, 32,000 or PySolFC's ms617."""
    digits = text.strip().removeprefix("#").lower().removeprefix("ms")
    if not re.fullmatch(r"[0-9]{1,12}|[0-9]{1,3}(,[0-9]{3}){1,3}", digits):
        raise BadDeal(f"no deal {text[:40]!r}: a deal is a whole number from 1 to {LAST_DEAL}")
    number = int(digits.replace(",", ""))
    check_deal(number)
    return number


def parse_rules(text: str) -> RuleSet:
    """A rule set by its name in code, on the screen or in PySolFC."""
    name = re.sub("[ _]+", "-", text.strip().lower())
    return rule_set_named(_PYSOL_NAMES.get(name, name))


def play_moves(position: Position, moves: str) -> None:
    """Make the moves of --moves, which may have spaces, commas and capitals."""
    for count, move in enumerate(re.sub(r"[\s,]", "", moves.lower()), 1):
        try:
            position.play(move)
        except GolfError as error:
            raise UsageError(f"move {count} of --moves: {error}") from None
