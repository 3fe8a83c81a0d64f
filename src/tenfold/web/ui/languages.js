import { button } from "./controls.js";
import { sheet } from "./dialogs.js";
import { chooseLanguage, language, languages, t } from "./i18n.js";

/** Each language is in its own name, for someone who can't read the current one. */
export async function openLanguages() {
  const choices = Object.entries(await languages()).map(([lang, name]) =>
    lang === language
      ? button(name, () => close(), { kind: "primary", icon: "check", lang, "aria-current": true })
      : button(name, () => chooseLanguage(lang), { lang }),
  );
  const { close } = sheet(t("Language"), choices);
}
