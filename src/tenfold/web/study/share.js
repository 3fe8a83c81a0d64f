// Handing out a list as a link, and as a QR code of that link.

import { call } from "../net/api.js";
import { button } from "../ui/controls.js";
import { sheet } from "../ui/dialogs.js";
import { h, loadStyles } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { publicLink, qrCode } from "../ui/links.js";
import { aside, para } from "../ui/parts.js";
import { share } from "../ui/share.js";
import { pack } from "./link.js";

loadStyles("./study.css", import.meta.url);

/** The most characters that service/qr.py draws, that chat apps carry whole, and that browsers open. */
const LONGEST = { code: 2000, message: 8000, link: 500_000 };

/** @param {string} id */
export async function shareList(id) {
  const list = await call("show_list", { id });
  const title = t("Share “{list}”", { list: list.name });
  const { link, reachable } = await publicLink(`#/shared/${await pack(list)}`);
  if (link.length > LONGEST.link)
    return sheet(title, para(t("This list is too long for a link. Split it into shorter lists.")));
  sheet(title, [
    para(
      t("The link holds the whole list, so nobody needs an account. If you edit the list, share it again."),
    ),
    link.length > LONGEST.code
      ? para(h("strong", null, t("This list is too long for a QR code. Share the link, or split the list.")))
      : reachable && h("div", { class: "study-qr" }, await qrCode(link)),
    link.length > LONGEST.message &&
      aside(t("Some chat apps cut short a link this long. Email carries it whole.")),
    !reachable &&
      aside(
        t("Only this computer can open the link, until Tenfold is started with “tenfold serve --share”."),
      ),
    h("input", { class: "input", readonly: true, value: link, dir: "ltr", "aria-label": t("Link") }),
    button(t("Share link"), () => share(link, t("The link is copied.")), { kind: "primary", icon: "share" }),
  ]);
}
