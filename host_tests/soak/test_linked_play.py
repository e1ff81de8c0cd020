"""Linking changes nothing that a player could see, on any kind of board."""

from golf_tools.profiles.inputs import scheme
from support.boards import BOARDS
from support.same_play import check_same_play
from support.screens import REACHED_BY_PLAY

_ONE_OF_EACH_SCHEME = {scheme(profile): name for name, profile in BOARDS.items()}.values()


def test_hours_of_play_give_the_same_pixels_and_saves_on_a_build_as_on_its_source(micropython):
    screens = set()
    for seed, board in enumerate(_ONE_OF_EACH_SCHEME):
        screens |= check_same_play(micropython, board, presses=3000, seed=seed)
    screens |= check_same_play(micropython, "picocalc", presses=1500, seed=10)  # for DealNumber
    assert screens >= REACHED_BY_PLAY - {"WhichDay"}  # which only opens after a power cut
