// Opening a profile on this device, by a link from another or by its recovery phrase. Merging is a choice apart.

import { call, online } from "../net/api.js";
import { deviceKey } from "../net/key.js";
import { addPerson, playing } from "../state/storage.js";
import { button, field, form } from "../ui/controls.js";
import { confirmed } from "../ui/dialogs.js";
import { h, loadStyles } from "../ui/dom.js";
import { t, worded } from "../ui/i18n.js";
import { deadEnd, page } from "../ui/page.js";
import { panel, para, stack } from "../ui/parts.js";
import { deviceLabel } from "./device.js";
import { dropPerson } from "./leave.js";
import { adopt, personAmong, switchTo, syncProfile } from "./people.js";

/** @typedef {{token: string} | {phrase: string}} Secret */

loadStyles("./profile.css", import.meta.url);

const TITLE = t("Open a profile");
const KINDS = /** @type {const} */ ([
  ["games", t("Games")],
  ["lists", t("Word lists")],
  ["crews", t("Crews")],
  ["challenges", t("Challenges")],
]);

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { params: [token] }) {
  if (!online) {
    const why = t(
      "This copy of Tenfold runs on your device alone. Export everything there, and import it here.",
    );
    return deadEnd(root, t("That needs a server"), why);
  }
  if (token) return offer(root, { token });
  const typing = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" };
  const box = h("textarea", { class: "input", rows: 3, required: true, ...typing });
  function find() {
    const pasted = /#\/profile\/open\/([\w-]+)/.exec(box.value);
    return offer(root, pasted ? { token: pasted[1] } : { phrase: box.value });
  }
  const words = field(
    t("Recovery phrase"),
    box,
    t("Its eight words, in order. Or paste a link from your other device."),
  );
  page(root, { title: TITLE }, panel(null, form(words, t("Find my profile"), find)));
  box.focus();
}

/** @type {(root: HTMLElement, secret: Secret) => Promise<void>} */
async function offer(root, secret) {
  await syncProfile();
  const { theirs, mine, same, devices } = await call("preview_profile", secret);
  const here = same ? playing : personAmong(devices);
  const welcome = theirs.name ? t("Welcome back, {name}.", { name: theirs.name }) : t("Welcome back.");
  const hasPlayed = !same && KINDS.some(([kind]) => mine[kind]);

  async function open() {
    if (here !== undefined) return switchTo(here, "#/", welcome);
    const { key, ...profile } = await call("open_profile", { ...secret, label: deviceLabel() });
    const person = key === deviceKey ? playing : addPerson({ key });
    adopt(profile, person);
    switchTo(person, "#/", welcome);
  }

  async function merge() {
    const detail = t(
      "The two become one, for good. Everyone who can open that profile will have all of this one.",
    );
    const question =
      mine.name && theirs.name
        ? t("Merge {name} into {other}?", { name: mine.name, other: theirs.name })
        : t("Merge the two profiles?");
    if (!(await confirmed(question, detail, t("Merge"), t("Keep them apart")))) return;
    const profile = await call("open_profile", { ...secret, label: deviceLabel(), merge: true });
    adopt(profile);
    if (here === undefined) return switchTo(playing, "#/", welcome);
    // The profile was on this device already, and once is enough.
    await call("sign_out", { device: profile.devices.find((each) => each.this)?.id ?? "" });
    dropPerson(welcome, here);
  }

  const stays = mine.name
    ? t("What {name} has played here stays apart. “Who’s playing?” switches between the two.", {
        name: mine.name,
      })
    : t("What has been played here stays apart. “Who’s playing?” switches between the two.");
  const opening = panel(
    null,
    form([card(theirs, t("A profile with no name")), hasPlayed && para(stays)], t("Open it here"), open),
  );
  const merging = h(
    "details",
    { class: "panel disclosure profile-merge" },
    h("summary", null, t("Are both profiles yours? Merge them")),
    stack(
      para(t("All of this would move:")),
      card(mine, t("What has been played here")),
      para(t("Into this profile:")),
      card(theirs, t("A profile with no name")),
      para(t("The first one’s recovery phrase stops working, and its other devices are signed out.")),
      button(t("Merge them"), merge, { kind: "danger" }),
    ),
  );
  page(root, { title: TITLE }, opening, hasPlayed && merging);
  root.querySelector("h1")?.focus();
}

/** @type {(holdings: import("../net/types.js").Contents, unnamed: string) => HTMLElement} */
function card(holdings, unnamed) {
  const counts = KINDS.filter(([kind]) => kind === "games" || holdings[kind]).map(([kind, label]) =>
    h("div", null, h("dt", null, label), h("dd", null, worded(holdings[kind]))),
  );
  return h(
    "div",
    { class: "sign profile-card" },
    h("h2", { dir: "auto" }, holdings.name ?? unnamed),
    h("dl", null, counts),
  );
}
