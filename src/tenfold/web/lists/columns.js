// The top of a table, with a menu above each column for the part that it plays.

import { field, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";

/** @import { Choices } from "./drafts.js" */

const ROLES = /** @type {const} */ ([
  { value: "word", label: t("Word") },
  { value: "clue", label: t("Clue") },
  { value: "category", label: t("Category") },
]);
const SHOWN_ROWS = 3;

/**
 * @param {import("../net/types.js").ListTable} table
 * @param {(changes: Choices) => void} change
 */
export function columnPicker({ rows, header, ...roles }, change) {
  const shown = rows.slice(Math.max(header - 1, 0), header + SHOWN_ROWS);
  const numbers = Array.from({ length: Math.max(...rows.map((row) => row.length)) }, (_, at) => at + 1);

  /** @param {number} column */
  function menu(column) {
    const now = ROLES.find(({ value }) => roles[value] === column)?.value;
    // The words leave their column only when another is given them.
    const spare = { value: undefined, label: roles.word ? t("Not used") : t("All words") };
    /** @param {keyof typeof roles | undefined} role */
    function assign(role) {
      const next = { ...roles };
      if (now) next[now] = role ? roles[role] : 0;
      if (role) next[role] = column;
      next.word ||= numbers.find((other) => other !== column && !Object.values(next).includes(other)) ?? 0;
      change({ ...next, header, all_words: false });
    }
    const label = { "aria-label": t("Column {column}", { column }), "data-control": `column ${column}` };
    return h("td", null, select(now === "word" ? ROLES : [...ROLES, spare], now, assign, label));
  }

  /** @type {(row: string[], at: number) => HTMLElement} */
  const line = (row, at) =>
    h(
      "tr",
      null,
      numbers.map((column) => {
        const unused = roles.word > 0 && !Object.values(roles).includes(column);
        return h(header && !at ? "th" : "td", { class: unused && "muted", dir: "auto" }, row[column - 1]);
      }),
    );
  const headings = [
    { value: 0, label: t("None") },
    ...rows.map((row, at) => ({
      value: at + 1,
      label: t("Row {row}: {cells}", { row: at + 1, cells: row.filter(Boolean).join(", ").slice(0, 50) }),
    })),
  ];
  const body = h("tbody", null, h("tr", null, numbers.map(menu)), shown.map(line));
  return [
    h("div", { class: "list-table" }, h("table", { "aria-label": t("The first rows") }, body)),
    field(
      t("Headings"),
      select(headings, header, (row) => change({ header: row }), { "data-control": "header" }),
    ),
  ];
}
