import { call } from "../net/api.js";
import { button } from "../ui/controls.js";
import { sheet } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { reason } from "../ui/notices.js";
import { go } from "../ui/page.js";
import { download } from "../ui/share.js";
import { today } from "../ui/text.js";

/** The limit of the record format. Checking it here saves reading and sending a huge file. */
const MAX_RECORD_MB = 10;

/** @param {import("../net/api.js").Frame} frame */
export async function exportRecord({ id, game }) {
  const { record } = await call("export", { id });
  download(`tenfold-${game}-${today()}.json`, record, "application/json");
}

export function importRecord() {
  const picker = h("input", { type: "file", accept: ".json,.txt,application/json,text/plain", hidden: true });
  const progress = h("p", { role: "status", class: "field-note" });
  const problem = h("p", { role: "alert", class: "field-error" });

  /** @param {File | undefined} file */
  async function load(file) {
    if (!file) return;
    problem.textContent = "";
    progress.textContent = `Checking every move of ${file.name}…`;
    try {
      if (file.size > MAX_RECORD_MB * 1e6) {
        throw new Error(`That file is too large for a record: the limit is ${MAX_RECORD_MB} MB.`);
      }
      go(`#/game/${(await call("load", { record: await file.text() })).id}`);
    } catch (error) {
      problem.textContent = reason(error);
    }
    progress.textContent = "";
    // So that choosing the same file again, once mended, counts as a change.
    picker.value = "";
  }

  picker.addEventListener("change", () => load(picker.files?.[0]));
  const about =
    "Open a record exported from Tenfold in a browser or a terminal. You can play on or review it, " +
    "but it won’t count in your statistics.";
  const choose = button("Choose a file", () => picker.click(), { kind: "primary", icon: "upload" });
  sheet("Import a game", [h("p", { class: "muted" }, about), problem, progress, picker, choose]);
}
