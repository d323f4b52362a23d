// Small sounds, made on the spot: there is nothing to download.

import { settings } from "./settings.js";

/** Each sound's notes: when it starts and how long it rings, in seconds, and its pitch in hertz. */
const SOUNDS = {
  step: [[0, 0.04, 520]],
  roll: [0, 0.06, 0.13, 0.19, 0.36, 0.45, 0.52].map((at, index) => [at, 0.03, 190 + ((index * 97) % 160)]),
  capture: [440, 330, 196].map((pitch, index) => [index * 0.08, 0.16, pitch]),
  bonus: [523, 659, 784].map((pitch, index) => [index * 0.07, 0.2, pitch]),
  win: [523, 659, 784, 1047, 784, 1047].map((pitch, index) => [index * 0.13, 0.4, pitch]),
  turn: [784, 1047].map((pitch, index) => [index * 0.14, 0.6, pitch]),
};

/** @type {AudioContext | undefined} */
let audio;

/** Browsers let a page make sound only after a tap or a key. */
export function wakeSound() {
  if (!settings.sound && !settings.chime) return;
  audio ??= new AudioContext();
  audio.resume();
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (audio?.state !== "running" || !(name === "turn" ? settings.chime : settings.sound)) return;
  for (const [after, length, frequency] of SOUNDS[name]) {
    const start = audio.currentTime + after;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setValueAtTime(0.18, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
