// A profile's devices: adding one, and signing one out.

import { call } from "../net/api.js";
import { button } from "../ui/controls.js";
import { confirmed } from "../ui/dialogs.js";
import { t } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { linkSheet } from "../ui/links.js";
import { toast } from "../ui/notices.js";
import { listRow, rowList } from "../ui/parts.js";
import { ago } from "../ui/text.js";
import { deviceLabel } from "./device.js";
import { offerPhrase } from "./phrase.js";

/** @import { Profile } from "./device.js" */

/** How often to look for the other device while its QR code is shown. */
const WATCH_MS = 3000;

/** Show a link that opens the profile on one more device. @param {(profile: Profile) => void} [onAdded] */
export async function addDevice(onAdded) {
  const before = await call("edit_profile", { label: deviceLabel() });
  const { token } = await call("profile_link");
  const about = t(
    "Open this on your other device. It works once, for ten minutes, and opens all that is yours, so send it to nobody else.",
  );
  const { close, closed } = await linkSheet(t("Add a device"), about, `#/profile/open/${token}`);
  const timer = setInterval(async () => {
    const now = await call("profile").catch(() => null);
    if (!now || now.devices.length <= before.devices.length) return;
    onAdded?.(now);
    close();
    toast(t("Your other device is in."));
  }, WATCH_MS);
  closed.then(() => clearInterval(timer));
}

/** @type {(profile: Profile, onChange: (profile: Profile) => void) => HTMLElement} */
export function deviceList({ devices }, onChange) {
  const rows = devices.map((device) => {
    const name = device.label ?? t("A device");
    async function signOut() {
      const detail = device.knows_phrase
        ? t(
            "It loses your games, and its links stop working. It has seen your recovery phrase, so you get a new one.",
          )
        : t("It loses your games, and its links stop working.");
      if (!(await confirmed(t("Sign out {device}?", { device: name }), detail, t("Sign out"), t("Keep it"))))
        return;
      onChange(await call("sign_out", { device: device.id }));
      if (device.knows_phrase && (await offerPhrase(false))) onChange(await call("profile"));
    }
    // Translators: {when} is such as "just now", "yesterday" or "3 days ago".
    const added = device.added && t("Added {when}", { when: ago(device.added) });
    const note = device.this ? t("This device") : added;
    const named = { "aria-label": t("Sign out {device}", { device: name }) };
    const out = !device.this && button(t("Sign out"), signOut, { kind: "small", ...named });
    return listRow(icon("phone"), name, note || null, out);
  });
  return rowList(rows);
}
