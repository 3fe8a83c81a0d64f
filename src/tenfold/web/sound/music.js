// The music: a tune on the squeezebox, then on the strings, and then some bars of only water and birds.

import { filter, hiss, pluck, squeezebox, whistle } from "./instruments.js";
import { score, TUNES } from "./tunes.js";

const RESTING_BARS = 6;
/** In seconds. Bars are scheduled this far ahead, so that a busy page leaves no gap. */
const AHEAD = 2;

/**
 * Play a reach's tune until the function that this returns is called.
 * @param {AudioNode} out
 * @param {number} reach From 0.
 */
export function playMusic(out, reach) {
  const { context } = out;
  const fader = new GainNode(context);
  fader.connect(out);
  const water = lap(fader);
  let time = context.currentTime + 0.2;
  let bar = 0;
  const schedule = () => {
    time = Math.max(time, context.currentTime);
    while (time < context.currentTime + AHEAD) time += playBar(fader, time, reach, bar++);
  };
  schedule();
  const timer = setInterval(schedule, 500);
  return () => {
    clearInterval(timer);
    fader.gain.setTargetAtTime(0, context.currentTime, 0.15);
    for (const source of water) source.stop(context.currentTime + 1);
    setTimeout(() => fader.disconnect(), 1000);
  };
}

/** Start water lapping at a hull. Returns what must be stopped. @param {AudioNode} out */
export function lap(out) {
  const waves = new GainNode(out.context, { gain: 0.05 });
  waves.connect(out);
  const tides = [0.13, 0.31].map((frequency) => {
    const tide = new OscillatorNode(out.context, { frequency });
    tide.connect(new GainNode(out.context, { gain: 0.018 })).connect(waves.gain);
    return tide;
  });
  const sources = [hiss(filter(waves, "bandpass", 450)), ...tides];
  for (const source of sources) source.start();
  return sources;
}

/**
 * Schedule one bar, and return its length in seconds.
 * @param {AudioNode} out
 * @param {number} time
 * @param {number} reach
 * @param {number} count How many bars came before it.
 */
export function playBar(out, time, reach, count) {
  const tune = TUNES[reach] ?? TUNES[0];
  const { beat, beats } = tune;
  const bars = score(tune);
  const place = count % (2 * bars.length + RESTING_BARS);
  const verse = Math.floor(place / bars.length);
  if ((count * count) % 7 === 2 || verse === 2)
    sing(out, time + ((count * 0.37) % 1) * beat * 2, tune, count);
  if (verse === 2) return beat * beats;

  const { chord, notes } = bars[place % bars.length];
  let start = time;
  for (const note of notes) {
    if (verse === 0) squeezebox(out, start, note.pitch, note.beats * beat * 0.94, 0.13);
    else pluck(out, start, note.pitch, note.beats * beat + 1.4, 0.36);
    start += note.beats * beat;
  }
  pluck(out, time, chord[0], beat * beats + 0.6, 0.24);
  if (verse === 0) {
    const picking = [chord[2], chord[1] * 2, chord[0] * 2, chord[2], chord[1] * 2];
    for (let step = 1; step < beats; step++) pluck(out, time + step * beat, picking[step - 1], 1.4, 0.13);
  } else for (const pitch of chord) squeezebox(out, time, pitch * 2, beat * beats * 0.95, 0.045);
  return beat * beats;
}

/** @type {(out: AudioNode, time: number, tune: import("./tunes.js").Tune, count: number) => void} */
function sing(out, time, { bird: [pitch, bend, length, calls] }, count) {
  for (let call = 0; call < calls; call++) {
    whistle(bend)(
      out,
      time + call * length * 1.6,
      pitch * (1 + ((count + call * 2) % 5) * 0.04),
      length,
      0.025,
    );
  }
}
