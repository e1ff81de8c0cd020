"""Cards as they are said aloud, for a screen reader."""

from golf_core.game.cards import rank_of, suit_of
from golf_firmware.text.words import RANK_WORDS

SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
COURT_NAMES = {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King"}


def rank_name(rank: int) -> str:
    return COURT_NAMES.get(RANK_WORDS[rank], RANK_WORDS[rank])


def card_name(card: int) -> str:
    return f"{rank_name(rank_of(card))} of {SUIT_NAMES[suit_of(card)]}"
