// Who is in a crew, its link, and all that its keepers can change.

import { call } from "../net/api.js";
import { button, field, form, iconButton, nameBox } from "../ui/controls.js";
import { confirmed, sheet } from "../ui/dialogs.js";
import { t } from "../ui/i18n.js";
import { linkSheet } from "../ui/links.js";
import { go } from "../ui/page.js";
import { aside, bdi, buttonRow, disclosure, listRow, rowList, stack } from "../ui/parts.js";
import { dotted } from "../ui/text.js";
import { flagPainter } from "./flag.js";
import { crewNameBox, isKeeper, portrait, poster } from "./parts.js";

/** @import { Act, Crew, Member } from "./shapes.js" */

/** @type {(crew: Crew, act: Act) => HTMLElement} */
export function crewHeader(crew, act) {
  const invite = button(t("Invite"), () => openInvitation(crew, act), { kind: "small", icon: "link" });
  const edit =
    isKeeper(crew) &&
    button(t("Name and flag"), () => openPainter(crew, act), { kind: "small", icon: "edit" });
  return poster({ ...crew, names: crew.members.map(({ name }) => name) }, invite, edit);
}

/** @type {(crew: Crew, act: Act, replace?: boolean) => Promise<void>} */
async function openInvitation(crew, act, replace = false) {
  const { token } = await act("crew_link", { replace });
  async function renew() {
    const detail = t("Every link that has been handed out stops working. Members stay, and need no new one.");
    if (!(await confirmed(t("Replace the link?"), detail, t("Replace it"), t("Keep it")))) return;
    close();
    await openInvitation(crew, act, true);
  }
  const about = t(
    "Anyone who opens this can join. It lasts until a keeper replaces it, or removes a member.",
  );
  const renewal = isKeeper(crew) && button(t("Replace the link"), renew, { kind: "danger" });
  const { close } = await linkSheet(t("The crew’s link"), about, `#/crew/${crew.id}/${token}`, renewal);
}

/** @type {(crew: Crew, act: Act) => void} */
function openPainter(crew, act) {
  const [name, flag] = [crewNameBox(crew.name), { ...crew.flag }];
  const save = () => act("edit_crew", { name: name.value, flag }).then(close);
  const { close } = sheet(
    t("Name and flag"),
    form([field(t("The crew’s name"), name), flagPainter(flag)], t("Save"), save),
  );
}

/** @type {(crew: Crew, act: Act) => HTMLElement} */
export function members(crew, act) {
  const aboard = crew.members.map((member) => {
    const mine = member.id === crew.me;
    return listRow(
      portrait(crew, member),
      bdi(member.name),
      // Translators: "Keeper": a member who manages the crew, like a lock keeper.
      dotted(mine && t("You"), member.keeper && t("Keeper")),
      (mine || isKeeper(crew)) &&
        iconButton("edit", t("Change {name}", { name: member.name }), () => openMember(crew, member, act)),
    );
  });
  const gone = crew.former.map((member) =>
    listRow(
      null,
      bdi(member.name),
      null,
      button(t("Let back in"), () => letBackIn(crew, member, act), {
        kind: "small",
        "aria-label": `${t("Let back in")}: ${member.name}`,
      }),
    ),
  );
  const former = disclosure(t("Former members"), rowList(gone));
  return stack(rowList(aboard), gone.length > 0 && former, !isKeeper(crew) && lostKeeper(crew, act));
}

/** @type {(crew: Crew, act: Act) => HTMLElement} */
function lostKeeper({ keeper_due }, act) {
  if (keeper_due) {
    const day = new Date(keeper_due * 1000);
    return aside(t("You become a keeper on {day}, unless a keeper opens Tenfold before then.", { day }));
  }
  async function ask() {
    const detail = t(
      "If no keeper opens Tenfold for a week, you become one, and can let them back in. The crew is told. Whoever hosts this Tenfold can let them in sooner.",
    );
    if (await confirmed(t("Ask to be a keeper?"), detail, t("Ask"))) await act("ask_to_keep");
  }
  return button(t("Has your keeper lost their device?"), ask, { kind: "quiet small" });
}

/** @type {(crew: Crew, member: Member, act: Act) => void} */
function openMember(crew, member, act) {
  const { id, name, keeper } = member;
  const box = nameBox({ value: name });
  /** @type {(who: string, changes: object) => Promise<void>} */
  const edit = (who, changes) => act("edit_member", { member: who, ...changes }).then(close);
  async function handOver() {
    const detail = t("{name} becomes a keeper, and you stop being one.", { name });
    if (!(await confirmed(t("Hand over to {name}?", { name }), detail, t("Hand over")))) return;
    await edit(id, { keeper: true });
    await edit(crew.me, { keeper: false });
  }
  async function remove() {
    const detail = t(
      "{name} sees no more of the crew, and stand-ins take their seats. The crew gets a new link, so that they can’t join again by the old one.",
      { name },
    );
    if (await confirmed(t("Remove {name}?", { name }), detail, t("Remove"), t("Keep"))) {
      await act("remove_member", { member: id }).then(close);
    }
  }
  async function leave() {
    const detail = crew.members[1]
      ? t("Stand-ins take your seats. Your standings are kept, in case you come back.")
      : t("You are the last member, so the crew and its standings go for good.");
    if (!(await confirmed(t("Leave the crew?"), detail, t("Leave"), t("Stay")))) return;
    await call("remove_member", { id: crew.id, member: id });
    go("#/", { replace: true });
  }
  const actions =
    id === crew.me
      ? [
          keeper && button(t("Stop being a keeper"), () => edit(id, { keeper: false })),
          button(t("Leave the crew"), leave, { kind: "danger" }),
        ]
      : [
          button(t("Let back in"), () => letBackIn(crew, member, act), { icon: "link" }),
          button(keeper ? t("No longer a keeper") : t("Make a keeper too"), () =>
            edit(id, { keeper: !keeper }),
          ),
          button(t("Hand over"), handOver),
          button(t("Remove"), remove, { kind: "danger" }),
        ];
  const renaming = form(field(t("Name in this crew"), box), t("Rename"), () => edit(id, { name: box.value }));
  const { close } = sheet(name, [renaming, buttonRow(actions)]);
}

/** @type {(crew: Crew, member: Member, act: Act) => Promise<void>} */
async function letBackIn(crew, { id, name }, act) {
  const detail = t(
    "For when {name} has lost their device. Whoever opens the link becomes {name} here, with their standings and seats, and the old device is shut out. The crew is told.",
    { name },
  );
  if (!(await confirmed(t("Let {name} back in?", { name }), detail, t("Make the link")))) return;
  const { token } = await act("return_link", { member: id });
  const about = t("Send this to {name} alone. It works once, within a week.", { name });
  await linkSheet(t("A way back in"), about, `#/crew/${crew.id}/${token}`);
}
