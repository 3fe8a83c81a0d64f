// A slip for each pupil, to print and cut out.

import { call } from "../net/api.js";
import { loopback } from "../net/key.js";
import { button } from "../ui/controls.js";
import { h, svg } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { page } from "../ui/page.js";
import { needServer, spaced } from "./parts.js";

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { params: [id], query }) {
  needServer();
  const term = await call("term", { id });
  // On the server's own computer, the address in the browser means nothing to anyone else.
  const shared = loopback ? (await call("server")).address : document.baseURI;
  const base = new URL(shared ?? document.baseURI);
  const address = `${base.host}${base.pathname.replace(/\/$/, "")}`;
  const slips = [];
  for (const { id: pupil, name, code } of term.pupils) {
    if (pupil !== (query.get("pupil") ?? pupil)) continue;
    const { size, path } = await call("qr", { text: new URL(`#/slip/${code}`, base).href });
    slips.push(
      h(
        "li",
        null,
        h(
          "div",
          null,
          h("strong", { class: "class-slip-name", dir: "auto" }, name),
          h("bdi", null, term.name),
          h("strong", { class: "class-code", dir: "ltr" }, spaced(code)),
        ),
        svg(
          "svg",
          { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": t("QR code of the link") },
          svg("path", { d: path }),
        ),
        h(
          "small",
          null,
          t(
            "Scan the square, or go to {address} and choose “Join with a code”. Keep your code to yourself.",
            { address },
          ),
        ),
      ),
    );
  }
  const advice = shared
    ? t("Cut them apart, and give each pupil their own. A code lasts all year, on any device.")
    : t(
        "Only this computer can open this address. Start Tenfold with “tenfold serve --share” before you print.",
      );
  page(
    root,
    { title: t("Slips"), back: `#/class/${id}`, wide: true },
    h(
      "div",
      { class: "class-tools" },
      h("p", null, advice),
      button(t("Print"), () => print(), { kind: "primary" }),
    ),
    h("ul", { class: "class-slips" }, slips),
  );
}
