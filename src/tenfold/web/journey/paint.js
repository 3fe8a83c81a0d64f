// The paint shed. Stars unlock paints; the choice is kept in the browser, and in the profile where there is one.

import { boat } from "../art/boats.js";
import { myPaint, PAINTS } from "../art/paints.js";
import { star } from "../art/scenery.js";
import { call, online } from "../net/api.js";
import { recall, remember } from "../state/storage.js";
import { sheet } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { sound } from "../ui/sound.js";

/** The paints that have been unlocked since the shed was last opened. @param {number} stars */
export function newPaints(stars) {
  const seen = recall("paint.seen", 0);
  return Object.values(PAINTS).filter((paint) => paint.stars > seen && paint.stars <= stars);
}

/** Take on the paint that was chosen on another device. The boat can do without it. */
export async function fetchPaint() {
  const profile = online ? await call("profile").catch(() => null) : null;
  if (profile?.boat) remember("paint", profile.boat);
}

/** @param {number} stars @param {() => void} onChange */
export function openPaints(stars, onChange) {
  const fresh = newPaints(stars);
  remember("paint.seen", stars);
  /** @param {string} key */
  const choose = (key) => {
    remember("paint", key);
    sound("wood");
    onChange();
    if (online) call("edit_profile", { boat: key }).catch(() => {});
  };
  const tins = Object.entries(PAINTS).map(([key, paint]) => {
    const locked = paint.stars > stars;
    const state = { checked: key === myPaint(), disabled: locked, onchange: () => choose(key) };
    const price = h(
      "span",
      {
        class: "star-tally",
        role: "img",
        "aria-label": tn("needs {n} star", "needs {n} stars", paint.stars),
      },
      star(),
      paint.stars,
    );
    return h(
      "label",
      { class: "paint-tin" },
      h("input", { class: "covering", type: "radio", name: "paint", ...state }),
      boat({ paint: key }),
      h(
        "span",
        null,
        paint.name,
        " ",
        locked && price,
        fresh.includes(paint) && h("span", { class: "badge" }, t("New")),
      ),
    );
  });
  sheet(
    t("Paint your boat"),
    h("div", { class: "paint-shed", role: "radiogroup", "aria-label": t("Paint") }, tins),
    { wide: true },
  );
}
