"""Checks the endings. Whether a turn clears is asked of the exact solver, and not of the finder."""

from golf_core.deals.deal_table import TABLE_DEALS
from golf_core.deals.endings import Ending
from golf_core.errors import GolfError
from golf_core.game.position import Game, replay
from golf_tools.errors import CheckFailed
from golf_tools.practice import grading
from golf_tools.practice.themes import theme_of
from golf_tools.practice.turns import after, all_runs, cursor_run, plays, whole_turn
from golf_tools.solver.best import solve


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise CheckFailed(fault)


def _clearing_runs(game: Game) -> list[str]:
    runs = list(all_runs(game))
    turns = [whole_turn(game, run) for run in runs]
    ends = [replay(game.deal, game.rules, game.moves + turn) for turn in turns]
    # With no stock, a run that stops short is the end of the game, and the solver must not go on.
    return [
        run
        for run, turn, end, solved in zip(runs, turns, ends, solve(ends), strict=True)
        if not end.cards_left or (turn.endswith("d") and solved.best <= 0)
    ]


def _check_position(game: Game) -> None:
    _require(game.deal > TABLE_DEALS, "a daily or a round could use its deal")
    _require(game.moves.endswith("d"), "it does not start at the beginning of a turn")
    _require(game.cards_left <= grading.MOST_CARDS, f"it has {game.cards_left} cards on the table")
    _require(len(game.stock) <= grading.MOST_STOCK, f"it has {len(game.stock)} cards in the stock")
    clearing = _clearing_runs(game)
    _require(len(clearing) == 1, f"{len(clearing)} ways to end its first turn clear it")
    _require(clearing[0] != cursor_run(game), "the cursor offers its first turn")


def _check_solution(game: Game, solution: str) -> None:
    with after(game, solution):
        _require(not game.cards_left, "its solution does not clear the table")
    turn = whole_turn(game, solution.partition("d")[0])
    for made in range(len(turn), len(solution)):
        with after(game, solution[:made]):
            is_held_back = solution[made] == "d" and plays(game)
        _require(not is_held_back, "its solution holds a card back after the first turn")
    with after(game, turn):
        chance = grading.careless_chance(game)
    _require(chance >= grading.LEAST_CHANCE, "the rest is too hard to find after its first turn")


def check(ending: Ending) -> Game:
    """Check all that an ending must be by itself, and return its position."""
    game = replay(ending.deal, ending.rules, ending.moves)
    _check_position(game)
    _check_solution(game, ending.solution)
    theme, key_card = theme_of(game, ending.solution) or (None, None)
    _require(theme == ending.theme, f"it does not show the theme {ending.theme}")
    _require(key_card == ending.key_card, "its key card is not the one that its theme is about")
    return game


def verify(endings: list[Ending]) -> int:
    """Check each, and their order. Returns how many ways to end a first turn were solved."""
    turns = 0
    deals = set()
    hardest: dict[str, int] = {}  # so far, by theme
    for ending in endings:
        try:
            game = check(ending)
            _require(ending.deal not in deals, f"an earlier one is also from deal {ending.deal}")
            difficulty = grading.difficulty(game, ending.solution)
            _require(difficulty >= hardest.get(ending.theme, 0), "it is easier than the one before")
        except (CheckFailed, GolfError) as fault:
            raise CheckFailed(f"ending {ending.number}: {fault}") from None
        deals.add(ending.deal)
        hardest[ending.theme] = difficulty
        turns += len(all_runs(game))
    return turns
