// A list as the end of a link: JSON, deflated, in URL-safe base64. The format has a version, since links are kept.

import { t } from "../ui/i18n.js";

/** @typedef {Omit<import("../net/types.js").WholeList, "id">} Shared */

const VERSION = 1;
/** As much as a request to save a list can hold. */
const MOST_BYTES = 12_000_000;

/** @param {Shared} list */
export async function pack({ name, language, accents, entries }) {
  const columns = /** @type {const} */ (["text", "clue", "category", "also"]).map((part) =>
    entries.map((entry) => [entry[part] ?? []].flat().join("\n")),
  );
  const text = JSON.stringify([VERSION, name, language, accents, ...columns]);
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * The service checks the words themselves, when the list is kept.
 * @param {string} packed
 * @returns {Promise<Shared>}
 */
export async function unpack(packed) {
  const damaged = new RangeError(t("This link is damaged, or was cut short. Ask for it again."));
  const found = await inflate(packed)
    .then(JSON.parse)
    .catch(() => null);
  if (!Array.isArray(found)) throw damaged;
  const [version, name, language, accents, ...columns] = found;
  if (version > VERSION) throw new RangeError(t("This link is from a newer Tenfold."));
  const isText = (/** @type {unknown} */ value) => typeof value === "string";
  const whole =
    columns.length === 4 && columns.every((column) => Array.isArray(column) && column.every(isText));
  if (!whole || !isText(name) || !isText(language ?? "")) throw damaged;
  const [texts, clues, categories, others] = /** @type {string[][]} */ (columns);
  const entries = texts.map((text, at) => ({
    text,
    category: categories[at] || null,
    clue: clues[at] || null,
    also: others[at] ? others[at].split("\n") : undefined,
  }));
  return { name, language, accents: accents === true, entries };
}

/** @param {string} packed */
async function inflate(packed) {
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (char) =>
    char.charCodeAt(0),
  );
  let size = 0;
  const bounded = new TransformStream({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError();
      stream.enqueue(chunk);
    },
  });
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded),
  ).text();
}
