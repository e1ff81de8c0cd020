// Plays the firmware's tunes. The whole of a tune is given to the browser at once, which keeps time.
import { afterPaint } from "./dom.js";

const VOLUME = 0.12;
const FADE_S = 0.004; // the time constant of a fade, without which a tune would click at each end

let audio; // made at the first tune: it follows a press, and a browser allows no sound before one
let loudness; // of the last tune

// A phone counts a tap only when the finger lifts, and also stops the sound for a call.
for (const press of ["pointerup", "keyup"]) addEventListener(press, () => audio?.resume());

// In place of any other tune. Notes are in Hz, and none is silence. The picture goes first, since
// opening the audio device takes longer than a frame.
export function play(notes, noteMs) {
  afterPaint(() => start(notes, noteMs));
}

function start(notes, noteMs) {
  loudness?.cancelScheduledValues(0).setTargetAtTime(0, audio.currentTime, FADE_S);
  if (!notes.length || !window.AudioContext) return;
  audio ??= new AudioContext();
  const tone = new OscillatorNode(audio, { type: "triangle" });
  const amplifier = new GainNode(audio, { gain: 0 });
  const timeOf = (note) => audio.currentTime + note * noteMs / 1000;
  notes.forEach((hz, note) => tone.frequency.setValueAtTime(hz, timeOf(note)));
  loudness = amplifier.gain;
  loudness.setTargetAtTime(VOLUME, timeOf(0), FADE_S).setTargetAtTime(0, timeOf(notes.length), FADE_S);
  tone.connect(amplifier).connect(audio.destination);
  tone.start();
  tone.stop(timeOf(notes.length + 1));
}
