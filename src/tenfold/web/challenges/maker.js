// The maker's page: how to hand the challenge out, and its results as they arrive.

import { call } from "../net/api.js";
import { button } from "../ui/controls.js";
import { confirmed } from "../ui/dialogs.js";
import { fill, h, refill } from "../ui/dom.js";
import { follow } from "../ui/follow.js";
import { t } from "../ui/i18n.js";
import { linkCard } from "../ui/links.js";
import { announce } from "../ui/notices.js";
import { go, page } from "../ui/page.js";
import { aside, centredRow, panel, para } from "../ui/parts.js";
import { csvButton } from "../ui/share.js";
import { dotted, scored } from "../ui/text.js";
import { projector } from "./projector.js";
import { entryList, hardestWords, headcount } from "./tally.js";

/** @import { ChallengeResults as Results } from "../net/types.js" */

const RESULTS_MS = 2000;
const NO_CLASS_LIST = t(
  "With no class list, a player could try it first under a made-up name. It would show in the results.",
);

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {import("../games/index.js").Games} games
 * @param {AbortSignal} signal
 */
export async function showResults(root, id, games, signal) {
  const ask = () => call("challenge_results", { id });
  const first = await ask();
  const { title, code, game, about, to_beat, unit, roster, class_id } = first.challenge;
  const back = class_id ? `#/class/${class_id}` : "#/challenges";
  const card = await linkCard(`#/c/${id}`, [t("Code"), code]);
  const big = await projector(first.challenge);
  const handOut = panel(
    t("Hand it out"),
    para(
      dotted(
        games[game].title,
        about,
        to_beat !== null && t("To beat: your {score}", { score: scored(to_beat, unit) }),
      ),
    ),
    card,
    button(t("Show on a big screen"), big.open),
    !roster && to_beat === null && aside(NO_CLASS_LIST),
  );
  const count = h("p", { class: "chal-count" });
  const entries = h("div", { class: "stack" });
  const words = h("section", { class: "panel stack" });
  const closer = button(t("Close it"), close);
  const trial = button(t("Try it yourself"), `#/c/${id}?play`);

  /** @param {Results} results */
  function draw(results) {
    const { closed, entry } = results.challenge;
    const heads = headcount(results);
    if (count.textContent && count.textContent !== heads) announce(heads);
    count.textContent = heads;
    closer.hidden = closed;
    handOut.hidden = closed || class_id !== null;
    trial.hidden = closed || to_beat !== null || entry !== null;
    const list = entryList(results, (changed) => live.take(changed));
    refill(entries, list);
    const hardest = hardestWords(results);
    words.hidden = !hardest;
    fill(words, h("h2", null, t("Hardest words")), hardest);
    big.draw(results);
  }

  async function close() {
    const detail = t(
      "Nobody else can start, and the results stay as they are now. It can’t be opened again.",
    );
    if (!(await confirmed(t("Close this challenge?"), detail, t("Close it"), t("Not yet")))) return;
    live.take(await call("close_challenge", { id }));
  }

  async function erase() {
    const detail = t("Its link stops working, and its results are gone for good.");
    if (!(await confirmed(t("Delete this challenge?"), detail, t("Delete"), t("Keep")))) return;
    await call("remove_challenge", { id });
    go(back, { replace: true });
  }

  const live = follow(first, ask, draw, { ms: RESULTS_MS, signal });
  const csv = csvButton(() => call("challenge_csv", { id }));
  const results = panel(t("Results"), count, live.trouble, entries, csv);
  page(
    root,
    { title, back, wide: true },
    h("div", { class: "columns chal-board" }, handOut, results, words),
    centredRow(trial, closer, button(t("Delete"), erase, { kind: "danger", icon: "trash" })),
  );
}
