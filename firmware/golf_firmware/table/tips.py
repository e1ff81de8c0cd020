"""The tips of a player's first game. It is loaded only for that."""

from golf_core.game.cards import TABLE_CARDS, rank_of
from golf_core.game.position import Game
from golf_core.progress.player import PLAYS_TAUGHT
from golf_firmware.gfx.layout import Layout
from golf_firmware.text import words

_DRAWS_TAUGHT = 3


def tip(layout: Layout, game: Game, legal: str) -> str:
    """What most needs saying in this position, if anything."""
    spot = layout.table.tip
    played, pile = TABLE_CARDS - game.cards_left, game.pile
    if pile is None:
        return "Start with any card"
    if played >= PLAYS_TAUGHT:
        return ""
    rank = rank_of(pile)
    fits, on = words.what_fits(game.rule_set, rank), words.a_rank(rank)
    if " or " not in fits and played:
        return (
            layout.fitting(spot, f"Only {fits} goes on {on}", f"Only {fits} fits")
            if fits
            else words.DEAD_KING
        )
    if legal == "d":
        return "Nothing fits: draw a card" * (game.moves.count("d") < _DRAWS_TAUGHT or not played)
    if not played:
        return layout.fitting(spot, f"Play {fits} on the {words.RANK_WORDS[rank]}", "Play " + fits)
    if played < 3:
        return layout.fitting(spot, "One up or one down, in any suit", "One up or down, any suit")
    return "Clear the columns to win" * (played < 6)
