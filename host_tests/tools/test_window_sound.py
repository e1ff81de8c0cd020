"""What `pico-golf play` sends to the audio device. SDL's disk driver writes that to a file."""

import os
import subprocess
import sys
import time

import numpy as np
import pygame
import pytest

from golf_tools.sim.pilot import Pilot
from golf_tools.window.speaker import Speaker
from support.reference import DEAL_2_WIN

RATE = 44_100
FULL = 32_768
CLEARED = [(523, 90), (659, 90), (784, 90), (1047, 180)]


class Ear:
    def __init__(self, path):
        self.path, self.read_to = path, 0

    def hear(self):
        """Waits for silence, and gives the samples since the last call, from -1 to 1."""
        deadline = time.monotonic() + 10
        while pygame.mixer.get_busy():
            assert time.monotonic() < deadline, "the sound has stuck on"
            time.sleep(0.01)
        flushed = self.path.stat().st_size + 16_384  # past whatever the file's buffer holds
        while self.path.stat().st_size < flushed:
            assert time.monotonic() < deadline, "the audio device has stopped"
            time.sleep(0.01)
        heard = np.fromfile(self.path, np.int16)[self.read_to :]
        self.read_to += len(heard)
        return heard / FULL


def pitch(samples):
    """The strongest frequency, to the nearest Hz."""
    return int(abs(np.fft.rfft(samples, RATE)).argmax())


def notes(samples):
    """Each note's Hz and ms. A note is taken to end where the sound dies away."""
    loud = np.convolve(abs(samples) > 0.002, np.ones(20), "same") > 0
    edges = np.flatnonzero(np.diff(loud, prepend=False, append=False)).reshape(-1, 2)
    return [(pitch(samples[start:end]), (end - start) * 1000 / RATE) for start, end in edges]


def about(tune):
    return [(pytest.approx(hertz, abs=1), pytest.approx(ms, abs=4)) for hertz, ms in tune]


@pytest.fixture
def ear(tmp_path, monkeypatch):
    path = tmp_path / "heard.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(path))
    pygame.mixer.quit()  # an earlier test's window may have opened another device
    yield Ear(path)
    pygame.mixer.quit()


@pytest.fixture
def in_the_window(command, tmp_path, monkeypatch):
    """Opens deal 2 in the window, and calls `player` in place of the window's loop."""

    def run(player, *options):
        def play(window):
            window._sim.settle()
            player(window._sim, Pilot(window._sim))

        monkeypatch.setattr("golf_tools.window.loop.Window.run", play)
        assert command("play", "--data", tmp_path / "data", "--deal", 2, *options) == (0, "", "")
        assert not list(tmp_path.glob("data/*/errors.log"))

    return run


@pytest.mark.parametrize("board", ["waveshare-1.3", "picopad"])
def test_a_board_with_or_without_a_buzzer_sounds_until_sound_is_off(ear, in_the_window, board):
    def player(sim, pilot):
        def heard_after(key):
            sim.post(key)
            return ear.hear()

        assert not ear.hear().any()
        assert notes(heard_after("d")) == about([(392, 45)])
        sim.post("u")
        ear.hear()
        assert notes(heard_after("3")) == about([(523, 45)])
        assert notes(heard_after("3")) == about([(196, 45), (165, 45)])  # refused
        pilot.change("Sound")
        assert not heard_after("d").any() and pilot.game.moves == "3d"
        pilot.change("Sound")
        assert notes(heard_after("2")) == about([(523, 45)])

    in_the_window(player, "--board", board)


def test_a_clear_is_played_in_time_and_ends_while_the_game_is_busy(ear, in_the_window, shapes_only):
    def player(sim, pilot):
        for move in DEAL_2_WIN[:-1]:
            sim.post(move)
        ear.hear()
        pilot.services.direct.post(DEAL_2_WIN[-1])
        while pilot.game.cards_left:
            sim.step()
        assert notes(ear.hear()) == about(CLEARED)  # with not one more step of the firmware

    in_the_window(player)


@pytest.mark.parametrize("next_tune", [(), (196, 165)], ids=str)
def test_a_tune_is_quiet_and_has_no_click_even_if_another_comes(ear, next_tune):
    speaker = Speaker()
    speaker.play((165, 196) * 3)
    time.sleep(0.1)
    speaker.play(next_tune)
    heard = ear.hear()
    assert 0.05 < abs(heard).max() < 0.2
    # A low note is a gentle curve, and a click is a corner in it.
    assert abs(np.diff(heard, 2)).max() < 0.001


def test_a_burst_of_moves_is_not_loud(ear):
    speaker = Speaker()
    for _ in range(30):
        speaker.play((392,))
    assert 0.05 < abs(ear.hear()).max() < 0.4


def test_a_run_with_no_window_opens_no_audio_device(ear, command):
    assert command("play", "--board", "picopad", "--deal", 2, "--keys", "b")[0] == 0
    assert not ear.path.exists()


_DRAW_AND_CLOSE = """
import sys
from golf_tools import cli
from golf_tools.window.loop import Window, pygame

def run(window):
    window._sim.post("d")
    print(window._sim.services.player.attempt.game.moves, pygame.mixer.get_init())

Window.run = run
sys.exit(cli.main(["play", "--deal", "2"]))
"""


def test_with_no_audio_device_the_window_plays_and_prints_nothing(tmp_path):
    """In a process of its own, because ALSA reads its settings once, and writes from C."""
    no_cards = tmp_path / "alsa.conf"
    no_cards.touch()
    done = subprocess.run(
        [sys.executable, "-c", _DRAW_AND_CLOSE],
        env=os.environ | {"SDL_AUDIODRIVER": "alsa", "ALSA_CONFIG_PATH": str(no_cards)},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, "d None\n", "")
