// The sheet that lists the words played so far, and what has happened in this one.

import { standInNote } from "../game/pace.js";
import { sheet } from "../ui/dialogs.js";
import { h, loadStyles } from "../ui/dom.js";
import { t } from "../ui/i18n.js";

loadStyles("./words.css", import.meta.url);

/**
 * @template Row
 * @param {import("../game/session.js").Session<any, any>} session
 * @param {(rows: Row[], names?: string[], standIns?: number[][]) => Element} wordList It is given the seats'
 *   names where there are several, and for each word the seats that a stand-in played for.
 */
export async function openSheet(session, wordList) {
  const { rows, stand_ins } = /** @type {{rows: Row[], stand_ins?: number[][]}} */ (
    await session.call("sheet")
  );
  const { seats, log, status } = session.frame;
  const names = seats.length > 1 ? seats.map((seat) => seat.name) : undefined;
  const { closed } = sheet(status === "over" ? t("The words") : t("Words so far"), [
    rows.length
      ? wordList(rows, names, stand_ins)
      : h("p", { class: "muted" }, t("Each word is listed here once it ends.")),
    standInNote(seats),
    log.length > 0 && [
      h("h3", null, t("This word")),
      h(
        "ol",
        { class: "words-log small" },
        log.map((sentence) => h("li", null, sentence)),
      ),
    ],
  ]);
  session.pauseUntil(closed);
}
