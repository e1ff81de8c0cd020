"""Turns a tune into samples. The firmware's buzzer gives the notes and their lengths."""

from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from golf_firmware.drivers.buzzer import Buzzer
from golf_tools.sim.chip import Chip

RATE = 44_100  # samples a second
_LOUDNESS = 0.08  # of the most that a sample can hold
# The strength of each multiple of a note's pitch. A laptop is too small to sound the lowest notes,
# so those are heard by their overtones.
_HARMONICS = {1: 1.0, 2: 0.3, 3: 0.1}
# A wave that starts or stops at once makes a click.
_RISE_S = 0.004
_FALL_S = 0.015


def _held_notes(tune: tuple[int, ...]) -> list[tuple[int, int]]:
    """Plays the tune on a spare simulated chip, and gives each note's Hz and length in ms."""
    chip = Chip()
    pwm = chip.PWM(chip.Pin(0), freq=1000, duty_u16=0)
    buzzer = Buzzer(pwm, chip.clock)
    buzzer.play(tune)
    pitch_each_ms = []
    while buzzer.playing:
        pitch_each_ms.append(pwm.hertz())
        chip.clock.sleep_ms(1)
        buzzer.tick(chip.clock.ticks_ms())
    return [(hertz, len(list(held))) for hertz, held in groupby(pitch_each_ms)]


def _tone(hertz: int, ms: int) -> NDArray[np.float64]:
    times = np.arange(RATE * ms // 1000) / RATE
    wave = np.zeros_like(times)
    for multiple, strength in _HARMONICS.items():
        wave += strength * np.sin(2 * np.pi * multiple * hertz * times)
    ramps = np.minimum(times / _RISE_S, times[::-1] / _FALL_S).clip(max=1)
    return wave * np.sin(ramps * np.pi / 2) ** 2


def samples(tune: tuple[int, ...]) -> NDArray[np.int16]:
    """One channel, at `RATE`. The tune must have a note."""
    wave = np.concatenate([_tone(hertz, ms) for hertz, ms in _held_notes(tune)])
    return (wave * _LOUDNESS * np.iinfo(np.int16).max).astype(np.int16)
