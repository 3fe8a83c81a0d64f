import { crate } from "../art/scenery.js";
import { call } from "../net/api.js";
import { remember } from "../state/storage.js";
import { t } from "../ui/i18n.js";

/** @returns {import("../games/index.js").Offer} */
export function offer() {
  const code = { label: t("Pupil’s code"), action: "#/join" };
  return {
    title: t("Classes"),
    about: t("Set word lists week by week, and see who knows what. Nobody needs an account."),
    art: crate(),
    label: t("Teach"),
    play: "#/classes",
    more: [code],
    later: call("classes").then(({ classes }) => {
      remember(
        "homework",
        classes.filter(({ teacher }) => !teacher),
      );
      dispatchEvent(new Event("tenfold:homework"));
      const [first] = classes;
      if (!first) return {};
      return {
        title: first.name,
        about: first.teacher ? t("Set a list, and see who knows what.") : t("All that your teacher has set."),
        label: t("Open"),
        play: `#/class/${first.id}`,
        more: [{ label: t("All classes"), action: "#/classes" }, code],
      };
    }),
  };
}
