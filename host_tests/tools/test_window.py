import numpy as np
import pygame
import pytest

from golf_tools.sim.window import Window, open_display


def opened(rig):
    open_display()
    return Window(rig.sim)


def send(rig, window, *events):
    for kind, fields in events:
        window.handle(pygame.event.Event(kind, fields))
    rig.sim.run(600)


def key(code):
    return (pygame.KEYDOWN, {"key": code}), (pygame.KEYUP, {"key": code})


@pytest.mark.parametrize(
    ("board", "play"), [("waveshare-1.3", pygame.K_SPACE), ("display-pack", pygame.K_q)]
)
def test_keys_play_even_when_they_arrive_all_at_once(power_on, board, play):
    rig = power_on(board, deal=2)
    send(rig, opened(rig), *key(play), *key(play), *key(play))
    assert rig.game.moves == "3d2"


@pytest.mark.parametrize("board", ["waveshare-1.3", "display-pack"])
def test_escape_goes_back_and_never_draws(power_on, board):
    rig = power_on(board, deal=2)
    window = opened(rig)
    rig.do("menu")
    for _ in range(3):
        send(rig, window, *key(pygame.K_ESCAPE))
        rig.sim.run(1000)
    assert (rig.where, rig.game.moves, rig.screen.cursor) == ("Table", "", 2)


def test_a_gamepads_buttons_and_stick_work(power_on):
    rig = power_on(deal=2)
    window = opened(rig)
    button = {"button": pygame.CONTROLLER_BUTTON_B}
    send(rig, window, (pygame.CONTROLLERBUTTONDOWN, button), (pygame.CONTROLLERBUTTONUP, button))
    pushes = [{"axis": pygame.CONTROLLER_AXIS_LEFTY, "value": value} for value in (-30000, 0)]
    send(rig, window, *[(pygame.CONTROLLERAXISMOTION, push) for push in pushes])
    assert (rig.game.moves, rig.where) == ("d", "Menu")


def test_the_window_shows_the_panel_scaled_above_a_legend(power_on):
    rig = power_on(deal=2)
    rig.change("Brightness")
    window = opened(rig)
    window.paint()
    shown = pygame.surfarray.array3d(window.screen).swapaxes(0, 1).astype(int)
    scale = shown.shape[1] // 240
    assert scale >= 2 and abs(shown[: 240 * scale : scale, ::scale] - rig.sim.picture()).max() <= 1
    assert len(np.unique(shown[240 * scale :])) > 10


def test_the_loop_runs_until_the_window_is_closed(power_on):
    rig = power_on(deal=2)
    window = opened(rig)
    for kind, fields in key(pygame.K_b):
        pygame.event.post(pygame.event.Event(kind, fields))
    rig.sim.clock.after(200, lambda: pygame.event.post(pygame.event.Event(pygame.QUIT)))
    window.run()
    assert rig.game.moves == "d"
