// The editor of one order or phase. It offers only what can be played.

import { form, select } from "../ui/controls.js";
import { sheet } from "../ui/dialogs.js";
import { h, refill } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { aside } from "../ui/parts.js";

/**
 * @typedef {{kind: string, size: number}} Group
 *
 * @typedef {object} GroupRules
 * @property {Record<string, {label: string, least: number}>} kinds
 * @property {number} most Groups in one order or phase.
 * @property {number} cards In all of them together, at most.
 */

const USUAL_SIZE = 3;

/** @param {string} notation Such as "set 3 + run 4". @returns {Group[]} */
export function groupsOf(notation) {
  return notation
    .split(" + ")
    .map((group) => ({ kind: group.split(" ")[0], size: Number(group.split(" ")[1]) }));
}

/**
 * @param {GroupRules} rules
 * @param {{title: string, action: string, notation?: string}} opening
 * @param {(notation: string) => Promise<void>} save If it rejects, the reason is shown.
 */
export function editGroups({ kinds, most, cards }, { title, action, notation = "set 3" }, save) {
  const groups = groupsOf(notation);
  const rows = h("div", { class: "stack" });
  const used = () => groups.reduce((sum, { size }) => sum + size, 0);

  /** @param {number} place */
  function row(place) {
    /** @type {Group | undefined} */
    const group = groups[place];
    const room = cards - used() + (group?.size ?? 0);
    const fitting = Object.entries(kinds).flatMap(([value, { label, least }]) =>
      least <= room ? { value, label } : [],
    );
    if (!fitting.length) return null;
    const none = place > 0 ? [{ value: "", label: t("Nothing more") }] : [];
    /** @param {string} kind */
    const chooseKind = (kind) => {
      if (kind)
        groups[place] = {
          kind,
          size: Math.min(room, Math.max(kinds[kind].least, group?.size ?? USUAL_SIZE)),
        };
      else groups.splice(place, 1);
      draw();
    };
    const kind = select([...none, ...fitting], group?.kind ?? "", chooseKind, {
      "aria-label": t("Kind of group {number}", { number: place + 1 }),
    });
    if (!group) return kind;
    const { least } = kinds[group.kind];
    const sizes = Array.from({ length: room - least + 1 }, (_, at) => ({
      value: least + at,
      // Translators: a group’s size, beside its kind: "Set", "of 3".
      label: t("of {size}", { size: least + at }),
    }));
    /** @param {number} size */
    const chooseSize = (size) => {
      group.size = size;
      draw();
    };
    const size = select(sizes, group.size, chooseSize, {
      "aria-label": t("Size of group {number}", { number: place + 1 }),
    });
    return h("div", { class: "setup-group" }, kind, size);
  }

  function draw() {
    const shown = Array.from({ length: Math.min(most, groups.length + 1) }, (_, place) => row(place));
    const total = tn("{n} card. The most is {most}.", "{n} cards. The most is {most}.", used(), {
      most: cards,
    });
    refill(rows, shown, aside(total));
  }

  async function submit() {
    await save(groups.map(({ kind, size }) => `${kind} ${size}`).join(" + "));
    close();
  }
  draw();
  const { close } = sheet(title, form(rows, action, submit));
}
