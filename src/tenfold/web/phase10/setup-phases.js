// The phases that a game will have, with the tools to edit a list of one's own.

import { groupsPicture } from "../cards/groups.js";
import { editGroups } from "../setup/groups.js";
import { button, iconButton, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { itemList, stack } from "../ui/parts.js";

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
      editGroups(
        groups,
        { title: t("Phase {number}", { number }), action: t("Save"), notation: list[place] },
        (notation) => keep(list.with(place, notation), t("Phase {number} is changed.", { number })),
      );
    const raise = async () => {
      const swapped = list.toSpliced(place - 1, 2, list[place], list[place - 1]);
      await keep(swapped, t("Phase {number} is now phase {place}.", { number, place }));
      // The keyboard follows the phase, to move it again.
      document.getElementById(`raise-${place}`)?.focus();
    };
    const remove = () => keep(list.toSpliced(place, 1), t("Phase {number} is removed.", { number }));
    return h(
      "span",
      { class: "setup-tools" },
      iconButton("up", t("Move phase {number} up", { number }), raise, {
        id: `raise-${number}`,
        disabled: place === 0,
      }),
      iconButton("edit", t("Edit phase {number}", { number }), edit),
      iconButton("close", t("Remove phase {number}", { number }), remove, {
        disabled: list.length <= fewest,
      }),
    );
  }

  const rows = phases.map(({ number, text, groups }) => [
    h("b", { class: "setup-number" }, number),
    stack(groupsPicture({ groups }), h("p", { class: "ct-capital" }, text)),
    own && tools(own, number),
  ]);
  const list = itemList("ol", { class: "stack bare setup-list", "aria-label": t("Phases") }, rows);
  if (!own) return list;
  const add = () =>
    editGroups(
      groups,
      { title: t("Phase {number}", { number: own.length + 1 }), action: t("Add it") },
      (notation) => keep([...own, notation], t("Your phase is added.")),
    );
  let random = own.length;
  const shuffle = async () => {
    const drawn = await draft.describe(draft.options, { random });
    await keep(drawn.options.phase_list, t("These phases were drawn at random."));
  };
  const most = limits.phase_list[1];
  const lengths = Array.from({ length: most - fewest + 1 }, (_, at) => ({
    value: fewest + at,
    label: tn("{n} phase", "{n} phases", fewest + at),
  }));
  return [
    h(
      "div",
      { class: "setup-pair" },
      button(t("Draw at random"), shuffle, { icon: "shuffle" }),
      select(lengths, random, (count) => (random = count), { "aria-label": t("Phases to draw") }),
    ),
    list,
    own.length < most && button(t("Add a phase"), add, { kind: "small", icon: "plus" }),
  ];
}
