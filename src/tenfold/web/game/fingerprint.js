import { recall, remember } from "../state/storage.js";
import { button } from "../ui/controls.js";
import { sheet } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { buttonRow, para } from "../ui/parts.js";
import { copy } from "../ui/share.js";

/** @import { Frame } from "../net/api.js" */

const KEPT = 50;

/**
 * The fingerprint that this device first saw for a game. A later one could have been made to fit the seed.
 * @param {Frame} frame
 */
export function firstFingerprint({ id, fingerprint }) {
  /** @type {[string, string][]} */
  const seen = recall("fingerprints", []).filter(Array.isArray);
  const first = seen.find(([game]) => game === id)?.[1];
  if (!first) remember("fingerprints", [...seen.slice(1 - KEPT), [id, fingerprint]]);
  return first ?? fingerprint;
}

/**
 * A line for the end of a game, which opens its seed and fingerprint in full.
 * @param {Frame} frame
 */
export function proofButton(frame) {
  if (frame.challenge || frame.watching) return null;
  return button(t("Check the deals"), () => void openFingerprint(frame), {
    kind: "quiet small",
    icon: "shield",
  });
}

/** @param {string} options The names of those that fixed the deal. */
export function stackedWarning(options) {
  return t(
    "This deal was stacked: it was chosen in advance (by “{options}”), as in a lesson or a puzzle. The seed proves nothing about it.",
    { options },
  );
}

/** @param {Frame} frame */
export function openFingerprint(frame) {
  const { seed, stacked } = frame;
  const fingerprint = firstFingerprint(frame);
  /** @type {(label: string, value: string) => HTMLElement} */
  const line = (label, value) =>
    h(
      "div",
      { class: "field" },
      h("h3", { class: "field-label" }, label),
      h("code", { class: "hash" }, value),
    );
  const about = seed
    ? t(
        "The game is over, so here is the seed that made every shuffle and roll, and the fingerprint that promised it.",
      )
    : t(
        "Every shuffle and roll of this game was settled before it began, by one number, its seed. You get the seed at the end, and it has to fit this fingerprint.",
      );
  const copied = seed ? `${t("Fingerprint")} ${fingerprint}\n${t("Seed")} ${seed}` : fingerprint;
  const check = `#/fairness?${new URLSearchParams({ fingerprint, seed: seed ?? "", stacked: stacked.join(", ") })}`;
  return sheet(t("Check the deals"), [
    stacked.length ? h("p", { class: "field-error" }, stackedWarning(stacked.join(", "))) : para(about),
    line(t("Fingerprint"), fingerprint),
    seed && line(t("Seed"), seed),
    buttonRow(
      button(t("Copy"), () => copy(copied), { icon: "copy" }),
      seed ? button(t("Check it"), check, { kind: "primary" }) : button(t("How it works"), "#/fairness"),
    ),
  ]);
}
