"""How cards, days and games are written on the screen."""

from golf_core.deals.dates import date_of
from golf_core.deals.schedule import HOLES
from golf_core.deals.tour import course_name
from golf_core.game.cards import rank_of, suit_of
from golf_core.game.rules import NO_RANK, RuleSet
from golf_core.progress.attempt import DAILY, HOLE, TOUR, Attempt
from golf_core.progress.records import Result
from golf_firmware.gfx.theme import DOT, SUIT_SIGNS

RANK_WORDS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
DEAD_KING = "Nothing goes on a King"
COURT_NAMES = {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King"}


def card_word(card: int) -> str:
    return RANK_WORDS[rank_of(card)] + SUIT_SIGNS[suit_of(card)]


def rank_name(rank: int) -> str:
    return COURT_NAMES.get(RANK_WORDS[rank], RANK_WORDS[rank])


def a_rank(rank: int) -> str:
    return ("an " if RANK_WORDS[rank] in "A8" else "a ") + rank_name(rank)


def what_fits(rule_set: RuleSet, rank: int) -> str:
    """Such as "a 6 or an 8"; "" if nothing goes on this rank."""
    ranks = (rule_set.below[rank], rule_set.above[rank])
    return " or ".join([a_rank(other) for other in ranks if other != NO_RANK])


def month_word(month: int) -> str:
    return "JanFebMarAprMayJunJulAugSepOctNovDec"[month * 3 - 3 : month * 3]


def day_word(day: int) -> str:
    _, month, date = date_of(day)
    return f"{date} {month_word(month)}"


def dotted(*parts: str) -> str:
    return DOT.join([part for part in parts if part])


def occasion_word(game: Attempt | Result) -> str:
    if game.slot == TOUR:
        return f"{course_name(game.occasion // HOLES)} {game.occasion % HOLES + 1}"
    if game.slot == HOLE:
        return f"Hole {game.occasion + 1}"
    return day_word(game.occasion) if game.slot == DAILY else ""


def game_title(attempt: Attempt) -> str:
    """A narrow bar leaves out its last parts."""
    rules = attempt.game.rule_set.title
    if attempt.slot == TOUR:
        course, hole = divmod(attempt.occasion, HOLES)
        return dotted(f"Hole {hole + 1}", rules, course_name(course))
    return dotted(occasion_word(attempt), f"#{attempt.game.deal}", rules)
