// Leaving a device clean: by signing out of it, or by deleting the profile.

import { call, online } from "../net/api.js";
import { databaseOf } from "../offline/place.js";
import { addPerson, everyone, forgetAllBut, keepPeople, playing } from "../state/storage.js";
import { button } from "../ui/controls.js";
import { confirmed, sheet } from "../ui/dialogs.js";
import { t } from "../ui/i18n.js";
import { para } from "../ui/parts.js";
import { switchTo } from "./people.js";
import { offerPhrase } from "./phrase.js";

/**
 * Take whoever is playing off this device, with all that it remembers of them.
 * @param {string} news
 * @param {string} [next] Who plays now. By default the player is asked.
 */
export function dropPerson(news, next) {
  const others = everyone().filter((person) => person !== playing);
  if (!others.length) others.push(addPerson({}));
  forgetAllBut();
  keepPeople(others, others[0]);
  switchTo(next ?? others[0], next === undefined && others[1] ? "#/who?next=" : "#/", news);
}

export async function leaveDevice() {
  const { devices, has_phrase } = await call("profile");
  if (devices.length === 1 && !has_phrase) return offerWayBack();
  const detail = has_phrase
    ? t("Nothing of yours stays on this device. Your recovery phrase brings it all back.")
    : t("Nothing of yours stays on this device. It is all still on your other devices.");
  if (!(await confirmed(t("Leave this device?"), detail, t("Leave"), t("Stay")))) return;
  await call("sign_out", { device: devices.find((each) => each.this)?.id ?? "" });
  dropPerson(t("You have left this device."));
}

function offerWayBack() {
  async function keep() {
    close();
    if (await offerPhrase(false)) await leaveDevice();
  }
  const { close } = sheet(t("Leave this device?"), [
    para(t("This device is your only way into your profile. To come back, you need a recovery phrase.")),
    button(t("Get a recovery phrase"), keep, { kind: "primary" }),
    button(t("Delete my profile instead"), deleteProfile, { kind: "danger" }),
  ]);
}

export async function deleteProfile() {
  const detail = online
    ? t(
        "Your name, games, stars, statistics and word lists go from every device, and your phrase stops working. Friends keep the games that you shared. It can’t be undone, so export first if in doubt.",
      )
    : t(
        "Your name, games, stars, statistics and word lists go from this device. Other players keep theirs. It can’t be undone, so export first if in doubt.",
      );
  if (!(await confirmed(t("Delete your profile?"), detail, t("Delete for good"), t("Keep it")))) return;
  if (online) await call("delete_profile");
  else {
    const deleting = indexedDB.deleteDatabase(databaseOf(playing));
    await new Promise((resolve, reject) => {
      deleting.onsuccess = resolve;
      deleting.onerror = () => reject(deleting.error);
    });
  }
  dropPerson(t("Your profile is deleted."));
}
