import { bell } from "../art/scenery.js";
import { t } from "../ui/i18n.js";

/** @returns {import("../games/index.js").Offer} */
export function offer() {
  return {
    title: t("Challenges"),
    about: t("Set the same words or cards for friends or a group, and watch the results come in."),
    art: bell(),
    label: t("Make"),
    play: "#/challenges/new",
    more: [
      { label: t("Yours"), action: "#/challenges" },
      { label: t("Enter code"), action: "#/join" },
    ],
  };
}
