import { call } from "../net/api.js";
import { remember } from "../state/storage.js";
import { button } from "../ui/controls.js";
import { confirmed, sheet } from "../ui/dialogs.js";
import { loadStyles } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { buttonRow, itemList, para, region } from "../ui/parts.js";
import { copy, download } from "../ui/share.js";

loadStyles("./profile.css", import.meta.url);

/**
 * Make a recovery phrase and show it.
 * @param {boolean} replacing
 * @returns {Promise<boolean>} Whether one was made, once the player has put it away.
 */
export async function offerPhrase(replacing) {
  const detail = t("The one that you have stops working.");
  if (replacing && !(await confirmed(t("Replace your phrase?"), detail, t("Replace it"), t("Keep it"))))
    return false;
  const { phrase } = await call("new_phrase");
  const address = new URL("#/profile/open", document.baseURI).href;
  const note = `${t("Tenfold recovery phrase")}\n\n${phrase}\n\n${t("Use it at {address}", { address })}\n`;
  const { close, closed } = sheet(t("Your recovery phrase"), [
    para(t("Write it down now: it is shown only once. Anyone who has it can open your profile.")),
    itemList("ol", { class: "sign profile-phrase" }, phrase.split(" ")),
    buttonRow(
      button(t("Copy"), () => copy(phrase), { icon: "copy" }),
      button(t("Save"), () => download("tenfold-recovery.txt", note, "text/plain"), { icon: "download" }),
    ),
    button(t("I’ve kept it"), () => close(), { kind: "primary" }),
  ]);
  await closed;
  return true;
}

/** For the home screen of a player who has something to lose: a note that offers a phrase, until it is answered. */
export async function safekeeping() {
  const { has_phrase } = await call("profile");
  if (has_phrase) return void remember("phrase offered", true);
  const settle = () => {
    remember("phrase offered", true);
    note.remove();
  };
  const accept = async () => {
    await offerPhrase(false);
    settle();
  };
  const note = region(
    // Translators: the heading over the recovery phrase.
    t("Spare key"),
    para(t("If this browser is ever cleared, a phrase of eight words brings your games back.")),
    buttonRow(button(t("Get a recovery phrase"), accept), button(t("No thanks"), settle, { kind: "quiet" })),
  );
  return note;
}
