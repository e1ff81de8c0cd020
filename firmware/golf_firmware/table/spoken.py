"""A game's cards in words, for a screen reader."""

from golf_core.game.cards import rank_of
from golf_core.game.position import DRAW, MOVES, Game
from golf_firmware.text.card_names import listed, the_card
from golf_firmware.text.score_words import counted
from golf_firmware.text.words import a_rank


def _place_name(game: Game, place: int) -> str:
    if place == DRAW:
        return "the stock"
    return f"{the_card(game.top(place))} in column {place + 1}"


def pile(game: Game) -> str:
    return "The pile is empty" if game.pile is None else "The pile has " + the_card(game.pile)


def _what_fits(game: Game, legal: str) -> str:
    fitting = [_place_name(game, MOVES.find(move)) for move in legal if move != "d"]
    if not fitting:
        return "No card fits"
    return listed(fitting) + (" fits" if len(fitting) == 1 else " fit")


def position(game: Game, legal: str, cursor: int) -> list[str]:
    """What a player needs to know for the next move."""
    lines = [
        pile(game),
        _what_fits(game, legal),
        f"The table has {counted(game.cards_left, 'card')}, and the stock {game.heights[DRAW]}",
    ]
    if cursor >= 0:
        lines.append("The cursor is on " + _place_name(game, cursor))
    return lines


def columns(game: Game) -> list[str]:
    """Each from its exposed card up."""
    lines = []
    for number, cards in enumerate(game.columns, 1):
        names = ", over ".join([the_card(card) for card in reversed(cards)])
        lines.append(f"Column {number} " + ("has " + names if names else "is empty"))
    return lines


def open_stock(game: Game) -> str:
    ranks = [a_rank(rank_of(card)) for card in game.stock]
    return "From the next card on, the stock has " + listed(ranks)
