"""Linking changes nothing that a player could see."""

import pytest

from support.same_play import check_same_play


@pytest.mark.parametrize("board", ["picocalc", "waveshare-1.14"])
def test_a_build_shows_the_same_pixels_and_writes_the_same_saves_as_its_source(micropython, board):
    screens = check_same_play(micropython, board, presses=250, seed=1)
    assert {"Table", "Menu", "Dialog"} <= screens
