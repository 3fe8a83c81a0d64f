// Where a list's words come from: typed, pasted, chosen as a file or dropped. The game does the reading.

import { call } from "../net/api.js";
import { Refusal } from "../net/refusal.js";
import { recall, remember } from "../state/storage.js";
import { button, field, iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { reason } from "../ui/notices.js";
import { preview } from "./list-preview.js";

/** @import { Entry, Reading } from "./list-preview.js" */

const TYPING_MS = 300;
/** A text box with more characters than this is slow, so longer text is held as a file is. */
const BOX_LIMIT = 40_000;
/** The reader's own limit, so that a film dropped by mistake is not loaded just to be refused. */
const MAX_MEGABYTES = 5;
const FILES = ".txt,.csv,.tsv,.xlsx,.md,text/*";

/**
 * @param {Entry[] | undefined} saved The entries of a list that is being edited.
 * @param {(filename: string) => void} onFile
 * @param {AbortSignal} signal
 */
export async function listSource(saved, onFile, signal) {
  const shown = preview();
  const unaided = { autocapitalize: "none", autocorrect: "off", dir: "auto" };
  const box = h("textarea", {
    class: "input",
    rows: 6,
    placeholder: "because\nfriend\nice cream",
    ...unaided,
  });
  const typing = field(
    "Paste or type your words",
    box,
    "One a line, or with commas. A line like “Animals:” starts a category.",
  );
  const held = h("div", { class: "eu-held", hidden: true });
  const picker = h("input", { type: "file", accept: FILES, hidden: true });
  /** The latest reading, which is null while there is nothing to read. @type {Promise<Reading | null>} */
  let reading = Promise.resolve(null);
  let timer = 0;

  /** @param {Promise<Reading | null>} next */
  async function follow(next) {
    clearTimeout(timer);
    timer = 0;
    reading = next;
    shown.wait();
    const outcome = await next.catch(reason);
    if (reading === next) shown.draw(outcome);
  }

  function readBox() {
    if (!saved) remember("eureka.draft", box.value.length <= BOX_LIMIT ? box.value : "");
    follow(box.value.trim() ? read(new Blob([box.value])) : Promise.resolve(null));
  }

  /** @param {string} [text] */
  function useBox(text = box.value) {
    box.value = text;
    held.hidden = true;
    typing.hidden = false;
    readBox();
    box.focus();
  }

  /**
   * Put a label in place of the text box.
   * @param {string} label
   * @param {Promise<Reading>} next
   */
  function hold(label, next) {
    const edit = async () => useBox(await asText((await next).entries));
    const editIt = button("Edit", edit, { kind: "small", hidden: true });
    next.then(
      () => editIt.removeAttribute("hidden"),
      () => {},
    );
    fill(
      held,
      icon("list"),
      h("bdi", null, label),
      editIt,
      iconButton("close", `Remove ${label}`, () => useBox()),
    );
    held.hidden = false;
    typing.hidden = true;
    follow(next);
  }

  /** @param {File} [file] */
  function useFile(file) {
    if (!file) return;
    hold(file.name, read(file, file.name));
    onFile(file.name);
  }

  box.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(readBox, TYPING_MS);
  });
  box.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= BOX_LIMIT) return;
    event.preventDefault();
    const whole = [box.value.slice(0, box.selectionStart), pasted, box.value.slice(box.selectionEnd)];
    hold("Pasted text", read(new Blob(whole)));
  });
  picker.addEventListener("change", () => {
    useFile(picker.files?.[0]);
    picker.value = "";
  });
  const choose = button("Choose a file", () => picker.click(), { icon: "upload" });
  const formats = h("span", { class: "field-note" }, "Text, CSV or Excel. Or drop it here.");
  const input = h(
    "div",
    { class: "stack eu-input" },
    typing,
    held,
    h("div", { class: "eu-upload" }, choose, formats, picker),
  );
  acceptDrops(input, useFile, signal);

  if (saved) {
    const kept = Promise.resolve({ entries: saved, skipped: [] });
    if (outline(saved).length > BOX_LIMIT) hold("The saved words", kept);
    else {
      box.value = await asText(saved);
      follow(kept);
    }
  } else {
    box.value = recall("eureka.draft", "");
    readBox();
  }

  return {
    input,
    preview: shown.element,
    forgetDraft: () => saved || remember("eureka.draft", ""),

    /** The entries as they stand. It rejects with the reason if there are none. */
    async entries() {
      if (timer) readBox();
      const found = await reading;
      if (!found) throw new Refusal("Paste some words or choose a file first.", 422);
      return found.entries;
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
    target.classList.toggle("eu-dropping", event.type === "dragover");
    if (event.type === "drop") onFile(event.dataTransfer.files[0]);
  }
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
    addEventListener(type, drag, { signal });
}

/**
 * @param {Blob} blob
 * @param {string} [filename]
 * @returns {Promise<Reading>}
 */
async function read(blob, filename = "") {
  if (blob.size > MAX_MEGABYTES * 2 ** 20)
    throw new Refusal(`The list is too big: the limit is ${MAX_MEGABYTES} MB.`, 413);
  return call("read_list", { data: new Uint8Array(await blob.arrayBuffer()), filename });
}

/**
 * Text that reads back as these entries: an outline, or a table where that would be misread.
 * @param {Entry[]} entries
 */
async function asText(entries) {
  const plain = outline(entries);
  const again = await read(new Blob([plain])).catch(() => null);
  if (again && outline(again.entries) === plain && again.entries.length === entries.length) return plain;
  /** @param {string | null} text */
  const cell = (text) => (/[,"]/.test(text ?? "") ? `"${text?.replaceAll('"', '""')}"` : (text ?? ""));
  return ["word,category", ...entries.map(({ text, category }) => `${cell(text)},${cell(category)}`)].join(
    "\n",
  );
}

/**
 * The entries one a line, each category under its heading.
 * @param {Entry[]} entries
 */
function outline(entries) {
  /** @type {Map<string | null, string[]>} */
  const groups = new Map([[null, []]]);
  for (const { text, category } of entries) {
    if (!groups.has(category)) groups.set(category, [`${category}:`]);
    groups.get(category)?.push(text);
  }
  return Array.from(groups.values(), (lines) => lines.join("\n"))
    .join("\n\n")
    .trim();
}
