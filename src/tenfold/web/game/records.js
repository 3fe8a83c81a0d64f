// Games as files: one game's record, or everything that a player has.

import { call } from "../net/api.js";
import { recall, remember } from "../state/storage.js";
import { attempt, button, errorLine } from "../ui/controls.js";
import { confirmed, sheet } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { go } from "../ui/page.js";
import { aside, para } from "../ui/parts.js";
import { download } from "../ui/share.js";
import { today } from "../ui/text.js";

/** The first is the record format's own. Checking here saves reading and sending a huge file. */
const MAX_MB = { record: 10, everything: 500 };
const SKIPPED_SHOWN = 5;

/** @param {import("./session.js").Session} session */
export async function exportRecord(session) {
  const { game, version, export_ends_counting } = session.newest;
  const detail = t(
    "The file holds what is still hidden in this game. You can play on, but the game will no longer count for statistics, stars or streaks. Exporting a finished game costs nothing.",
  );
  if (export_ends_counting && !(await confirmed(t("Export, and stop counting?"), detail, t("Export"))))
    return;
  const { record } = await session.call("export");
  download(`tenfold-${game}-${today()}.json`, record, "application/json");
  if (export_ends_counting) await session.act("show", { since: version });
}

/** @param {boolean} running Whether to take unfinished solo games too, which ends their counting. */
export async function exportEverything(running) {
  const parts = [];
  const left = { unfinished: 0, sealed: 0, damaged: 0 };
  /** @type {string | undefined} */
  let after;
  do {
    /** @type {import("../net/types.js").Packed} */
    const { part, more, unfinished, sealed, damaged } = await call("export_all", { after, running });
    parts.push(after ? part : withNameAndBoat(part));
    left.unfinished += unfinished;
    left.sealed += sealed;
    left.damaged += damaged;
    after = more;
  } while (after);
  download(`tenfold-${today()}.jsonl`, `${parts.join("\n")}\n`, "application/jsonl");
  const notes = [
    left.unfinished &&
      tn(
        "Exported, without {n} unfinished game.",
        "Exported, without {n} unfinished games.",
        left.unfinished,
      ),
    left.sealed && t("A challenge’s deal is secret until it closes, so the file has only your result."),
    left.damaged && t("Something was damaged or too large, and is not in the file."),
  ];
  toast(notes.filter(Boolean).join(" ") || t("Everything is exported."));
}

/**
 * The offline app has no profile to hold a name and a boat's paint, so the browser's own go into the file.
 * @param {string} part
 */
function withNameAndBoat(part) {
  const whole = JSON.parse(part);
  const name = whole.profile?.name ?? (recall("name", "") || null);
  const boat = whole.profile?.boat ?? (recall("paint", "") || null);
  return JSON.stringify({ ...whole, profile: { name, boat } });
}

/** As with all else in the file, they replace no choice that was made here. @param {any} part */
function takeNameAndBoat({ profile }) {
  if (typeof profile?.name === "string" && !recall("name", "")) remember("name", profile.name);
  if (profile?.boat && !recall("paint", "")) remember("paint", profile.boat);
}

/** A line of a file of everything as an object, or null for anything else. @param {string} line */
function asPart(line) {
  try {
    const part = JSON.parse(line);
    return typeof part.tenfold === "number" ? part : null;
  } catch {
    return null;
  }
}

/** @param {() => void} [onAdded] Called once a file of everything has added something. */
export function openImport(onAdded) {
  const picker = h("input", { type: "file", hidden: true });
  const progress = h("div", { role: "status" });
  const problem = errorLine();

  /** @param {File} file */
  async function load(file) {
    const kind = /^\s*{\s*"tenfold"\s*:/.test(await file.slice(0, 100).text()) ? "everything" : "record";
    if (file.size > MAX_MB[kind] * 1e6)
      throw new Error(t("That file is too large: the limit is {size} MB.", { size: MAX_MB[kind] }));
    fill(progress, t("Checking every move of {file}…", { file: file.name }));
    const text = await file.text();
    if (!text.trim()) throw new Error(t("That file is empty."));
    if (kind === "record") return go(`#/game/${(await call("load", { record: text })).id}`);
    // An editor may have spread a file of one part over many lines.
    const parts = asPart(text) ? [text] : text.split("\n").filter((line) => line.trim());
    const added = { games: 0, lists: 0, skipped: /** @type {string[]} */ ([]) };
    for (const [place, line] of parts.entries()) {
      const part = asPart(line);
      // Written afresh, since older files spell each letter beyond ASCII in six characters.
      const { games, lists, skipped } = await call("import_all", {
        part: part ? JSON.stringify(part) : line,
      });
      takeNameAndBoat(part ?? {});
      added.games += games;
      added.lists += lists;
      added.skipped.push(...skipped);
      const counts = {
        games: tn("{n} game", "{n} games", added.games),
        lists: tn("{n} word list", "{n} word lists", added.lists),
      };
      const unsaid = added.skipped.length - SKIPPED_SHOWN;
      fill(
        progress,
        para(
          place + 1 < parts.length
            ? t("Added {games} and {lists} so far…", counts)
            : t("Added {games} and {lists}.", counts),
        ),
        added.skipped.slice(0, SKIPPED_SHOWN).map((why) => aside(why)),
        unsaid > 0 && aside(tn("{n} more was skipped.", "{n} more were skipped.", unsaid)),
      );
    }
    onAdded?.();
  }

  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const loaded = await attempt(problem, () => load(file));
    // What was added before a failure stays, and so does the count of it.
    if (!loaded && !progress.childElementCount) fill(progress);
    // So that choosing the same file again, once mended, counts as a change.
    picker.value = "";
  });
  const about = t(
    "Open one game’s record to play on or look back; it won’t count in your statistics. Or open a file of everything from another Tenfold, which adds to what is here.",
  );
  const choose = button(t("Choose a file"), () => picker.click(), { kind: "primary", icon: "upload" });
  sheet(t("Import"), [para(about), problem, progress, picker, choose]);
}
