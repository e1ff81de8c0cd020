"""How cards, days and scores are written on the screen."""

from golf_core.dates import date_of
from golf_firmware.theme import DOT, SUIT_SIGNS

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_SPOKEN = {0: "an Ace", 7: "an 8", 10: "a Jack", 11: "a Queen", 12: "a King"}


def card(number: int) -> str:
    return RANKS[number >> 2] + SUIT_SIGNS[number & 3]


def a_rank(rank: int) -> str:
    return _SPOKEN.get(rank) or "a " + RANKS[rank]


def month(number: int) -> str:
    return "JanFebMarAprMayJunJulAugSepOctNovDec"[number * 3 - 3 : number * 3]


def day(number: int) -> str:
    _, month_number, date = date_of(number)
    return f"{date} {month(month_number)}"


def dotted(*parts: str) -> str:
    return DOT.join([part for part in parts if part])
