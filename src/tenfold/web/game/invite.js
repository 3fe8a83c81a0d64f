// Private links to a seat: one's own for another device, or a fresh one for someone who has lost theirs.

import { confirmed } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t, withNodes } from "../ui/i18n.js";
import { linkSheet } from "../ui/links.js";

/** @param {import("./session.js").Session} session */
export async function openSeatLink(session) {
  // A crew’s seat goes with its membership, so the other device joins the profile.
  if (session.frame.crew) return (await import("../profile/devices.js")).addDevice();
  const { token } = await session.call("link", { move: true });
  const warning = t(
    "Open this on your other device. It works once: whoever opens it takes your seat, and this device leaves the game.",
  );
  // Translators: the {link} of "To play on both, {link}."
  const link = h("a", { href: "#/profile" }, t("add a device to your profile"));
  const both = h("p", { class: "small" }, withNodes(t("To play on both, {link}."), { link }));
  await linkSheet(t("Move to another device"), warning, `#/seat/${session.id}/${token}`, both);
}

/**
 * @param {string} game Its id.
 * @param {string} name Whose seat it is.
 * @param {string} detail What the link will open, and who is told.
 * @param {() => Promise<{token: string}>} make
 */
export async function offerFreshLink(game, name, detail, make) {
  if (!(await confirmed(t("A fresh link for {name}?", { name }), detail, t("Make the link")))) return;
  const about = t("Send this to {name} alone. It works once.", { name });
  await linkSheet(t("A fresh link"), about, `#/seat/${game}/${(await make()).token}`);
}
