"""A game's cards in words, for a screen reader."""

from golf_core.game.cards import rank_of
from golf_core.game.position import DRAW, MOVES, Game
from golf_firmware.text.card_names import card_name
from golf_firmware.text.words import rank_name


def _place_name(game: Game, place: int) -> str:
    return "the stock" if place == DRAW else f"column {place + 1}, {card_name(game.top(place))}"


def pile(game: Game) -> str:
    return "Pile: " + ("empty" if game.pile is None else card_name(game.pile))


def position(game: Game, legal: str, cursor: int) -> list[str]:
    """What a player needs to know for the next move."""
    fits = [_place_name(game, MOVES.find(move)) for move in legal if move != "d"]
    lines = [
        pile(game),
        "Fits: " + ("; ".join(fits) or "nothing"),
        f"{game.cards_left} left on the table, {game.heights[DRAW]} in the stock",
    ]
    if cursor >= 0:
        lines.append("Cursor: " + _place_name(game, cursor))
    return lines


def columns(game: Game) -> list[str]:
    """Each from its exposed card up."""
    lines = []
    for number, cards in enumerate(game.columns, 1):
        names = [card_name(card) for card in reversed(cards)]
        lines.append(f"Column {number}: " + (", over ".join(names) or "empty"))
    return lines


def open_stock(game: Game) -> str:
    return "Stock, next first: " + ", ".join([rank_name(rank_of(card)) for card in game.stock])
