import { settings } from "../state/settings.js";

/**
 * A note is [start in seconds, pitch in Hz, length in seconds]. Above `RUSTLE` Hz it is filtered noise,
 * which sounds like card on cloth or dice on wood.
 * @typedef {[number, number, number]} Note
 */
const RUSTLE = 1500;

/** @type {(gap: number, length: number, ...pitches: number[]) => Note[]} */
const tune = (gap, length, ...pitches) => pitches.map((pitch, place) => [place * gap, pitch, length]);

const CUES = {
  tap: tune(0, 0.05, 660),
  tick: tune(0, 0.03, 1175),
  draw: tune(0, 0.11, 3200),
  discard: [...tune(0, 0.07, 1700), ...tune(0, 0.07, 175)],
  deal: tune(0.055, 0.05, 3000, 2600, 3200, 2500, 3100, 2700, 2900),
  hit: tune(0.06, 0.14, 587, 784),
  chime: tune(0.08, 0.35, 880, 1319),
  lay: tune(0.08, 0.3, 523, 659, 784, 1047),
  skip: tune(0.09, 0.14, 622, 466, 311),
  wrong: tune(0.13, 0.17, 208, 165),
  turn: tune(0.14, 0.45, 659, 988),
  roll: tune(0.06, 0.03, 1900, 2400, 1700, 2200, 1600),
  open: [...tune(0, 0.05, 2600), ...tune(0.05, 0.14, 494, 740)],
  right: tune(0.08, 0.3, 659, 831, 988, 1319),
  win: tune(0.12, 0.5, 523, 659, 784, 1047, 784, 1047, 1319),
  lose: tune(0.2, 0.45, 392, 349, 311, 262),
};

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer | undefined} */
let noise;

// Browsers let sound start only from a gesture, and suspend it again when a phone sleeps.
for (const gesture of ["click", "keydown"]) addEventListener(gesture, warmUp, { capture: true });

function warmUp() {
  if (!settings.sound || !window.AudioContext) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
}

/** @param {keyof typeof CUES} cue */
export function sound(cue) {
  if (!settings.sound || !context) return;
  const loudness = 0.3 * (settings.sound / 5) ** 2;
  for (const [delay, pitch, length] of CUES[cue]) {
    const start = context.currentTime + delay;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(loudness, start + 0.006);
    envelope.gain.exponentialRampToValueAtTime(loudness / 100, start + length);
    envelope.connect(context.destination);
    const source = voice(context, pitch, envelope);
    source.start(start);
    source.stop(start + length);
  }
}

/**
 * @param {AudioContext} audio
 * @param {number} frequency
 * @param {AudioNode} output
 */
function voice(audio, frequency, output) {
  if (frequency <= RUSTLE) {
    const type = settings.look === "lcd" ? "square" : "triangle";
    const oscillator = new OscillatorNode(audio, { frequency, type });
    oscillator.connect(output);
    return oscillator;
  }
  if (!noise) {
    noise = new AudioBuffer({ length: 8192, sampleRate: audio.sampleRate });
    noise.getChannelData(0).set(Array.from({ length: noise.length }, () => Math.random() * 4 - 2));
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency })).connect(output);
  return source;
}
