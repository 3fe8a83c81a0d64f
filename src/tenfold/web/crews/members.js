// Who is in a crew, its link, and all that its keepers can change.

import { linkCard } from "../game/invite.js";
import { call } from "../net/api.js";
import { button, field, form, iconButton } from "../ui/controls.js";
import { confirm, sheet } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { go } from "../ui/page.js";
import { flagPainter } from "./flag.js";
import { aside, banner, crewNameBox, isKeeper, item, list, ownNameBox, portrait, roll } from "./parts.js";

/** @import { Act, Crew, Member } from "./shapes.js" */

/** @type {(crew: Crew, act: Act) => HTMLElement} */
export function masthead(crew, act) {
  const invite = button("Invite", () => openInvitation(crew, act), { kind: "small", icon: "link" });
  const edit =
    isKeeper(crew) && button("Name and flag", () => openPainter(crew, act), { kind: "small", icon: "edit" });
  const board = banner(
    crew.flag,
    h("h2", { dir: "auto" }, crew.name),
    h("p", null, roll(crew.members.map(({ name }) => name))),
  );
  board.append(h("div", { class: "row fill" }, invite, edit));
  return board;
}

/** @type {(crew: Crew, act: Act, replace?: boolean) => Promise<void>} */
async function openInvitation(crew, act, replace = false) {
  const { token } = await act("crew_link", { replace });
  async function renew() {
    const detail = "Every link that has been handed out stops working. Members stay, and need no new one.";
    if (!(await confirm("Replace the link?", { detail, yes: "Replace it", no: "Keep it" }))) return;
    close();
    await openInvitation(crew, act, true);
  }
  const { close } = sheet("The crew’s link", [
    h("p", null, "Anyone who opens this can join. It lasts until a keeper replaces it, or removes a member."),
    await linkCard(`#/crew/${crew.id}/${token}`),
    isKeeper(crew) && button("Replace the link", renew, { kind: "danger" }),
  ]);
}

/** @type {(crew: Crew, act: Act) => void} */
function openPainter(crew, act) {
  const [name, flag] = [crewNameBox(crew.name), { ...crew.flag }];
  const save = () => act("edit_crew", { name: name.value, flag }).then(close);
  const { close } = sheet(
    "Name and flag",
    form([field("The crew’s name", name), flagPainter(flag)], "Save", save),
  );
}

/** @type {(crew: Crew, act: Act) => HTMLElement} */
export function members(crew, act) {
  const aboard = crew.members.map((member) => {
    const mine = member.id === crew.me;
    return item(
      portrait(crew, member),
      h("bdi", null, member.name),
      [mine && "You", member.keeper && "Keeper"].filter(Boolean).join(" · "),
      (mine || isKeeper(crew)) &&
        iconButton("edit", `Change ${member.name}`, () => openMember(crew, member, act)),
    );
  });
  const gone = crew.former.map((member) =>
    item(
      null,
      h("bdi", null, member.name),
      null,
      button("Let back in", () => letBackIn(crew, member, act), {
        kind: "small",
        "aria-label": `Let back in: ${member.name}`,
      }),
    ),
  );
  const former = h("details", { class: "crew-past" }, h("summary", null, "Former members"), list(gone));
  return h(
    "div",
    { class: "stack" },
    list(aboard),
    gone.length > 0 && former,
    !isKeeper(crew) && lostKeeper(crew, act),
  );
}

/** @type {(crew: Crew, act: Act) => HTMLElement} */
function lostKeeper({ keeper_due }, act) {
  if (keeper_due) {
    const day = new Date(keeper_due * 1000).toLocaleDateString(undefined, { dateStyle: "long" });
    return aside(`You become a keeper on ${day}, unless a keeper opens Tenfold before then.`);
  }
  async function ask() {
    const detail =
      "If no keeper opens Tenfold for a week, you become one, and can let them back in. The crew is told. " +
      "Whoever hosts this Tenfold can let them in sooner.";
    if (await confirm("Ask to be a keeper?", { detail, yes: "Ask", no: "Not now" })) await act("ask_to_keep");
  }
  return button("Has your keeper lost their device?", ask, { kind: "quiet small" });
}

/** @type {(crew: Crew, member: Member, act: Act) => void} */
function openMember(crew, member, act) {
  const { id, name, keeper } = member;
  const box = ownNameBox(name);
  /** @type {(who: string, changes: object) => Promise<void>} */
  const edit = (who, changes) => act("edit_member", { member: who, ...changes }).then(close);
  async function handOver() {
    const detail = `${name} becomes a keeper, and you stop being one.`;
    if (!(await confirm(`Hand over to ${name}?`, { detail, yes: "Hand over", no: "Not now" }))) return;
    await edit(id, { keeper: true });
    await edit(crew.me, { keeper: false });
  }
  async function remove() {
    const detail = `${name} sees no more of the crew, and stand-ins take their seats. The crew gets a new link, so that they can’t join again by the old one.`;
    if (await confirm(`Remove ${name}?`, { detail, yes: "Remove", no: "Keep" })) {
      await act("remove_member", { member: id }).then(close);
    }
  }
  async function leave() {
    const detail = crew.members[1]
      ? "Stand-ins take your seats. Your standings are kept, in case you come back."
      : "You are the last member, so the crew and its standings go for good.";
    if (!(await confirm("Leave the crew?", { detail, yes: "Leave", no: "Stay" }))) return;
    await call("remove_member", { id: crew.id, member: id });
    go("#/", { replace: true });
  }
  const actions =
    id === crew.me
      ? [
          keeper && button("Stop being a keeper", () => edit(id, { keeper: false })),
          button("Leave the crew", leave, { kind: "danger" }),
        ]
      : [
          button("Let back in", () => letBackIn(crew, member, act), { icon: "link" }),
          button(keeper ? "No longer a keeper" : "Make a keeper too", () => edit(id, { keeper: !keeper })),
          button("Hand over", handOver),
          button("Remove", remove, { kind: "danger" }),
        ];
  const renaming = form(field("Name in this crew", box), "Rename", () => edit(id, { name: box.value }));
  const { close } = sheet(name, [renaming, h("div", { class: "row fill" }, actions)]);
}

/** @type {(crew: Crew, member: Member, act: Act) => Promise<void>} */
async function letBackIn(crew, { id, name }, act) {
  const detail = `For when ${name} has lost their device. Whoever opens the link becomes ${name} here, with their standings and seats, and the old device is shut out. The crew is told.`;
  if (!(await confirm(`Let ${name} back in?`, { detail, yes: "Make the link", no: "Not now" }))) return;
  const { token } = await act("return_link", { member: id });
  const about = h("p", null, `Send this to ${name} alone. It works once, within a week.`);
  sheet("A way back in", [about, await linkCard(`#/crew/${crew.id}/${token}`)]);
}
