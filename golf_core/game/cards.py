"""Cards and numbered deals. A card is `rank * 4 + suit`, with ace 0 and suits C D H S."""

from golf_core.errors import BadDeal

RANKS = "A23456789TJQK"
SUITS = "CDHS"
KING = 12
COLUMNS = 7
DEPTH = 5
TABLE_CARDS = COLUMNS * DEPTH
STOCK_CARDS = 52 - TABLE_CARDS
LAST_DEAL = 999_999
SUIT_BITS = 2  # for loops that cannot afford to call `rank_of`


def rank_of(card: int) -> int:
    return card >> SUIT_BITS


def suit_of(card: int) -> int:
    return card & 3


def card_name(card: int) -> str:
    return RANKS[rank_of(card)] + SUITS[suit_of(card)]


def next_seed(seed: int) -> int:
    """Step Microsoft FreeCell's generator. Its output is `seed >> 16`."""
    return (seed * 214013 + 2531011) & 0x7FFFFFFF


def check_deal(deal: int) -> None:
    if type(deal) is not int or not 1 <= deal <= LAST_DEAL:
        raise BadDeal(f"no deal {deal!r}: a deal is a whole number from 1 to {LAST_DEAL}")


def shuffle(deal: int) -> bytes:
    """The 52 cards of a deal: 35 row by row for the table, then the stock."""
    check_deal(deal)
    deck = bytearray(range(52))
    dealt = bytearray(52)
    seed = deal
    for left in range(52, 0, -1):
        seed = next_seed(seed)
        pick = (seed >> 16) % left
        dealt[52 - left] = deck[pick]
        deck[pick] = deck[left - 1]
    return bytes(dealt)
