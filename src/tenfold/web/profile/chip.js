import { everyone, playing } from "../state/storage.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { nameOf } from "./people.js";

/**
 * For the home screen: a button that shows who is playing, and leads to the others.
 * @param {AbortSignal} signal
 * @param {Parameters<typeof button>[2]} [options]
 */
export function whoButton(signal, options) {
  const label = h("bdi", { class: "clipped" });
  const element = button(label, "#/who", { kind: "small", icon: "person", ...options });
  function draw() {
    const name = nameOf(playing);
    label.textContent = name || (everyone().length > 1 ? t("No name yet") : t("Who’s playing?"));
    element.ariaLabel = name ? `${t("Who’s playing?")} ${name}` : null;
  }
  addEventListener("tenfold:name", draw, { signal });
  draw();
  return element;
}
