"""Whole games on every built-in board, and on each panel that has no layout of its own."""

import pytest

from golf_tools.build.board import build_files
from support.boards import BOARDS, every_board, home_wired


@every_board
def test_a_game_is_won_by_the_boards_own_controls_and_its_build_links(power_on, board):
    rig = power_on(board, deal=2, animation=True)
    rig.follow_hints()
    assert rig.game.cards_left == 0
    assert "golf_firmware/start.mpy" in build_files(BOARDS[board])


@pytest.mark.parametrize(
    ("controller", "size", "madctl"),
    [
        ("st7789", [240, 280], None),
        ("st7789", [135, 240], 0x00),
        ("st7789", [172, 320], None),
        ("st7735", [130, 161], None),
        ("ili9341", [240, 320], 0x48),
        ("ili9488", [320, 480], None),
    ],
)
def test_a_game_is_won_inside_margins(power_on, controller, size, madctl):
    rig = power_on(home_wired(controller=controller, size=size, madctl=madctl), deal=2)
    rig.follow_hints()
    assert rig.game.cards_left == 0 and rig.sim.panel.visible(rig.sim.panel.written).all()
