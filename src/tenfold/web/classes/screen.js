// A class's address. Its teacher gets the term's results, and a pupil what is set.

import { call } from "../net/api.js";
import { dropPerson } from "../profile/leave.js";
import { recall, remember } from "../state/storage.js";
import { button } from "../ui/controls.js";
import { confirmed } from "../ui/dialogs.js";
import { styled } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { go, page } from "../ui/page.js";
import { centredRow, panel, para } from "../ui/parts.js";
import { ownsAnything } from "./parts.js";
import { workList } from "./work.js";

/** @import { OwnClass } from "../net/types.js" */

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { params: [id], signal }) {
  const own = await call("own_class", { id });
  if (own.teacher) return (await styled(import("./teacher.js"))).showTerm(root, id, signal);
  const others = recall("homework", /** @type {OwnClass[]} */ ([])).filter((each) => each.id !== id);
  remember("homework", [...others, own]);
  const name = own.pupil ?? "";

  async function leave() {
    const detail = t("Your work is kept. The code on your slip brings it back, on any device.");
    if (!(await confirmed(t("Sign out of this class?"), detail, t("Sign out"), t("Stay")))) return;
    await call("leave_class", { id });
    remember("homework", others);
    remember("pupils", { ...recall("pupils", {}), [id]: undefined });
    // A player who was made for the class, and has nothing else, leaves no name on the computer.
    if (recall("made for a class", false) && !(await ownsAnything())) dropPerson(t("You have signed out."));
    else go("#/", { replace: true });
  }

  page(
    root,
    { title: own.name },
    panel(
      name,
      own.work.length
        ? workList(own, own.work)
        : para(t("Nothing is set yet. It will show here, and on Home.")),
    ),
    centredRow(button(t("Not {name}? Enter your code", { name }), "#/join"), button(t("Sign out"), leave)),
  );
}
