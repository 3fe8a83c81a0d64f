// How to join, large enough to read from the back of a classroom. It shows no word and no score.

import { iconButton } from "../ui/controls.js";
import { showModal } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { joinSteps } from "../ui/links.js";
import { bdi, unseen } from "../ui/parts.js";
import { headcount } from "./tally.js";

/** @param {import("../net/types.js").ShownChallenge} challenge */
export async function projector({ id, title, code }) {
  const count = h("p", { class: "chal-count" });
  const names = h("ul", { class: "bare row centred chal-arrivals", "aria-label": t("Players"), tabindex: 0 });
  const steps = await joinSteps(`#/c/${id}`, code);

  function open() {
    /** @type {HTMLElement} */
    const close = iconButton("close", t("Close"), () => dialog.close());
    const parts = [
      h("header", { class: "cabin" }, h("h2", { dir: "auto" }, title), close),
      steps,
      h("footer", null, count, names),
    ];
    /** @type {HTMLDialogElement} */
    const dialog = h("dialog", { class: "full-screen chal-projector", "aria-label": title }, parts);
    showModal(dialog);
  }

  /** @param {import("../net/types.js").ChallengeResults} results */
  function draw(results) {
    count.textContent = headcount(results);
    // By name, so that the order gives no score away.
    const arrivals = results.entries.toSorted((one, other) => one.name.localeCompare(other.name));
    const items = arrivals.map(({ name, status }) =>
      h("li", null, status === "finished" && [icon("check"), unseen(t("Finished"), " ")], bdi(name)),
    );
    fill(names, items);
  }

  return { open, draw };
}
