import { Refusal } from "../net/refusal.js";
import { button } from "./controls.js";
import { sheet } from "./dialogs.js";
import { chooseLanguage, language, languages, t } from "./i18n.js";

/** Each language is in its own name, for someone who can't read the current one. */
export async function openLanguages() {
  const choices = Object.entries(await languages().catch(explain)).map(([lang, name]) =>
    lang === language
      ? button(name, () => close(), { kind: "primary", icon: "check", lang, "aria-current": true })
      : button(name, () => chooseLanguage(lang).catch(explain), { lang }),
  );
  const { close } = sheet(t("Language"), choices);
}

/** @returns {never} */
function explain() {
  throw new Refusal(
    t("The language can’t be changed now. Check your connection, and that this site may store data."),
    0,
  );
}
