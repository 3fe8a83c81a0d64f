import { call } from "../net/api.js";
import { h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { showDaily } from "../words/daily.js";
import { puff } from "./bank.js";
import { wordList } from "./words.js";

/** @type {import("../main.js").Screen["show"]} */
export function show(root, { signal, query }) {
  /** @param {{points: number}} day */
  const score = ({ points }) => ({ figure: points, words: tn("{n} point", "{n} points", points) });
  return showDaily(root, signal, query, {
    game: "peasouper",
    title: t("Daily words"),
    teaser,
    result,
    score,
  });
}

function teaser() {
  const tiles = ["D", puff(), "I", puff(), "Y"].map((tile) => h("span", null, tile));
  return h("div", { class: "sign pea-teaser", "aria-hidden": true }, tiles);
}

/** @param {string} id */
async function result(id) {
  const { view } = /** @type {import("./view.js").Frame} */ (await call("show", { id }));
  const total = tn(
    "{n} point, with {called} of {words} called",
    "{n} points, with {called} of {words} called",
    view.scores[0],
    { called: view.solved[0], words: view.match ?? 0 },
  );
  return {
    summary: [h("p", null, h("strong", null, total)), wordList(view.results)],
    share: view.share ?? "",
  };
}
