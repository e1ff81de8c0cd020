"""Cards as they are said aloud, for a screen reader or a terminal."""

from golf_core.game.cards import rank_of, suit_of
from golf_firmware.gfx import theme
from golf_firmware.text.words import COURT_NAMES, rank_name

SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")


def card_name(card: int) -> str:
    return f"{rank_name(rank_of(card))} of {SUIT_NAMES[suit_of(card)]}"


def the_card(card: int) -> str:
    return "the " + card_name(card)


def listed(things: list[str], last: str = "and") -> str:
    """Such as "a, b and c"."""
    return f"{', '.join(things[:-1])} {last} {things[-1]}" if things[1:] else "".join(things)


def without_signs(text: str) -> str:
    """The text with the fonts' own signs put in words, or left out."""
    for suit, sign in enumerate(theme.SUIT_SIGNS):
        if sign in text:
            for letter, name in COURT_NAMES.items():
                text = text.replace(letter + sign, name + sign)
            text = text.replace(sign, " of " + SUIT_NAMES[suit])
    printable = "".join([char for char in text.replace(theme.DOT, ", ") if char >= " "])
    return " ".join(printable.split())
