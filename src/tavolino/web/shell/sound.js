// Small sounds, synthesised on the spot. Silent until a player switches them on.

import { preference } from "./memory.js";

/** @typedef {[wave: OscillatorType | "noise", from: number, to: number, at: number, length: number]} Note */

/** @satisfies {Record<string, Note[]>} Pitches are in hertz and times in seconds. */
const SOUNDS = {
  tap: [["triangle", 520, 260, 0, 0.07]],
  slide: [["noise", 500, 1100, 0, 0.3]],
  flip: [["noise", 2600, 1200, 0, 0.09]],
  clink: [
    ["sine", 2100, 2080, 0, 0.35],
    ["sine", 3150, 3120, 0.02, 0.25],
  ],
  dice: [
    ["noise", 1900, 1500, 0, 0.04],
    ["noise", 1500, 1200, 0.11, 0.04],
    ["noise", 2100, 1600, 0.19, 0.04],
    ["noise", 1700, 1300, 0.25, 0.05],
  ],
  thud: [["sine", 170, 55, 0, 0.22]],
  fall: [["triangle", 700, 110, 0, 0.5]],
  boom: [
    ["noise", 420, 50, 0, 0.7],
    ["sine", 110, 35, 0, 0.6],
  ],
  coin: [
    ["sine", 1320, 1320, 0, 0.09],
    ["sine", 1760, 1760, 0.08, 0.3],
  ],
  good: [
    ["triangle", 523, 523, 0, 0.15],
    ["triangle", 784, 784, 0.12, 0.3],
  ],
  bad: [
    ["triangle", 311, 294, 0, 0.22],
    ["triangle", 233, 196, 0.2, 0.45],
  ],
  turn: [
    ["sine", 660, 660, 0, 0.14],
    ["sine", 880, 880, 0.11, 0.25],
  ],
  chat: [["sine", 740, 990, 0, 0.1]],
  win: [
    ["triangle", 523, 523, 0, 0.18],
    ["triangle", 659, 659, 0.14, 0.18],
    ["triangle", 784, 784, 0.28, 0.18],
    ["triangle", 1047, 1047, 0.42, 0.6],
  ],
};

/** A sound later than this would be taken for that of some other event. */
const LATE_MS = 1000;

/** @type {AudioContext | undefined} */
let audio;

// iOS starts audio only inside a tap, and stops it again whenever the phone is locked or rings.
// A game's sounds come with its news, so every tap is used to have the audio ready for them.
for (const gesture of ["click", "touchend", "keydown"]) {
  addEventListener(gesture, () => preference("sound") && resumed(), { passive: true });
}

function resumed() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  return audio;
}

/**
 * Others at the table can hear this, so never let the choice of sound depend on a secret.
 * @param {keyof typeof SOUNDS} name
 */
export function play(name) {
  if (!preference("sound")) return;
  const context = resumed();
  // A suspended context would save its notes up, and play them all at the next tap.
  const asked = performance.now();
  const sound = () => {
    if (performance.now() - asked > LATE_MS) return;
    for (const note of SOUNDS[name]) strike(context, note);
  };
  context.resume().then(sound, () => {});
}

/**
 * @param {AudioContext} context
 * @param {Note} note
 */
function strike(context, [wave, from, to, at, length]) {
  const start = context.currentTime + at;
  const volume = new GainNode(context);
  volume.gain.setValueAtTime(0.25, start);
  volume.gain.exponentialRampToValueAtTime(0.001, start + length);
  const pitched =
    wave === "noise"
      ? new BiquadFilterNode(context, { type: "bandpass" })
      : new OscillatorNode(context, { type: wave });
  pitched.frequency.setValueAtTime(from, start);
  pitched.frequency.exponentialRampToValueAtTime(to, start + length);
  pitched.connect(volume).connect(context.destination);
  const source = pitched instanceof OscillatorNode ? pitched : hiss(context);
  if (source !== pitched) source.connect(pitched);
  source.start(start);
  source.stop(start + length);
}

/** @param {AudioContext} context */
function hiss(context) {
  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 4 - 2;
  return new AudioBufferSourceNode(context, { buffer });
}
