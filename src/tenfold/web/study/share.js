// Handing out a list as a link, and as a QR code of that link.

import { call, online } from "../net/api.js";
import { loopback } from "../net/key.js";
import { button } from "../ui/controls.js";
import { sheet } from "../ui/dialogs.js";
import { h, loadStyles, svg } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { share } from "../ui/share.js";
import { pack } from "./link.js";

loadStyles("./study.css", import.meta.url);

/** The most characters that service/qr.py draws, that chat apps carry whole, and that browsers open. */
const LONGEST = { code: 2000, message: 8000, link: 500_000 };

/** @param {string} id */
export async function shareList(id) {
  const list = await call("show_list", { id });
  const title = t("Share “{list}”", { list: list.name });
  // On the server's own computer, the address in the browser means nothing to anyone else.
  const base = online && loopback ? (await call("server")).address : location.href;
  const link = new URL(`#/shared/${await pack(list)}`, base ?? location.href).href;
  /** @param {string} words */
  const note = (words) => h("p", { class: "field-note" }, words);
  if (link.length > LONGEST.link)
    return sheet(title, h("p", null, t("This list is too long for a link. Split it into shorter lists.")));
  sheet(title, [
    h(
      "p",
      null,
      t("The link holds the whole list, so nobody needs an account. If you edit the list, share it again."),
    ),
    link.length > LONGEST.code
      ? h(
          "p",
          null,
          h("strong", null, t("This list is too long for a QR code. Share the link, or split the list.")),
        )
      : base && (await qrCode(link)),
    link.length > LONGEST.message &&
      note(t("Some chat apps cut short a link this long. Email carries it whole.")),
    !base &&
      note(t("Only this computer can open the link, until Tenfold is started with “tenfold serve --share”.")),
    h("input", { class: "input", readonly: true, value: link, dir: "ltr", "aria-label": t("Link") }),
    button(t("Share link"), () => share(link, t("The link is copied.")), { kind: "primary", icon: "share" }),
  ]);
}

/** @param {string} text */
async function qrCode(text) {
  const { size, path } = await call("qr", { text });
  const about = { role: "img", "aria-label": t("QR code of the link") };
  return svg(
    "svg",
    { class: "study-qr", viewBox: `0 0 ${size} ${size}`, ...about },
    svg("path", { d: path }),
  );
}
