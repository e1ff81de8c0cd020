"""The built-in boards, and the few that stand for them all."""

import pytest

from golf_tools.profiles import board_names, find_profile

BOARDS = {name: find_profile(name) for name in board_names()}
# Each layout and each control scheme, once.
KINDS = ("waveshare-1.3", "waveshare-1.14", "display-pack-2")

every_board = pytest.mark.parametrize("board", BOARDS)
every_kind = pytest.mark.parametrize("board", KINDS)
