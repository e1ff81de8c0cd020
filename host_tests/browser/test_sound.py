"""What the page gives the browser to play."""

import numpy as np

from golf_core.game.position import replay
from support.reference import DEAL_2_WIN

RATE = 48_000
# The browser's own audio engine, with a recording in place of a loudspeaker.
_RECORDER = (
    f"const rate = {RATE};"
    + """
window.AudioContext = class extends OfflineAudioContext {
  constructor() {
    super(1, rate, rate);
    window.recording = this;
  }
  resume() {}
};
"""
)
_PLAY_BACK = "async () => [...(await recording.startRendering()).getChannelData(0)]"


def pitches(tab):
    """Of each 45 ms that sounds, to the nearest 10 Hz."""
    tab.page.wait_for_timeout(500)  # a tune starts after its picture
    samples = np.array(tab.page.evaluate(_PLAY_BACK))
    assert 0.05 < abs(samples).max() < 0.2 and not samples[-RATE // 4 :].any()
    notes = samples[: 20 * 2160].reshape(20, 2160)
    loud = notes[abs(notes[:, 1000:]).max(axis=1) > 0.02]
    return [round(abs(np.fft.rfft(note, RATE)).argmax(), -1) for note in loud]


def test_a_draw_and_a_refusal_sound_as_on_a_board(new_tab):
    for key, tune in (("d", [390]), ("1", [200, 160])):
        tab = new_tab(script=_RECORDER).open("#deal=2")
        tab.type(key)
        assert np.allclose(pitches(tab), tune, atol=10)


def test_a_clear_has_its_tune_which_cuts_the_last_note_short(new_tab):
    tab = new_tab(script=_RECORDER).open("#deal=2")
    tab.type(*DEAL_2_WIN)  # the recording's clock stands still, so every tune starts at once
    assert pitches(tab) == [520, 520, 660, 660, 780, 780, 1050, 1050, 1050, 1050]


def test_with_sound_off_the_page_never_opens_the_audio_device(new_tab):
    tab = new_tab(script=_RECORDER).open("#deal=2")
    tab.type("Escape", *["ArrowDown"] * 6, "Enter", "ArrowUp", "Enter")
    tab.says("Sound, Off")
    tab.type("Escape", "Escape", "1", "3", "d")
    tab.shows(replay(2, "standard", "3d"))
    tab.page.wait_for_timeout(500)
    assert tab.page.evaluate("window.recording") is None
