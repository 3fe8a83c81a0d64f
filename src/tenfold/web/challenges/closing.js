// Telling someone who is playing that their game has stopped counting.

import { call } from "../net/api.js";
import { refusedWith } from "../net/refusal.js";
import { button } from "../ui/controls.js";
import { sheet } from "../ui/dialogs.js";
import { t } from "../ui/i18n.js";
import { buttonRow, para } from "../ui/parts.js";

const CHECK_MS = 10_000;

/** @type {(session: import("../game/session.js").Session, id: string, signal: AbortSignal) => void} */
export function watchClosing(session, id, signal) {
  async function check() {
    if (signal.aborted || session.frame.status === "over") return;
    const news = document.hidden ? "" : await whatHappened(id);
    if (!news) return void setTimeout(check, CHECK_MS);
    if (signal.aborted) return;
    const { close } = sheet(news, [
      para(t("You can finish this game, but what you do now won’t be in the results.")),
      buttonRow(
        button(t("Home"), "#/"),
        button(t("Play on"), () => close(), { kind: "primary" }),
      ),
    ]);
  }
  check();
}

/** @type {(id: string) => Promise<string>} */
async function whatHappened(id) {
  try {
    const { closed, entry, practice } = await call("challenge", { id });
    if (closed) return t("This challenge has closed");
    if (entry?.removed) return t("Your entry was removed");
    return entry || practice ? "" : t("You have been given another try");
  } catch (error) {
    return refusedWith(error, 404) ? t("This challenge was deleted") : "";
  }
}
