// The phases that a game will have, with the tools to edit a list of one's own.

import { phasePicture } from "../cards/phases.js";
import { editGroups } from "../setup/groups.js";
import { button, iconButton, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { capital, plural } from "../ui/text.js";

/** @param {import("../setup/screen.js").Draft<import("./setup.js").Described>} draft */
export function phaseList(draft) {
  const { phases, options, limits, groups } = draft.described;
  /** @type {string[] | undefined} */
  const own = options.phase_list;
  const fewest = options.even_only ? 2 : limits.phase_list[0];
  /** @type {(phase_list: string[], news: string) => Promise<void>} */
  const keep = (phase_list, news) => draft.replace({ ...draft.options, phase_list }, news);

  /** @type {(list: string[], number: number) => Element} */
  function tools(list, number) {
    const place = number - 1;
    const edit = () =>
      editGroups(groups, { title: `Phase ${number}`, action: "Save", notation: list[place] }, (notation) =>
        keep(list.with(place, notation), `Phase ${number} is changed.`),
      );
    const raise = async () => {
      const swapped = list.toSpliced(place - 1, 2, list[place], list[place - 1]);
      await keep(swapped, `Phase ${number} is now phase ${place}.`);
      // The keyboard follows the phase, to move it again.
      document.getElementById(`raise-${place}`)?.focus();
    };
    const remove = () => keep(list.toSpliced(place, 1), `Phase ${number} is removed.`);
    return h(
      "span",
      { class: "setup-tools" },
      iconButton("up", `Move phase ${number} up`, raise, { id: `raise-${number}`, disabled: place === 0 }),
      iconButton("edit", `Edit phase ${number}`, edit),
      iconButton("close", `Remove phase ${number}`, remove, {
        disabled: list.length <= fewest,
      }),
    );
  }

  const rows = phases.map(({ number, text, groups }) =>
    h(
      "li",
      null,
      h("b", { class: "setup-number" }, number),
      h("div", null, phasePicture(groups), capital(text)),
      own && tools(own, number),
    ),
  );
  const list = h("ol", { class: "setup-phases", "aria-label": "Phases" }, rows);
  if (!own) return list;
  const add = () =>
    editGroups(groups, { title: `Phase ${own.length + 1}`, action: "Add it" }, (notation) =>
      keep([...own, notation], "Your phase is added."),
    );
  let random = own.length;
  const shuffle = async () => {
    const drawn = await draft.describe(draft.options, { random });
    await keep(drawn.options.phase_list, "These phases were drawn at random.");
  };
  const most = limits.phase_list[1];
  const lengths = Array.from({ length: most - fewest + 1 }, (_, at) => ({
    value: fewest + at,
    label: plural(fewest + at, "phase"),
  }));
  return [
    h(
      "div",
      { class: "setup-pair" },
      button("Draw at random", shuffle, { icon: "shuffle" }),
      select(lengths, random, (count) => (random = count), { "aria-label": "Phases to draw" }),
    ),
    list,
    own.length < most && button("Add a phase", add, { kind: "small", icon: "plus" }),
  ];
}
