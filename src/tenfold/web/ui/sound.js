// The page's sound: cues, and the music that is fetched only once it is turned on.

import { CUES } from "../sound/cues.js";
import { channel } from "../sound/instruments.js";
import { settings } from "../state/settings.js";
import { recall, remember } from "../state/storage.js";

/** @typedef {ReturnType<typeof channel>} Channel */

/** How long after a gesture a cue may wait for the sound to start. */
const WAKING_MS = 500;

/** @type {{context: AudioContext, effects: Channel, music: Channel} | undefined} */
let audio;
/** @type {{reach: number, stop?: () => void} | undefined} */
let playing;
let waking = false;
let hushed = false;

// Browsers let sound start only from a gesture, and suspend it again when a phone sleeps. A drag ends in no
// click, and on an iPhone nor does a tap beside the controls.
for (const gesture of ["click", "touchend", "keydown"]) addEventListener(gesture, warmUp, { capture: true });
addEventListener("tenfold:settings", () => (navigator.userActivation?.isActive ? warmUp() : updateMusic()));
document.addEventListener("visibilitychange", updateMusic);

function warmUp() {
  if (!audio && (settings.sound || settings.music) && window.AudioContext) {
    const context = new AudioContext();
    audio = { context, effects: channel(context), music: channel(context) };
  }
  if (audio && audio.context.state !== "running") {
    waking = true;
    setTimeout(() => (waking = false), WAKING_MS);
    audio.context.resume().catch(() => {});
  }
  updateMusic();
}

/** @param {keyof typeof CUES} cue */
export function sound(cue) {
  if (!settings.sound || !audio) return;
  // A suspended clock stands still, so cues would pile up and all sound together at the next tap.
  if (audio.context.state !== "running" && !waking) return;
  audio.effects.turnTo(settings.sound);
  CUES[cue](audio.effects.input, audio.context.currentTime);
}

/**
 * Choose the tune that every screen plays from now on, when music is on.
 * @param {number} place Which reach of the canal, from 0.
 */
export function tuneFor(place) {
  remember("reach", place);
  updateMusic();
}

/** Stop the music for a while, or let it play again. @param {boolean} on */
export function hush(on) {
  hushed = on;
  updateMusic();
}

/** Start, change or stop the music, to match the settings and whether anyone is looking. */
async function updateMusic() {
  if (!audio) return;
  const { input, turnTo } = audio.music;
  if (settings.music) turnTo(settings.music);
  const wanted = settings.music && !document.hidden && !hushed ? recall("reach", 0) : undefined;
  if (wanted === playing?.reach) return;
  playing?.stop?.();
  playing = wanted === undefined ? undefined : { reach: wanted };
  const mine = playing;
  if (!mine) return;
  // Without a connection the game goes on in silence.
  const music = await import("../sound/music.js").catch(() => null);
  if (playing === mine) mine.stop = music?.playMusic(input, mine.reach);
}
