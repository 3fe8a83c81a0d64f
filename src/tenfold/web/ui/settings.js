import { online } from "../net/api.js";
import { changeSettings, resetSettings, settings } from "../state/settings.js";
import { button, segmented } from "./controls.js";
import { sheet } from "./dialogs.js";
import { fill, h } from "./dom.js";
import { t, tc } from "./i18n.js";
import { openLanguages } from "./languages.js";
import { announce } from "./notices.js";
import { buttonRow } from "./parts.js";
import { sound } from "./sound.js";

const LOOKS = /** @type {const} */ ([
  { value: "system", label: t("Auto") },
  { value: "day", label: t("Day") },
  { value: "night", label: t("Night") },
  // Translators: a look in black and white, like a pen drawing.
  { value: "ink", label: t("Ink") },
]);
const TEXT_SIZES = /** @type {const} */ ([
  { value: "normal", label: tc("text size", "Normal") },
  { value: "large", label: t("Large") },
  { value: "largest", label: t("Largest") },
]);
const SPEEDS = /** @type {const} */ ([
  { value: "slow", label: t("Slow") },
  { value: "normal", label: tc("speed", "Normal") },
  { value: "fast", label: t("Fast") },
  { value: "instant", label: t("Instant") },
]);
const LEVELS = [0, 1, 2, 3, 4, 5].map((value) => ({ value, label: String(value) }));
const VOLUMES = LEVELS.with(0, { value: 0, label: t("Off") });

export function openSettings() {
  const form = h("div", { class: "stack", style: { "--gap": "0.75rem" } }, controls());
  const reset = () => {
    resetSettings();
    fill(form, controls());
    announce(t("The settings are back to their defaults."));
  };
  const alerts = h("div", { hidden: !online });
  if (online) {
    import("../game/alerts.js")
      .then(async ({ alertSwitch }) => fill(alerts, await alertSwitch()))
      .catch(() => alerts.remove());
  }
  sheet(t("Settings"), [
    form,
    alerts,
    buttonRow(
      button(t("Language"), openLanguages, { icon: "globe" }),
      button(t("Reset"), reset, { icon: "undo" }),
    ),
  ]);
}

function controls() {
  return [
    // Translators: the colour theme.
    segmented(t("Look"), LOOKS, settings.look, (look) => changeSettings({ look })),
    segmented(t("Contrast"), LEVELS, settings.contrast, (contrast) => changeSettings({ contrast })),
    segmented(t("Text size"), TEXT_SIZES, settings.text, (text) => changeSettings({ text })),
    segmented(t("Speed"), SPEEDS, settings.speed, (speed) => changeSettings({ speed })),
    segmented(t("Sound"), VOLUMES, settings.sound, (level) => {
      changeSettings({ sound: level });
      sound("chime");
    }),
    segmented(t("Music"), VOLUMES, settings.music, (music) => changeSettings({ music })),
  ];
}
