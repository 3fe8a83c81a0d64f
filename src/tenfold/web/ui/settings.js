import { online } from "../net/api.js";
import { changeSettings, resetSettings, settings } from "../state/settings.js";
import { button, segmented } from "./controls.js";
import { sheet } from "./dialogs.js";
import { fill, h } from "./dom.js";
import { announce } from "./notices.js";
import { sound } from "./sound.js";

const LOOKS = /** @type {const} */ ([
  { value: "system", label: "Auto" },
  { value: "day", label: "Day" },
  { value: "night", label: "Night" },
  { value: "ink", label: "Ink" },
]);
const TEXT_SIZES = /** @type {const} */ ([
  { value: "normal", label: "Normal" },
  { value: "large", label: "Large" },
  { value: "largest", label: "Largest" },
]);
const SPEEDS = /** @type {const} */ ([
  { value: "slow", label: "Slow" },
  { value: "normal", label: "Normal" },
  { value: "fast", label: "Fast" },
  { value: "instant", label: "Instant" },
]);
const LEVELS = [0, 1, 2, 3, 4, 5].map((value) => ({ value, label: String(value) }));
const VOLUMES = LEVELS.with(0, { value: 0, label: "Off" });

export function openSettings() {
  const form = h("div", { class: "stack", style: { "--gap": "0.75rem" } }, controls());
  const reset = () => {
    resetSettings();
    fill(form, controls());
    announce("The settings are back to their defaults.");
  };
  const alerts = h("div", { hidden: !online });
  if (online) {
    import("../game/alerts.js")
      .then(async ({ alertSwitch }) => fill(alerts, await alertSwitch()))
      .catch(() => alerts.remove());
  }
  sheet("Settings", [form, alerts, button("Reset", reset, { icon: "undo" })]);
}

function controls() {
  return [
    segmented("Look", LOOKS, settings.look, (look) => changeSettings({ look })),
    segmented("Contrast", LEVELS, settings.contrast, (contrast) => changeSettings({ contrast })),
    segmented("Text size", TEXT_SIZES, settings.text, (text) => changeSettings({ text })),
    segmented("Speed", SPEEDS, settings.speed, (speed) => changeSettings({ speed })),
    segmented("Sound", VOLUMES, settings.sound, (level) => {
      changeSettings({ sound: level });
      sound("chime");
    }),
    segmented("Music", VOLUMES, settings.music, (music) => changeSettings({ music })),
  ];
}
