import { recall } from "../state/storage.js";
import { h, uniqueId } from "./dom.js";
import { t } from "./i18n.js";
import { icon } from "./icons.js";
import { complain, reason } from "./notices.js";
import { randomId } from "./text.js";

/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
/** @typedef {(() => unknown) | string} Action A function to run, or an address such as "#/lists". */

/** Of a player at a table. */
export const MAX_NAME_LENGTH = 20;

/**
 * A button, or a link that looks like one. While an async action runs, more presses are ignored; if it
 * fails, the reason is shown.
 * @param {Child} label
 * @param {Action} action
 * @param {{kind?: string, icon?: IconName} & Record<string, any>} [options] `kind` takes any of primary,
 *   quiet, danger, large and small. Other keys are attributes.
 */
export function button(label, action, { kind = "", icon: name, ...attributes } = {}) {
  const props = { ...attributes, class: ["button", kind, attributes.class] };
  const content = [name && icon(name), label];
  if (typeof action === "string") return h("a", { href: action, ...props }, content);
  const element = h("button", { type: "button", ...props }, content);
  element.addEventListener("click", async () => {
    if (element.hasAttribute("aria-busy")) return;
    try {
      const result = action();
      if (result instanceof Promise) {
        element.setAttribute("aria-busy", "true");
        await result;
      }
    } catch (error) {
      complain(error);
    } finally {
      element.removeAttribute("aria-busy");
    }
  });
  return element;
}

/**
 * @param {IconName} name
 * @param {string} label For screen readers and the tooltip.
 * @param {Action} action
 * @param {{kind?: string} & Record<string, any>} [options]
 */
export function iconButton(name, label, action, { kind = "quiet", ...attributes } = {}) {
  const named = { "aria-label": label, title: label, ...attributes };
  return button(null, action, { kind: `square ${kind}`, icon: name, ...named });
}

/**
 * One choice among a few, side by side.
 * @template T
 * @param {string} label
 * @param {readonly {value: T, label: Child, note?: string, disabled?: boolean}[]} choices The chosen
 *   one's note shows below.
 * @param {T} value
 * @param {(value: T) => void} onChange
 */
export function segmented(label, choices, value, onChange) {
  const name = uniqueId();
  const note = h("p", { class: "field-note", id: name }, choices.find((each) => each.value === value)?.note);
  const segments = choices.map((choice) => {
    const onchange = () => {
      note.textContent = choice.note ?? "";
      onChange(choice.value);
    };
    const state = { checked: choice.value === value, disabled: choice.disabled };
    const input = h("input", { type: "radio", name, onchange, ...state });
    return h("label", { class: "segment" }, input, choice.label);
  });
  return h(
    "fieldset",
    { class: "field", "aria-describedby": name },
    h("legend", { class: "field-label" }, label),
    h("div", { class: "segments" }, segments),
    note,
  );
}

/**
 * An on/off switch.
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 * @param {string} [note]
 */
export function toggle(label, checked, onChange, note) {
  const input = h("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => onChange(input.checked));
  const words = h("span", { class: "field-label" }, label, note && h("span", { class: "field-note" }, note));
  return h("label", { class: "toggle" }, words, input);
}

/**
 * A whole number with − and + buttons.
 * @param {string} label
 * @param {{min: number, max: number, value: number}} range
 * @param {(value: number) => void} onChange
 */
export function stepper(label, { min, max, value }, onChange) {
  const output = h("output", null, value);
  /** @param {number} by */
  const nudge = (by) => () => {
    value = Math.min(max, Math.max(min, value + by));
    output.textContent = String(value);
    onChange(value);
  };
  return h(
    "div",
    { class: "stepper", role: "group", "aria-label": label },
    h("span", { class: "field-label" }, label),
    // Translators: a minus button beside a number.
    iconButton("minus", t("Fewer"), nudge(-1), { kind: "" }),
    output,
    iconButton("plus", t("More"), nudge(1), { kind: "" }),
  );
}

/**
 * A drop-down list. Give it a name with {@link field} or an `aria-label`.
 * @template T
 * @param {readonly {value: T, label: string}[]} choices
 * @param {T} value
 * @param {(value: T) => void} onChange
 * @param {Record<string, any>} [attributes]
 */
export function select(choices, value, onChange, attributes) {
  const options = choices.map((choice) => h("option", { selected: choice.value === value }, choice.label));
  const element = h("select", { class: "input", ...attributes }, options);
  element.addEventListener("change", () => onChange(choices[element.selectedIndex].value));
  return element;
}

/**
 * A label above an input, select or textarea.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [note]
 */
export function field(label, control, note) {
  control.id ||= uniqueId();
  const noteId = `${control.id}-note`;
  if (note) control.setAttribute("aria-describedby", noteId);
  return h(
    "div",
    { class: "field" },
    h("label", { class: "field-label", for: control.id }, label),
    control,
    note && h("p", { class: "field-note", id: noteId }, note),
  );
}

/** A box for a line of a player's own text. @param {Record<string, any>} [attributes] */
export function textBox(attributes) {
  return h("input", { dir: "auto", ...attributes, class: ["input", attributes?.class] });
}

/** A box that must be given a name: at first, the player's own. @param {Record<string, any>} [attributes] */
export function nameBox(attributes) {
  const own = { value: recall("name", ""), autocomplete: "nickname" };
  return textBox({ required: true, maxlength: MAX_NAME_LENGTH, ...own, ...attributes });
}

/** Where a failure is shown and announced. It takes no room while it is empty. @param {string} [problem] */
export function errorLine(problem) {
  return h("p", { class: "field-error", role: "alert" }, problem);
}

/**
 * Run an action. If it fails, the reason stays in an {@link errorLine} until the next try.
 * @param {HTMLElement} line
 * @param {() => unknown} action
 * @returns {Promise<boolean>} Whether it worked.
 */
export async function attempt(line, action) {
  line.textContent = "";
  try {
    await action();
    return true;
  } catch (error) {
    line.textContent = reason(error);
    return false;
  }
}

/**
 * Fields and a main button. If the action fails, the reason stays under the fields.
 * @param {Child} fields
 * @param {string} label
 * @param {() => unknown} action
 * @param {string} [problem] One to show from the start.
 */
export function form(fields, label, action, problem) {
  const alert = errorLine(problem);
  const submit = h("button", { class: "button primary large" }, label);
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (submit.hasAttribute("aria-busy")) return;
    submit.setAttribute("aria-busy", "true");
    await attempt(alert, action);
    submit.removeAttribute("aria-busy");
  }
  return h("form", { class: "stack", onsubmit }, fields, h("div", { class: "form-action" }, alert, submit));
}

/** For one visit to a form, so that sending it again after a lost answer makes nothing twice. */
export const formId = () => randomId(8);
