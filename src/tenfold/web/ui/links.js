// Links for other devices to open, and the ways to show one.

import { call, online } from "../net/api.js";
import { loopback } from "../net/key.js";
import { button } from "./controls.js";
import { sheet } from "./dialogs.js";
import { h, loadStyles, svg } from "./dom.js";
import { t, withNodes } from "./i18n.js";
import { para } from "./parts.js";
import { share } from "./share.js";

loadStyles("./links.css", import.meta.url);

/**
 * Where other devices find Tenfold. `address` is for typing; `reachable` is false if only this computer can open it.
 * @param {string} [route] Such as "#/join/ABCD".
 */
export async function publicLink(route = "") {
  // On the server's own computer, the address in the browser means nothing to anyone else.
  const base = online && loopback ? (await call("server")).address : document.baseURI;
  const { href, host, pathname } = new URL(route, base ?? document.baseURI);
  return { link: href, address: host + pathname.replace(/\/$/, ""), reachable: base !== null };
}

/** @param {string} link */
export async function qrCode(link) {
  const { size, path } = await call("qr", { text: link });
  const about = { role: "img", "aria-label": t("QR code of the link") };
  return svg("svg", { class: "qr", viewBox: `0 0 ${size} ${size}`, ...about }, svg("path", { d: path }));
}

function unreachableNote() {
  const advice = t(
    "Only this computer can open the link. To reach other devices at home, start Tenfold again with {command}. Nothing is lost meanwhile.",
  );
  const command = h("code", null, "tenfold serve --share");
  return h("p", { class: "invite-advice small muted" }, withNodes(advice, { command }));
}

/**
 * A QR code, a share button and the link itself.
 * @param {string} route
 * @param {[label: string, code: string]} [code] One that can be typed in place of the link.
 */
export async function linkCard(route, code) {
  const { link, reachable } = await publicLink(route);
  const sign =
    code &&
    h("p", { class: "sign invite-sign small" }, code[0], h("strong", { class: "invite-code" }, code[1]));
  const sharer = button(t("Share link"), () => share(link, t("The link is copied.")), { icon: "share" });
  return h(
    "div",
    { class: "invite" },
    reachable && (await qrCode(link)),
    h("div", { class: "invite-ways" }, sign, sharer),
    h("input", { class: "input invite-link", readonly: true, value: link, "aria-label": t("Link") }),
    !reachable && unreachableNote(),
  );
}

/** @type {(title: string, about: string, route: string, more?: import("./dom.js").Child) => Promise<import("./dialogs.js").Sheet>} */
export const linkSheet = async (title, about, route, more) =>
  sheet(title, [para(about), await linkCard(route), more]);

/**
 * How to join, for a projector. It is sized in em, and `--qr` is the width of its QR code.
 * @param {string} route
 * @param {string} code
 */
export async function joinSteps(route, code) {
  const { link, address, reachable } = await publicLink(route);
  const steps = [
    para(reachable ? t("Scan the square, or go to") : t("Go to")),
    h("p", { class: "join-address" }, address),
    para(t("Choose “Join with a code”, and type")),
    h("p", { class: "sign join-code" }, code),
    !reachable && unreachableNote(),
  ];
  return h("div", { class: "join-steps" }, reachable && (await qrCode(link)), h("div", null, steps));
}
