"""The search for the endings of Practice."""

from pathlib import Path

from golf_core import Game
from golf_core.deals import endings
from golf_core.game.position import replay
from golf_tools.practice import finder
from golf_tools.practice.sieve import promising_lines
from support.every_line import ENDINGS, clearing_runs, tallest_run


def turn_starts(game, seen):
    """The game after each draw that a player makes only because nothing fits."""
    legal = game.legal_moves()
    if legal == "d" and bytes(game.heights) in seen:
        return
    for move in legal.rstrip("d") or legal:
        if move == "d":
            seen.add(bytes(game.heights))
        game.play(move)
        if move == "d":
            yield game
        yield from turn_starts(game, seen)
        game.undo()


def test_the_sieve_finds_the_positions_that_a_plain_search_does():
    for ending in ENDINGS[:2]:
        expected = {
            bytes(game.heights)
            for game in turn_starts(Game(ending.deal), set())
            if game.cards_left <= 16 and len(game.stock) <= 6
            if len(runs := clearing_runs(game)) == 1 and runs != [tallest_run(game)]
        }
        lines = promising_lines(Game(ending.deal))
        assert ending.moves in lines
        assert {bytes(replay(ending.deal, "standard", line).heights) for line in lines} == expected


def test_the_search_depends_on_its_seed_and_not_on_its_cores():
    found = finder.candidates(seed=7, jobs=1, deals=250)
    assert found and found == finder.candidates(seed=7, jobs=2, deals=250)
    others = finder.candidates(seed=8, jobs=1, deals=50)
    assert others and not {c.ending.deal for c in found} & {c.ending.deal for c in others}


def test_the_build_finds_the_games_own_endings_again(command, tmp_path):
    assert command("practice", "build", "--file", tmp_path / "found.bin")[0] == 0
    assert (tmp_path / "found.bin").read_bytes() == Path(endings.PATH).read_bytes()
