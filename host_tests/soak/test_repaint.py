import numpy as np

from support.boards import every_board
from support.monkey import Monkey


def assert_equals_a_full_repaint(rig):
    panel = rig.sim.panel
    before = panel.visible(panel.ram).copy()
    panel.ram[:] = 0x1234
    rig.services.display.outline(shown=False)  # any margins
    rig.app.scene.forget()
    rig.app.draw()
    assert np.array_equal(panel.visible(panel.ram), before)


@every_board
def test_after_random_presses_the_screen_equals_a_full_repaint(power_on, board):
    rig = power_on(board)

    def cycle():
        rig.cut_power()
        return rig.sim

    monkey = Monkey(cycle, 5)
    for count in range(400):
        monkey.press()
        if count % 10 == 0 and not rig.services.power.asleep:
            rig.sim.settle()
            assert_equals_a_full_repaint(rig)
