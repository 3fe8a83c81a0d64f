// The short sounds. All that have a pitch are in G major, so that they sit with one another.

import { bell, creak, knock, pluck, quack, rustle, squeezebox, thump } from "./instruments.js";

/** @typedef {(out: AudioNode, time: number) => void} Cue */

/**
 * Notes `gap` seconds apart.
 * @type {(play: import("./instruments.js").Instrument, level: number, gap: number, length: number, ...pitches: number[]) => Cue}
 */
const notes =
  (play, level, gap, length, ...pitches) =>
  (out, time) => {
    for (const [place, pitch] of pitches.entries()) play(out, time + place * gap, pitch, length, level);
  };

/** Cues, each after its delay in seconds. @type {(...parts: [number, Cue][]) => Cue} */
const mix =
  (...parts) =>
  (out, time) => {
    for (const [delay, cue] of parts) cue(out, time + delay);
  };

export const CUES = {
  wood: notes(knock, 0.5, 0, 0.12, 247),
  chug: notes(thump, 0.45, 0.15, 0.13, 110, 98, 110, 98, 110),
  rope: notes(creak, 0.4, 0.2, 0.24, 38, 46),
  bell: notes(bell, 0.45, 0.28, 1.8, 1175, 1175),
  quack: notes(quack, 0.4, 0.19, 0.16, 294, 262),
  tap: notes(knock, 0.3, 0, 0.07, 587),
  tick: notes(knock, 0.2, 0, 0.04, 1175),
  draw: notes(rustle, 0.3, 0, 0.14, 2800),
  deal: notes(rustle, 0.25, 0.06, 0.06, 3000, 2600, 3200, 2500, 3100, 2700, 2900),
  chime: notes(pluck, 0.35, 0.09, 0.8, 587, 880),
  turn: notes(bell, 0.25, 0.14, 0.9, 784, 988),
  skip: notes(pluck, 0.35, 0.09, 0.35, 587, 440, 294),
  wrong: notes(knock, 0.45, 0.13, 0.16, 196, 147),
  coins: notes(bell, 0.12, 0.06, 0.25, 2349, 3136, 2637),
  roll: notes(knock, 0.25, 0.055, 0.04, 880, 1175, 740, 988, 659, 784),
  open: mix([0, notes(rustle, 0.15, 0, 0.4, 1200)], [0.08, notes(pluck, 0.3, 0.07, 0.6, 494, 740)]),
  right: notes(pluck, 0.35, 0.08, 0.9, 392, 587, 784, 988),
  win: mix(
    [0, notes(squeezebox, 0.35, 0.16, 0.14, 294, 392, 494, 440, 587)],
    [0.8, notes(squeezebox, 0.2, 0, 0.8, 392, 494, 784)],
    [0.8, notes(pluck, 0.2, 0.05, 1.2, 196, 294, 392)],
    [0.8, notes(bell, 0.15, 0, 1.6, 1568)],
  ),
  lose: mix(
    [0, notes(squeezebox, 0.25, 0.3, 0.27, 494, 440, 370)],
    [0.9, notes(squeezebox, 0.16, 0, 0.7, 247, 392)],
  ),
};
