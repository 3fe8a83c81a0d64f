// Reading words aloud. Only the device's own voices are used, since the others send the text to their maker.

import { locale } from "../ui/i18n.js";

/** How long a browser is given to list its voices. One that has none never says so. */
const LISTING_MS = 400;

export const voices = () => window.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];

/** @type {Promise<unknown> | undefined} */
let listed;

export function voicesReady() {
  listed ??= new Promise((resolve) => {
    if (voices().length) resolve(null);
    window.speechSynthesis?.addEventListener("voiceschanged", resolve);
    setTimeout(resolve, LISTING_MS);
  });
  return listed;
}

/**
 * The best voice for a language: of its region, or else the reader's. A wrong voice would teach a wrong sound.
 * @param {string | null | undefined} language
 */
export function voiceFor(language) {
  const tagOf = (/** @type {string} */ tag) => tag.toLowerCase().replace("_", "-");
  const base = (/** @type {string} */ tag) => tagOf(tag).split("-")[0];
  if (!language) return undefined;
  const able = voices().filter(({ lang }) => base(lang) === base(language));
  const of = (/** @type {string} */ tag) => able.find(({ lang }) => tagOf(lang) === tagOf(tag));
  return (
    of(language) ?? of(navigator.language) ?? of(locale) ?? able.find((voice) => voice.default) ?? able[0]
  );
}

/**
 * Say something in place of whatever was being said, if the device can.
 * @param {string} text
 * @param {string | null | undefined} language
 */
export function speak(text, language) {
  const voice = voiceFor(language);
  if (!voice) return;
  stopSpeaking();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.9 }),
  );
}

export const stopSpeaking = () => window.speechSynthesis?.cancel();
