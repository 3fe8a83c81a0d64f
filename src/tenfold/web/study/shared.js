// A list that has come in a link. Nothing is kept until the player says so.

import { call } from "../net/api.js";
import { button } from "../ui/controls.js";
import { h, loadStyles } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { deadEnd, go, page } from "../ui/page.js";
import { buttonRow, para } from "../ui/parts.js";
import { unpack } from "./link.js";

loadStyles("./study.css", import.meta.url);

const SHOWN = 30;
/** A list's name has 60 characters at most, and a copy's needs room for its number. */
const STEM = 54;

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { params: [packed] }) {
  const list = await unpack(packed).catch((/** @type {Error} */ error) => error);
  if (list instanceof Error) return deadEnd(root, t("That can’t be opened"), list.message);
  const { lists } = await call("lists");
  const named = (/** @type {string} */ name) =>
    lists.find((kept) => kept.name.toLowerCase() === name.toLowerCase());
  const open = (/** @type {string} */ id) => go(`#/study/${id}`, { replace: true });
  const namesake = named(list.name);

  let spare = list.name;
  for (let number = 2, mine = namesake; mine; mine = named(spare)) {
    if (contents(await call("show_list", { id: mine.id })) === contents(list)) return open(mine.id);
    spare = `${[...list.name].slice(0, STEM).join("")} (${number++})`;
  }

  /** @param {{id?: string, name?: string}} how */
  const keep = (how) => async () => open((await call("save_list", { ...list, ...how })).id);
  const ways = namesake
    ? [
        para(
          t("You have a different list with this name. If you replace it, your progress on its words stays."),
        ),
        buttonRow(
          button(t("Keep both"), keep({ name: spare })),
          button(t("Replace mine"), keep({ id: namesake.id })),
        ),
      ]
    : button(t("Keep and study"), keep({}), { kind: "primary large" });
  const rows = list.entries
    .slice(0, SHOWN)
    .map(({ text, clue }) =>
      h("li", null, h("strong", { dir: "auto" }, text), h("span", { dir: "auto" }, clue)),
    );
  const size = list.entries.length;
  const more = size - SHOWN;
  page(
    root,
    { title: list.name },
    para(tn("Someone has shared {n} word with you.", "Someone has shared {n} words with you.", size)),
    ways,
    h("ul", { class: "panel study-words" }, rows),
    more > 0 && h("p", { class: "muted" }, tn("There is {n} more.", "There are {n} more.", more)),
  );
}

/** @param {import("./link.js").Shared} list */
function contents({ language, accents, entries }) {
  return JSON.stringify([
    language,
    accents,
    entries.map(({ text, clue, category, also }) => [text, clue, category, also]),
  ]);
}
