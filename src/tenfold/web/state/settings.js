import { recall, remember } from "./storage.js";

const LEVELS = [0, 1, 2, 3, 4, 5];
const PACES = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };
const CONTRASTS = [0.64, 0.76, 0.88, 1, 1.14, 1.3];

const DEFAULTS = {
  look: /** @type {"system" | "light" | "dark" | "lcd"} */ ("system"),
  speed: /** @type {keyof typeof PACES} */ ("normal"),
  sound: 3,
  contrast: 3,
  backlight: true,
};

/** @typedef {typeof DEFAULTS} Settings */

/** @type {Record<string, unknown[]>} */
const ALLOWED = {
  look: ["system", "light", "dark", "lcd"],
  speed: Object.keys(PACES),
  sound: LEVELS,
  contrast: LEVELS,
  backlight: [true, false],
};

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

/** Always current. @type {Readonly<Settings>} */
export const settings = { ...DEFAULTS };

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  remember("settings", { ...settings, ...changes });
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

function apply() {
  const saved = Object.entries(recall("settings", {}));
  const valid = saved.filter(
    ([name, value]) => Object.hasOwn(ALLOWED, name) && ALLOWED[name].includes(value),
  );
  Object.assign(settings, DEFAULTS, Object.fromEntries(valid));

  const page = document.documentElement;
  const systemLook = prefersDark.matches ? "dark" : "light";
  page.dataset.look = settings.look === "system" ? systemLook : settings.look;
  page.dataset.backlight = settings.backlight ? "on" : "off";
  page.dataset.contrast = String(settings.contrast);
  page.dataset.motion = motionPace() ? "on" : "off";
  page.style.setProperty("--pace", String(motionPace()));
  // The default needs no filter, and so costs nothing.
  const plain = settings.contrast === DEFAULTS.contrast;
  page.style.setProperty("--contrast", plain ? "" : `contrast(${CONTRASTS[settings.contrast]})`);
  const background = getComputedStyle(page).getPropertyValue("--bg");
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", background);
}

prefersDark.addEventListener("change", apply);
prefersStill.addEventListener("change", apply);
addEventListener("storage", apply);
apply();
