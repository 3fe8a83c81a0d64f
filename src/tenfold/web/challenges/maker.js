// The maker's page: how to hand the challenge out, and its results as they arrive.

import { linkCard } from "../game/invite.js";
import { call } from "../net/api.js";
import { button } from "../ui/controls.js";
import { confirm } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { go, page } from "../ui/page.js";
import { download } from "../ui/share.js";
import { scored } from "../ui/text.js";
import { follow } from "./follow.js";
import { projector } from "./projector.js";
import { entryList, hardestWords, headcount } from "./tally.js";

/** @import { ChallengeResults as Results, EntryResult as Entry } from "../net/types.js" */

const RESULTS_MS = 2000;
const NO_CLASS_LIST =
  "With no class list, a player could try it first under a made-up name. It would show in the results.";

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {import("../games/index.js").Games} games
 * @param {AbortSignal} signal
 */
export async function showResults(root, id, games, signal) {
  const ask = () => call("challenge_results", { id });
  const first = await ask();
  const { title, code, game, about, to_beat, unit, roster } = first.challenge;
  const codeSign = h("p", { class: "sign invite-sign" }, "Code", h("strong", { class: "invite-code" }, code));
  const card = await linkCard(`#/c/${id}`, codeSign);
  const big = projector(first.challenge, card);
  const handOut = h(
    "section",
    { class: "panel stack" },
    h("h2", null, "Hand it out"),
    h(
      "p",
      null,
      `${games[game].title} · ${about}`,
      to_beat !== null && ` · To beat: your ${scored(to_beat, unit)}`,
    ),
    card,
    button("Show on a big screen", big.open),
    !roster && to_beat === null && h("p", { class: "field-note" }, NO_CLASS_LIST),
  );
  const count = h("p", { class: "chal-count" });
  const entries = h("div", { class: "stack", tabindex: -1 });
  const words = h("section", { class: "panel stack" });
  const closer = button("Close it", close);
  const trial = button("Try it yourself", `#/c/${id}?play`);

  /** @param {Results} results */
  function draw(results) {
    const { closed, entry } = results.challenge;
    const heads = headcount(results);
    if (count.textContent && count.textContent !== heads) announce(heads);
    count.textContent = heads;
    handOut.hidden = closer.hidden = closed;
    trial.hidden = closed || to_beat !== null || entry !== null;
    const focused = entries.querySelector(":focus")?.id;
    fill(entries, entryList(results, remove));
    if (focused) (document.getElementById(focused) ?? entries).focus({ preventScroll: true });
    const hardest = hardestWords(results);
    words.hidden = !hardest;
    fill(words, h("h2", null, "Hardest words"), hardest);
    big.draw(results);
  }

  /** @param {Entry} entry */
  async function remove(entry) {
    const detail = "It leaves the results for good, and that device can’t enter again.";
    if (!(await confirm(`Remove ${entry.name}’s entry?`, { detail, yes: "Remove", no: "Keep" }))) return;
    live.take(await call("remove_entry", { id, entry: entry.id }));
  }

  async function close() {
    const detail = "Nobody else can start, and the results stay as they are now. It can’t be opened again.";
    if (!(await confirm("Close this challenge?", { detail, yes: "Close it", no: "Not yet" }))) return;
    live.take(await call("close_challenge", { id }));
  }

  async function erase() {
    const detail = "Its link stops working, and its results are gone for good.";
    if (!(await confirm("Delete this challenge?", { detail, yes: "Delete", no: "Keep" }))) return;
    await call("remove_challenge", { id });
    go("#/challenges", { replace: true });
  }

  async function save() {
    const { filename, text } = await call("challenge_csv", { id });
    download(filename, text, "text/csv");
  }

  const live = follow(first, ask, draw, { ms: RESULTS_MS, signal });
  const results = h(
    "section",
    { class: "panel stack" },
    h("h2", null, "Results"),
    count,
    live.trouble,
    entries,
    button("Download CSV", save, { icon: "download" }),
  );
  page(
    root,
    { title, back: "#/challenges", wide: true },
    h("div", { class: "chal-board" }, handOut, results, words),
    h(
      "div",
      { class: "row chal-manage" },
      trial,
      closer,
      button("Delete", erase, { kind: "danger", icon: "trash" }),
    ),
  );
}
