// Safari deletes a site's storage after seven days without a visit. It spares an installed app, but that
// starts with none of the tab's storage.

import { call, online } from "../net/api.js";
import { recall, remember } from "../state/storage.js";
import { button } from "../ui/controls.js";
import { sheet } from "../ui/dialogs.js";
import { t } from "../ui/i18n.js";
import { buttonRow, itemList, para, region } from "../ui/parts.js";
import { copy } from "../ui/share.js";

/**
 * For Home in Apple's browsers: in a Safari tab an offer to install, and in the new app an offer to bring games over.
 * @param {boolean} hasGames
 * @param {() => void} [onImported]
 */
export function safariNote(hasGames, onImported) {
  const installed = "standalone" in navigator && navigator.standalone;
  // Whoever says no at first is asked once more, when they have something to lose.
  const answered = `safari.${hasGames}`;
  if (recall(answered, false) || (installed && hasGames)) return null;
  const importFile = async () => (await import("../game/records.js")).openImport(onImported);
  const [title, words, offer] = installed
    ? [
        t("Played in Safari before?"),
        t(
          "This app starts empty. Open Tenfold in Safari, and choose “Show me how” to carry your games across.",
        ),
        button(t("Bring my games"), online ? "#/profile/open" : importFile),
      ]
    : [
        t("Install Tenfold"),
        t("Safari may forget your games after a week away. Installed, Tenfold keeps them."),
        button(t("Show me how"), () => explain(hasGames)),
      ];
  function decline() {
    remember(answered, true);
    note.remove();
  }
  const note = region(
    title,
    para(words),
    buttonRow(offer, button(t("No thanks"), decline, { kind: "quiet" })),
  );
  return note;
}

/** @param {boolean} hasGames */
async function explain(hasGames) {
  const install = navigator.maxTouchPoints
    ? t("Tap Share, then Add to Home Screen.")
    : t("In Safari’s File menu, choose Add to Dock.");
  const [first, last, carry] = hasGames
    ? await carrying()
    : [null, t("Open Tenfold from its new icon, and play there.")];
  sheet(t("Install Tenfold"), [itemList("ol", { class: "stack" }, [first, install, last]), carry]);
}

/** The steps before and after installing, and the button for the first. @returns {Promise<[string, string, HTMLElement]>} */
async function carrying() {
  if (!online) {
    const save = async () => (await import("../game/records.js")).exportEverything(true);
    return [
      t("Save your games to a file, with the button below. Unfinished ones go too, and stop counting."),
      t("Open the new app, choose “Bring my games”, and pick the file."),
      button(t("Save my games"), save, { kind: "primary", icon: "download" }),
    ];
  }
  // Made now, since Safari lets a page copy only straight after a tap.
  const link = new URL(`#/profile/open/${(await call("profile_link")).token}`, document.baseURI).href;
  return [
    t("Copy your link, with the button below. It works for ten minutes."),
    t("Open the new app, choose “Bring my games”, and paste the link."),
    button(t("Copy my link"), () => copy(link), { kind: "primary", icon: "copy" }),
  ];
}
