import { boat } from "../art/boats.js";
import { myPaint } from "../art/paints.js";
import { water } from "../art/scenery.js";
import { exportEverything, openImport } from "../game/records.js";
import { call, online } from "../net/api.js";
import { remember } from "../state/storage.js";
import { button, field, nameBox, toggle } from "../ui/controls.js";
import { fill, h, loadStyles } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { complain, toast } from "../ui/notices.js";
import { page } from "../ui/page.js";
import { buttonRow, para, region, stack } from "../ui/parts.js";
import { deviceLabel } from "./device.js";
import { addDevice, deviceList } from "./devices.js";
import { deleteProfile, leaveDevice } from "./leave.js";
import { adopt, syncProfile } from "./people.js";
import { offerPhrase } from "./phrase.js";

/** @import { Profile } from "./device.js" */

loadStyles("./profile.css", import.meta.url);

/** @type {import("../main.js").Screen["show"]} */
export async function show(root) {
  const ways = online && (await accessPanels());
  const erase = button(t("Delete your profile"), deleteProfile, { kind: "quiet danger", icon: "trash" });
  const panels = [namePanel(), ways, exportPanel(), erase];
  page(root, { title: t("Your profile"), wide: true }, h("div", { class: "columns profile" }, panels));
}

function namePanel() {
  const box = nameBox({ required: false });
  box.addEventListener("change", async () => {
    const name = box.value.trim();
    try {
      if (online) adopt(await call("edit_profile", { name }));
      else remember("name", name);
      toast(t("Your name is saved."));
    } catch (error) {
      complain(error);
    }
  });
  const picture = h("div", { class: "profile-boat" }, water(), boat({ paint: myPaint() }));
  return region(
    // Translators: the heading over the player's name and boat.
    t("Skipper"),
    picture,
    field(t("Your name"), box, t("Friends see it at the table.")),
    buttonRow(
      button(t("Who’s playing?"), "#/who", { icon: "people" }),
      online && button(t("Leave this device"), leaveDevice),
    ),
  );
}

/** The panels of devices and of the phrase. Signing a device out can change both. */
async function accessPanels() {
  const [devices, spare] = [stack(), stack()];
  /** @param {Profile} profile */
  function draw(profile) {
    const has = profile.has_phrase;
    const about = has
      ? t("You have a recovery phrase. It brings everything back on any device.")
      : t("If this browser is cleared or lost, a phrase of eight words brings everything back.");
    const make = async () => (await offerPhrase(has)) && draw(await call("profile"));
    fill(
      devices,
      deviceList(profile, draw),
      button(t("Add a device"), () => addDevice(draw), { icon: "plus" }),
    );
    fill(
      spare,
      para(about),
      buttonRow(
        button(has ? t("Replace my phrase") : t("Get a recovery phrase"), make),
        button(t("Use a phrase"), "#/profile/open"),
      ),
    );
  }
  await syncProfile();
  draw(await call("edit_profile", { label: deviceLabel() }));
  return [region(t("Devices"), devices), region(t("Spare key"), spare)];
}

function exportPanel() {
  let running = false;
  const about = t(
    "One file holds your games, stars and word lists. It opens in the offline app, or on any Tenfold server.",
  );
  const note = t("The file shows their hidden cards, so they stop counting.");
  return region(
    // Translators: the heading over export and import.
    t("Moving day"),
    para(about),
    toggle(t("Take unfinished games too"), running, (on) => (running = on), note),
    buttonRow(
      button(t("Export everything"), () => exportEverything(running), { icon: "download" }),
      button(t("Import"), () => openImport(), { icon: "upload" }),
    ),
  );
}
