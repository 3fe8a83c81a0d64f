// The way in, large enough to read from the back of a classroom. It shows no word and no score.

import { iconButton } from "../ui/controls.js";
import { showModal } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { headcount } from "./tally.js";

/**
 * @param {import("../net/types.js").ShownChallenge} challenge
 * @param {HTMLElement} card The link's card, whose QR code, address and advice are shown again here.
 */
export function projector({ title, code }, card) {
  const address = new URL(card.querySelector("input")?.value ?? document.baseURI);
  const count = h("p", { class: "chal-count" });
  const names = h("ul", { class: "chal-arrivals", "aria-label": t("Players"), tabindex: 0 });
  const qr = card.querySelector(".invite-qr")?.cloneNode(true);
  const steps = h(
    "div",
    { class: "chal-steps" },
    h("p", null, qr ? t("Scan the square, or go to") : t("Go to")),
    h("p", { class: "chal-address" }, `${address.host}${address.pathname.replace(/\/$/, "")}`),
    h("p", null, t("Choose “Enter code”, and type")),
    h("p", { class: "sign chal-code" }, code),
    card.querySelector(".invite-advice")?.cloneNode(true),
  );

  return {
    open() {
      /** @type {HTMLDialogElement} */
      const dialog = h(
        "dialog",
        { class: "chal-projector", "aria-label": title },
        h(
          "header",
          { class: "cabin" },
          h("h2", { dir: "auto" }, title),
          iconButton("close", t("Close"), () => dialog.close()),
        ),
        h("div", { class: "chal-ways" }, qr, steps),
        h("footer", null, count, names),
      );
      showModal(dialog);
    },

    /** @param {import("../net/types.js").ChallengeResults} results */
    draw(results) {
      count.textContent = headcount(results);
      // By name, so that the order gives no score away.
      const arrivals = results.entries.toSorted((one, other) => one.name.localeCompare(other.name));
      const done = [icon("check"), h("span", { class: "visually-hidden" }, t("Finished"), " ")];
      fill(
        names,
        arrivals.map(({ name, status }) =>
          h(
            "li",
            null,
            status === "finished" && done.map((part) => part.cloneNode(true)),
            h("bdi", null, name),
          ),
        ),
      );
    },
  };
}
