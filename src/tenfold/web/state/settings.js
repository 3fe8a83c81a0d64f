import { recall, remember } from "./storage.js";

const VERSION = 2;
const LEVELS = [0, 1, 2, 3, 4, 5];
const PACES = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };
const CONTRASTS = [0.7, 0.8, 0.9, 1, 1.14, 1.3];
const TEXT_SIZES = { normal: "100%", large: "115%", largest: "130%" };
/** What version 1 called the looks. @type {Record<string, string>} */
const OLD_LOOKS = { light: "day", dark: "night", lcd: "ink" };

const DEFAULTS = {
  look: /** @type {"system" | "day" | "night" | "ink"} */ ("system"),
  text: /** @type {keyof typeof TEXT_SIZES} */ ("normal"),
  speed: /** @type {keyof typeof PACES} */ ("normal"),
  sound: 3,
  music: 0,
  contrast: 3,
};

/** @typedef {typeof DEFAULTS} Settings */

/** @type {Record<string, unknown[]>} */
const ALLOWED = {
  look: ["system", "day", "night", "ink"],
  text: Object.keys(TEXT_SIZES),
  speed: Object.keys(PACES),
  sound: LEVELS,
  music: LEVELS,
  contrast: LEVELS,
};

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

/** Always current. The window fires "tenfold:settings" after each change. @type {Readonly<Settings>} */
export const settings = { ...DEFAULTS };

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  remember("settings", { ...settings, ...changes }, VERSION);
  apply();
}

export function resetSettings() {
  changeSettings(DEFAULTS);
}

/** What the speed setting multiplies waits by. */
export function pace() {
  return PACES[settings.speed];
}

/** What animations are multiplied by: 0 when motion is reduced. */
export function motionPace() {
  return prefersStill.matches ? 0 : pace();
}

function saved() {
  const old = recall("settings", /** @type {Record<string, string>} */ ({}), 1);
  return recall("settings", { ...old, look: OLD_LOOKS[old.look] }, VERSION);
}

function apply() {
  const valid = Object.entries(saved()).filter(
    ([name, value]) => Object.hasOwn(ALLOWED, name) && ALLOWED[name].includes(value),
  );
  Object.assign(settings, DEFAULTS, Object.fromEntries(valid));

  const page = document.documentElement;
  const systemLook = prefersDark.matches ? "night" : "day";
  page.dataset.look = settings.look === "system" ? systemLook : settings.look;
  page.dataset.text = settings.text;
  page.dataset.motion = motionPace() ? "on" : "off";
  page.dataset.contrast = String(settings.contrast);
  // The default needs no filter, and so costs nothing to draw.
  const plain = settings.contrast === DEFAULTS.contrast;
  page.style.setProperty("--contrast", plain ? "" : `contrast(${CONTRASTS[settings.contrast]})`);
  page.style.fontSize = TEXT_SIZES[settings.text];
  page.style.setProperty("--pace", String(motionPace()));
  const background = getComputedStyle(page).getPropertyValue("--bg");
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", background);
  dispatchEvent(new Event("tenfold:settings"));
}

prefersDark.addEventListener("change", apply);
prefersStill.addEventListener("change", apply);
addEventListener("storage", apply);
apply();
