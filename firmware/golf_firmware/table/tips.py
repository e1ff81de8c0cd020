"""The tips of a player's first game."""

from golf_core.game.cards import TABLE_CARDS, rank_of
from golf_core.game.position import Game
from golf_core.progress.player import PLAYS_TAUGHT
from golf_firmware.gfx.layout import Layout
from golf_firmware.text import words

_DRAWS_TAUGHT = 3


def tip(layout: Layout, game: Game, legal: str) -> str:
    """What most needs saying in this position, if anything."""
    spot = layout.table.tip
    played = TABLE_CARDS - game.cards_left
    pile = game.pile
    if pile is None:
        return "Start with any card"
    if played >= PLAYS_TAUGHT:
        return ""
    rank = rank_of(pile)
    fits = words.what_fits(game.rule_set, rank)
    if played and not fits:
        return words.DEAD_KING
    if played and " or " not in fits:
        return layout.fitting(
            spot, f"Only {fits} goes on {words.a_rank(rank)}", f"Only {fits} fits"
        )
    if legal == "d":
        has_learnt = played and game.moves.count("d") >= _DRAWS_TAUGHT
        return "" if has_learnt else "Nothing fits: draw a card"
    if not played:
        return layout.fitting(spot, f"Play {fits} on the {words.RANK_WORDS[rank]}", "Play " + fits)
    if played < 3:
        return layout.fitting(spot, "One up or one down, in any suit", "One up or down, any suit")
    if played < 6:
        return "Clear the columns to win"
    if played < 8:
        return layout.fitting(spot, "Each card left scores 1: aim low", "Each card left scores 1")
    return layout.fitting(spot, "Par is a good player's score here", "Par: a good player's score")
