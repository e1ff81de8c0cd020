"""What an ending must show to belong to each theme. docs/solver.md says the same in words.

Each test takes the position, the one run that clears it, and the solution. It returns the ending's
key card, or None if the ending is not of that theme.
"""

from golf_core.advice.prospects import Prospects
from golf_core.advice.reasons import Leftovers
from golf_core.deals.endings import (
    COLUMNS_ALIVE,
    HOLD_BACK,
    QUEENS_AND_TWOS,
    SHORTER_RUN,
    WHOLE_RUN,
)
from golf_core.game.cards import KING, rank_of
from golf_core.game.position import Game
from golf_tools.practice.turns import after, cards_of, cursor_run, full_runs, plays, whole_turn

_LONG_RUN = 4  # cards, at least
_FORKS = 2  # in a long run, at least
_MUCH_LONGER = 2  # cards


def _stuck_after_each(game: Game, runs: list[str]) -> int | None:
    """A card that can never go after any of these runs. One nearest its column's end is chosen."""
    covers = {card: column[::-1].index(card) for column in game.columns for card in column}
    stuck = set(covers)
    for run in runs:
        with after(game, whole_turn(game, run)):
            stuck &= set(Prospects(game).stuck())
    return min(sorted(stuck), key=covers.__getitem__, default=None)


def _forks(game: Game, run: str) -> int:
    """At how many of its steps more than one card fits."""
    count = 0
    for made in range(len(run)):
        with after(game, run[:made]):
            count += len(plays(game)) > 1
    return count


def _whole_run(game: Game, right: str, solution: str) -> int | None:
    """The right run is long, forks, and is longer than any other. The key card is its last."""
    is_longest = all(len(run) < len(right) for run in full_runs(game) if run != right)
    if is_longest and len(right) >= _LONG_RUN and _forks(game, right) >= _FORKS:
        return cards_of(game, right)[-1]
    return None


def _queens_and_twos(game: Game, right: str, solution: str) -> int | None:
    """No Queen is to spare, and the cursor's run leaves too few for the Kings. So with 2s and Aces.

    The key card is a King or an Ace: the one that the solution plays first.
    """
    now = Leftovers(game, "")
    after_cursor = Leftovers(game, cursor_run(game))
    for card in cards_of(game, solution):
        rank = rank_of(card)
        if rank in (0, KING) and card in now.cards:
            pile_serves = game.rule_set.fits(card, game.pile)
            if now.spare([rank]) + pile_serves == 0 and after_cursor.spare([rank]) < 0:
                return card
    return None


def _columns(game: Game, right: str, solution: str) -> int | None:
    """The right run is the only full one that empties no column. The cursor's is about as long.

    The key card is alone in its column. The cursor takes it, but the solution plays it on a draw.
    """
    offered = cursor_run(game)
    empty = game.columns.count(())
    keeping = [run for run in full_runs(game) if Leftovers(game, run).columns.count(b"") == empty]
    if keeping != [right] or not 0 <= len(offered) - len(right) <= _MUCH_LONGER:
        return None
    line = cards_of(game, solution)
    on_draws = [line[made + 1] for made, move in enumerate(solution) if move == "d"]
    for card in cards_of(game, offered):
        if (card,) in game.columns and card in on_draws:
            return card
    return None


def _shorter_run(game: Game, right: str, solution: str) -> int | None:
    """The cursor's run is much longer, and none is longer still.

    The key card can never go after a run of that length.
    """
    runs = full_runs(game)
    most = max(map(len, runs))
    if len(cursor_run(game)) < most or most < len(right) + _MUCH_LONGER:
        return None
    return _stuck_after_each(game, [run for run in runs if len(run) == most])


# An ending that passes two of these tests belongs to the earlier.
_OF_FULL_RUNS = (
    (QUEENS_AND_TWOS, _queens_and_twos),
    (WHOLE_RUN, _whole_run),
    (COLUMNS_ALIVE, _columns),
    (SHORTER_RUN, _shorter_run),
)


def theme_of(game: Game, solution: str) -> tuple[str, int] | None:
    """An ending's theme and key card, or None if it shows no theme."""
    right = solution.partition("d")[0]
    runs = full_runs(game)
    if right not in runs:  # it draws while a card fits, and every full run loses the key card
        key_card = _stuck_after_each(game, runs)
        return None if key_card is None else (HOLD_BACK, key_card)
    for theme, test in _OF_FULL_RUNS:
        key_card = test(game, right, solution)
        if key_card is not None:
            return theme, key_card
    return None
