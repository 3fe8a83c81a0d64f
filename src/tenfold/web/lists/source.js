// Where new words come from: typed, pasted, chosen as a file or dropped. The game does the reading.

import { call } from "../net/api.js";
import { refusedWith } from "../net/refusal.js";
import { button, field, iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { complain } from "../ui/notices.js";
import { bdi, panel, subline } from "../ui/parts.js";
import { UNAIDED } from "../words/keyboard.js";
import { preview } from "./preview.js";

/** @import { Choices, Draft } from "./drafts.js" */
/** @import { ListReading } from "../net/types.js" */

const TYPING_MS = 300;
/** A text box with more characters than this is slow, so longer text is held as a file is. */
const BOX_LIMIT = 40_000;
/** One byte past the reader's limit is enough for it to refuse a film that was dropped by mistake. */
const MOST_BYTES = 5 * 2 ** 20 + 1;
const FILES = ".txt,.csv,.tsv,.xlsx,.md,.json,text/*";

/**
 * @param {Draft} draft
 * @param {{changed: () => void, addEntries: () => Promise<void>, signal: AbortSignal}} editor
 */
export function wordSource(draft, { changed, addEntries, signal }) {
  const shown = preview(draft, { choose, addEntries, retry: read });
  const box = h("textarea", {
    class: "input",
    rows: 5,
    placeholder: t("because\nfriend\nlock: it lifts boats"),
    ...UNAIDED,
  });
  const typing = field(
    t("Paste or type your words"),
    box,
    t("One a line, with commas, or straight from a spreadsheet."),
  );
  const held = h("div", { class: "list-held" });
  const picker = h("input", { type: "file", accept: FILES, hidden: true });
  /** The latest reading, which is null while there is nothing to read. @type {Promise<ListReading | null>} */
  let reading = Promise.resolve(null);
  /** Whether the reading is behind the box, or failed for want of a network. */
  let stale = false;
  let timer = 0;

  async function read() {
    clearTimeout(timer);
    stale = false;
    const { bytes = new TextEncoder().encode(draft.text), filename = "" } = draft.file ?? {};
    // Typed and pasted text has no file name, and was encoded here.
    const request = { data: bytes, filename, ...(!filename && { encoding: "utf-8" }), ...draft.choices };
    const next = draft.file || draft.text.trim() ? call("read_list", request) : Promise.resolve(null);
    reading = next;
    shown.wait();
    const outcome = await next.catch((error) => error);
    if (reading !== next) return;
    stale ||= outcome instanceof Error && !refusedWith(outcome, 413, 422);
    shown.draw(outcome);
  }

  /** @param {Choices} choices */
  function choose(choices) {
    draft.choices = choices;
    changed();
    read();
  }

  function draw() {
    const { file } = draft;
    box.value = draft.text;
    typing.hidden = Boolean(file);
    held.hidden = !file;
    const remove = () => {
      use(undefined);
      box.focus();
    };
    if (file)
      fill(
        held,
        icon("list"),
        bdi(file.label),
        iconButton("close", t("Remove {name}", { name: file.label }), remove),
      );
  }

  /** @param {Draft["file"]} file */
  function use(file) {
    draft.file = file;
    draw();
    choose({});
  }

  /**
   * @param {Blob | undefined} blob
   * @param {string} [filename]
   */
  async function hold(blob, filename = "") {
    try {
      const bytes = blob && new Uint8Array(await blob.slice(0, MOST_BYTES).arrayBuffer());
      if (bytes) use({ label: filename || t("Pasted text"), filename, bytes });
    } catch (error) {
      complain(error);
    }
  }

  box.addEventListener("input", () => {
    draft.text = box.value;
    if (!box.value.trim()) draft.choices = {};
    changed();
    stale = true;
    clearTimeout(timer);
    timer = setTimeout(read, TYPING_MS);
  });
  box.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    const around = [box.value.slice(0, box.selectionStart), box.value.slice(box.selectionEnd)];
    if (!around.join("").trim()) draft.choices = {};
    if (pasted.length <= BOX_LIMIT) return;
    event.preventDefault();
    hold(new Blob([around[0], pasted, around[1]]));
  });
  picker.addEventListener("change", async () => {
    await hold(picker.files?.[0], picker.files?.[0]?.name);
    picker.value = "";
  });
  addEventListener("online", () => stale && read(), { signal });
  const input = panel(
    t("Add words"),
    typing,
    held,
    h(
      "div",
      { class: "row" },
      button(t("Choose a file"), () => picker.click(), { icon: "upload" }),
      subline(t("Text, CSV, Excel or JSON")),
      picker,
    ),
  );
  acceptDrops(input, (file) => hold(file, file?.name), signal);
  draw();
  read();

  return {
    input,
    preview: shown.element,

    clear() {
      draft.text = "";
      use(undefined);
    },

    /** The words as they stand. It rejects with the reason if they can't be read. */
    async entries() {
      if (stale) read();
      return (await reading)?.entries ?? [];
    },
  };
}

/**
 * Take a file that is dropped anywhere on the page, where the browser would open it instead.
 * @param {HTMLElement} target Lights up meanwhile.
 * @param {(file?: File) => void} onFile
 * @param {AbortSignal} signal
 */
function acceptDrops(target, onFile, signal) {
  /** @param {DragEvent} event */
  function drag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    target.classList.toggle("list-dropping", event.type === "dragover");
    if (event.type === "drop") onFile(event.dataTransfer.files[0]);
  }
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
    addEventListener(type, drag, { signal });
}
