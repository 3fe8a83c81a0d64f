// A slip for each pupil, to print and cut out.

import { call } from "../net/api.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { publicLink, qrCode } from "../ui/links.js";
import { page } from "../ui/page.js";
import { bdi, itemList, para } from "../ui/parts.js";
import { spaced } from "./parts.js";

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { params: [id], query }) {
  const term = await call("term", { id });
  const { link, address, reachable } = await publicLink();
  const how = t(
    "Scan the square, or go to {address} and choose “Join with a code”. Keep your code to yourself.",
    { address },
  );
  const slips = [];
  for (const { id: pupil, name, code } of term.pupils) {
    if (pupil !== (query.get("pupil") ?? pupil)) continue;
    const words = [
      h("strong", { class: "class-slip-name", dir: "auto" }, name),
      bdi(term.name),
      h("strong", { class: "class-code", dir: "ltr" }, spaced(code)),
    ];
    slips.push([
      h("div", null, words),
      await qrCode(new URL(`#/slip/${code}`, link).href),
      h("small", null, how),
    ]);
  }
  const advice = reachable
    ? t("Cut them apart, and give each pupil their own. A code lasts all year, on any device.")
    : t(
        "Only this computer can open this address. Start Tenfold with “tenfold serve --share” before you print.",
      );
  page(
    root,
    { title: t("Slips"), back: `#/class/${id}`, wide: true },
    h(
      "div",
      { class: "row class-tools" },
      para(advice),
      button(t("Print"), () => print(), { kind: "primary" }),
    ),
    itemList("ul", { class: "bare class-slips" }, slips),
  );
}
