import { t } from "../ui/i18n.js";

/** @typedef {import("../net/types.js").ShownProfile} Profile */

/** Browsers claim to be each other, so the first match counts. @type {Record<string, RegExp>[]} */
const MARKS = [
  { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrom|CriOS/, Safari: /Safari/ },
  {
    iPhone: /iPhone/,
    iPad: /iPad/,
    Android: /Android/,
    Chromebook: /CrOS/,
    Mac: /Mac/,
    Windows: /Windows/,
    Linux: /Linux/,
  },
];

/** What the list of devices calls this one, such as "Safari on iPhone". */
export function deviceLabel() {
  const [browser, system] = MARKS.flatMap(
    (marks) => Object.keys(marks).find((name) => marks[name].test(navigator.userAgent)) ?? [],
  );
  // Translators: such as "Safari on iPhone".
  return system ? t("{browser} on {system}", { browser, system }) : (browser ?? t("A browser"));
}
