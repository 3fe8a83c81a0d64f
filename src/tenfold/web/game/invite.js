// Links for other devices: an invitation to the table, or a private link to one's own seat.

import { call } from "../net/api.js";
import { loopback } from "../net/key.js";
import { button } from "../ui/controls.js";
import { confirm, sheet } from "../ui/dialogs.js";
import { h, loadStyles, svg } from "../ui/dom.js";
import { t, withNodes } from "../ui/i18n.js";
import { share } from "../ui/share.js";

loadStyles("./lobby.css", import.meta.url);

/**
 * A QR code and a link that open a route on another device.
 * @param {string} route Such as "#/join/ABCD".
 * @param {import("../ui/dom.js").Child} [extra] Shown above the link.
 */
export async function linkCard(route, extra) {
  // On the server's own computer, the address in the browser means nothing to anyone else.
  const base = loopback ? (await call("server")).address : document.baseURI;
  const link = new URL(route, base ?? document.baseURI).href;
  const shareIt = () => share(link, t("The link is copied."));
  const advice = withNodes(
    t(
      "Only this computer can open the link. To reach other devices at home, start Tenfold again with {command}. Nothing is lost meanwhile.",
    ),
    { command: h("code", null, "tenfold serve --share") },
  );
  return h(
    "div",
    { class: "invite" },
    base && (await qrCode(link)),
    h("div", { class: "invite-ways" }, extra, button(t("Share link"), shareIt, { icon: "share" })),
    h("input", { class: "input invite-link", readonly: true, value: link, "aria-label": t("Link") }),
    !base && h("p", { class: "invite-advice small muted" }, advice),
  );
}

/** @param {string} text */
async function qrCode(text) {
  const { size, path } = await call("qr", { text });
  const about = { role: "img", "aria-label": t("QR code of the link") };
  return svg(
    "svg",
    { class: "invite-qr", viewBox: `0 0 ${size} ${size}`, ...about },
    svg("path", { d: path }),
  );
}

/**
 * A private link that moves this device's seat to another.
 * @param {import("./session.js").Session} session
 */
export async function openSeatLink(session) {
  // A crew’s seat goes with its membership, so the other device joins the profile.
  if (session.frame.crew) return (await import("../profile/devices.js")).addDevice();
  const { token } = await session.call("link", { move: true });
  const warning = t(
    "Open this on your other device. It works once: whoever opens it takes your seat, and this device leaves the game.",
  );
  const both = h(
    "p",
    { class: "small" },
    withNodes(t("To play on both, {link}."), {
      // Translators: the {link} of "To play on both, {link}."
      link: h("a", { href: "#/profile" }, t("add a device to your profile")),
    }),
  );
  sheet(t("Move to another device"), [
    h("p", null, warning),
    await linkCard(`#/seat/${session.id}/${token}`),
    both,
  ]);
}

/**
 * The host's link for somebody who has lost their seat.
 * @param {import("./session.js").Session} session
 * @param {number} seat
 */
export async function openFreshLink(session, seat) {
  const { name } = session.frame.seats[seat];
  const detail = t(
    "For when {name} has lost their device. It opens their seat, hand and all, and nothing else of theirs. Everyone at the table is told.",
    { name },
  );
  if (
    !(await confirm(t("A fresh link for {name}?", { name }), {
      detail,
      yes: t("Make the link"),
      no: t("Not now"),
    }))
  )
    return;
  const { token } = await session.call("link", { seat });
  const about = t("Send this to {name} alone. It works once.", { name });
  sheet(t("A fresh link"), [h("p", null, about), await linkCard(`#/seat/${session.id}/${token}`)]);
}
