"""The tips of a player's first game. It is loaded only for that."""

from golf_core.game.cards import TABLE_CARDS, rank_of
from golf_core.game.position import Game
from golf_firmware.ui import words

_DRAWS_TAUGHT = 3
_PLAYS_TAUGHT = 12


def tip(game: Game, legal: str) -> str:
    """What most needs saying in this position, if anything."""
    played, pile = TABLE_CARDS - game.cards_left, game.pile
    if pile is None:
        return "Play any card to start the pile"
    if played >= _PLAYS_TAUGHT:
        return ""
    rank = rank_of(pile)
    fits = words.what_fits(game.rule_set, rank)
    if " or " not in fits and played:
        return f"Only {fits} goes on {words.a_rank(rank)}" if fits else words.DEAD_KING
    if legal == "d":
        return "Nothing fits: draw a card" * (game.moves.count("d") < _DRAWS_TAUGHT or not played)
    if not played:
        return f"Play {fits} on the {words.RANK_WORDS[rank]}"
    if played < 3:
        return "One up or one down, in any suit"
    return "Clear all seven columns to win" * (played < 6)
