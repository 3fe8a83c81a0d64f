import { button, form, iconButton, select } from "../ui/controls.js";
import { sheet } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { capital } from "../ui/text.js";

/**
 * @typedef {{number: number, text: string}} Phase
 * @typedef {{options: Record<string, any>, phases: Phase[]}} Described
 * @typedef {{kind: string, size: number}} Group
 */

const KINDS = [
  { value: "set", label: "Set" },
  { value: "run", label: "Run" },
  { value: "color", label: "One colour" },
  { value: "color_run", label: "Colour run" },
  { value: "parity", label: "Even or odd" },
];
const SIZES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11].map((value) => ({ value, label: `of ${value}` }));

/** @param {Phase[]} phases */
export function phaseList(phases) {
  const rows = phases.map(({ number, text }) =>
    h("li", null, h("span", { class: "setup-number" }, number), capital(text)),
  );
  return h("ol", { class: "setup-phases", "aria-label": "Phases" }, rows);
}

/**
 * Open the editor of a list of phases.
 * @param {string[]} notations Such as "set 3 + run 4".
 * @param {(notations: string[]) => Promise<void>} save Rejects with why the list can't be played.
 */
export function editPhases(notations, save) {
  /** @type {Group[][]} */
  const phases = notations.map((notation) =>
    [...String(notation).matchAll(/(\w+) (\d+)/g)].map(([, kind, size]) => ({ kind, size: Number(size) })),
  );
  const list = h("ol", { class: "setup-editor" });

  /**
   * Draw the list again, keeping the keyboard's place.
   * @param {number} [place] The phase to focus.
   */
  function draw(place = -1) {
    fill(list, phases.map(phaseRow));
    list.children[Math.min(place, phases.length - 1)]?.querySelector("select")?.focus();
  }

  /** @type {(groups: Group[], place: number) => HTMLElement} */
  function phaseRow(groups, place) {
    const name = `phase ${place + 1}`;
    const addGroup = () => {
      groups.push({ kind: "set", size: 2 });
      draw(place);
    };
    const moveUp = () => {
      phases.splice(place - 1, 0, ...phases.splice(place, 1));
      draw(place - 1);
    };
    const rows = groups.map((group, at) => {
      const which = `${name}, group ${at + 1}`;
      const remove = () => {
        groups.splice(at, 1);
        if (!groups.length) phases.splice(place, 1);
        draw(place);
      };
      return h(
        "div",
        { class: "setup-group" },
        select(KINDS, group.kind, (kind) => Object.assign(group, { kind }), {
          "aria-label": `Kind of ${which}`,
        }),
        select(SIZES, group.size, (size) => Object.assign(group, { size }), {
          "aria-label": `Size of ${which}`,
        }),
        iconButton("close", `Remove ${which}`, remove, { disabled: phases.flat().length === 1 }),
      );
    });
    const removePhase = () => {
      phases.splice(place, 1);
      draw(place);
    };
    const head = h(
      "div",
      { class: "setup-group" },
      h("h3", null, capital(name)),
      iconButton("plus", `Add a group to ${name}`, addGroup),
      iconButton("up", `Move ${name} up`, moveUp, { disabled: place === 0 }),
      iconButton("trash", `Remove ${name}`, removePhase, { disabled: phases.length === 1 }),
    );
    return h("li", null, head, rows);
  }

  const addPhase = () => draw(phases.push([{ kind: "run", size: 7 }]) - 1);
  async function done() {
    await save(phases.map((groups) => groups.map(({ kind, size }) => `${kind} ${size}`).join(" + ")));
    close();
  }
  draw();
  const fields = [list, button("Add a phase", addPhase, { icon: "plus" })];
  const { close } = sheet("Your own phases", form(fields, "Save", done), { wide: true });
}
