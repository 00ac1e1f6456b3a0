// Controls and figures that several sheets share. A form's fields keep what is typed in them.
import { GAME_WORDS, h } from "../base/dom.js";
import { face, letterFor } from "../base/letters.js";

/** @typedef {import("../base/dom.js").Attributes} Attributes */

/** @param {string} name @param {string} label @param {Attributes} [more] */
export function wordField(name, label, value = "", more = {}) {
  const input = h("input", {
    type: "text",
    name,
    defaultValue: face(value),
    required: !more.placeholder,
    maxlength: 30,
    autocomplete: "off",
    autocapitalize: "characters",
    autoCorrect: "off", // As an attribute, which more browsers know than the property.
    spellcheck: false,
    dir: "auto",
    ...GAME_WORDS,
    ...more,
  });
  return h("label", { class: "word-field" }, label, input);
}

/** @param {FormData} fields @param {string} name */
export function wordIn(fields, name) {
  const typed = String(fields.get(name)).trim().normalize("NFC");
  return [...typed].map((letter) => letterFor(letter) ?? letter).join("");
}

/** @param {string} label @param {string} detail @param {Attributes} state */
export function switchField(label, detail, state) {
  const input = h("input", { type: "checkbox", role: "switch", ...state });
  return h("label", { class: "switch" }, h("span", {}, label, h("small", {}, detail)), input);
}

/** @param {string} name @param {Record<string, string>} labels Of each value.
 * @param {string} chosen @param {(value: any) => void} choose */
export function radios(name, labels, chosen, choose) {
  const options = Object.entries(labels).map(([value, label]) => {
    const state = { checked: value === chosen, onchange: () => choose(value) };
    return h("label", {}, h("input", { type: "radio", name, ...state }), label);
  });
  return h("div", {}, options);
}

/** @param {string} label @param {(files: File[]) => void} take */
export function filePicker(label, take, multiple = false) {
  /** @param {FieldEvent} event */
  function onchange({ currentTarget: picker }) {
    if (picker.files?.length) take([...picker.files]);
    picker.value = ""; // So that the same file can be chosen again.
  }
  const picker = h("input", { type: "file", class: "unseen", multiple, onchange });
  return h("label", { class: "button" }, label, picker);
}

/** @param {(fields: FormData) => void} submit @param {Child[]} children */
export function form(submit, ...children) {
  /** @param {Event & { currentTarget: HTMLFormElement }} event */
  function onsubmit(event) {
    event.preventDefault();
    submit(new FormData(event.currentTarget));
  }
  return h("form", { class: "stack", onsubmit }, ...children);
}

/** @param {string} label */
export function submitButton(label, style = "button primary") {
  return h("button", { class: style }, label);
}

/** A link that fills a row of a menu. @param {string} path @param {Child} name @param {string} detail */
export function menuItem(path, name, detail, style = "menu-item") {
  return h("a", { class: style, href: `#/${path}` }, h("b", {}, name), h("small", {}, detail));
}

/** One of a row of figures. @param {Child} name @param {string | number} value
 * @param {Attributes} [attributes] */
export function namedFigure(name, value, attributes) {
  return h("div", {}, h("dt", {}, name), h("dd", attributes, String(value)));
}
