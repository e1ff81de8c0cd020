"""Finds the endings: plays many deals, keeps the positions that teach, and picks from those."""

from contextlib import closing
from functools import partial
from typing import NamedTuple

from tqdm import tqdm

from golf_core.advice.prospects import Prospects
from golf_core.deals.deal_table import TABLE_DEALS
from golf_core.deals.endings import PER_THEME, RULES, THEMES, WHOLE_RUN, Ending
from golf_core.game.cards import LAST_DEAL, rank_of
from golf_core.game.position import Game, replay
from golf_tools.errors import CheckFailed
from golf_tools.practice import grading
from golf_tools.practice.sieve import promising_lines
from golf_tools.practice.themes import theme_of
from golf_tools.practice.turns import after, all_runs, cursor_run, whole_turn
from golf_tools.solver.pool import over_deals

DEALS = 30_000  # that one search looks through
# The difficulty that is wanted of each of a theme's endings.
_TARGETS = (6, 8, 9, 11, 12, 14, 15, 17, 18, 20, 21, 23, 24, 26, 28)


class Candidate(NamedTuple):
    ending: Ending  # it has no number yet
    difficulty: int
    obscure: int  # its first-turn mistakes after which no one card is stuck


def _deal(seed: int, index: int) -> int:
    """Each seed has its own stretch of deals. None is a daily's or a round's, which are low."""
    start = seed * (DEALS + 1)
    return TABLE_DEALS + 1 + (start + index) % (LAST_DEAL - TABLE_DEALS)


def _clears_after(game: Game, run: str) -> bool:
    turn = whole_turn(game, run)
    with after(game, turn):
        return Prospects(game).can_clear() if turn.endswith("d") else not game.cards_left


def _only_run(game: Game) -> str | None:
    """The one way to end the turn that still clears, if there is just one and it is not offered."""
    if _clears_after(game, cursor_run(game)):
        return None
    clearing = [run for run in all_runs(game) if _clears_after(game, run)]
    return clearing[0] if len(clearing) == 1 else None


def _obscure_mistakes(game: Game, turn: str) -> int:
    count = 0
    for made, right in enumerate(turn):
        with after(game, turn[:made]):
            for move in game.legal_moves().replace(right, ""):
                with after(game, move):
                    count += not Prospects(game).stuck()
    return count


def _candidate(game: Game) -> Candidate | None:
    right = _only_run(game)
    if right is None:
        return None
    turn = whole_turn(game, right)
    with after(game, turn):
        if grading.careless_chance(game) < grading.LEAST_CHANCE:
            return None
        solution = turn + grading.easiest_finish(game)
    found = theme_of(game, solution)
    if not found:
        return None
    theme, key_card = found
    ending = Ending(0, theme, game.deal, game.rules, game.moves, solution, key_card)
    return Candidate(ending, grading.difficulty(game, solution), _obscure_mistakes(game, turn))


def _candidates_in(deal: int) -> list[Candidate]:
    games = [replay(deal, RULES, moves) for moves in promising_lines(Game(deal, RULES))]
    return [candidate for game in games if (candidate := _candidate(game))]


def _search(seed: int, indexes: range) -> list[list[Candidate]]:
    return [_candidates_in(_deal(seed, index)) for index in indexes]


def candidates(seed: int, jobs: int | None, deals: int = DEALS) -> list[Candidate]:
    """In order of deal, however many cores look for them."""
    with closing(over_deals(partial(_search, seed), range(deals), jobs, size=100)) as by_deal:
        bar = tqdm(by_deal, desc="Endings", total=deals, unit="deal", disable=None, leave=False)
        return [candidate for found in bar for candidate in found]


def _unfitness(target: int, earlier: list[Candidate], candidate: Candidate) -> int:
    """How poorly a candidate would follow the `earlier` ones of its theme.

    It should be near the target, and its mistakes should be plain to see. The harder it is, the
    longer its first run should be. It should waste few draws, and not repeat the last key rank.
    """
    ending = candidate.ending
    wanted_run = target // 3 if ending.theme == WHOLE_RUN else target // 7
    lacking = max(0, wanted_run - len(ending.solution.partition("d")[0]))
    repeats = bool(earlier) and rank_of(earlier[-1].ending.key_card) == rank_of(ending.key_card)
    faults = candidate.obscure + lacking + repeats
    return abs(candidate.difficulty - target) + 2 * faults + ending.solution.count("dd")


def choose(found: list[Candidate]) -> list[Ending]:
    """For each target, the fittest candidate from a deal that is not yet used."""
    chosen: list[Candidate] = []
    for theme in THEMES:
        own: list[Candidate] = []
        for target in _TARGETS:
            used = {candidate.ending.deal for candidate in chosen + own}
            free = [c for c in found if c.ending.theme == theme and c.ending.deal not in used]
            if not free:
                raise CheckFailed(f"fewer than {PER_THEME} endings were found for {theme}")
            own.append(min(free, key=partial(_unfitness, target, own)))
        chosen += sorted(own, key=lambda candidate: candidate.difficulty)
    return [candidate.ending._replace(number=n) for n, candidate in enumerate(chosen, 1)]
