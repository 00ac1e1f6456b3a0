// Describes elements for Preact to draw. A string only ever becomes text or an attribute's value.

import { createElement } from "preact";
import { useMemo } from "preact/hooks";
import { CITED } from "./text.js";

/** @typedef {Record<string, string | number | boolean | object | null | undefined>} Attributes */

/** For what holds the game's own words: a translator leaves them, and a reader knows their tongue. */
export const GAME_WORDS = { translate: false, lang: SITE.language };

/** @param {Child} child */
const isText = (child) => typeof child === "string";

/**
 * A browser that translates the page swaps its text nodes for others, so Preact must never update
 * one. Text that stands alone is set whole, and an element that mixes it with others is made anew
 * when it changes.
 * @param {string} tag @param {Attributes} attributes @param {Child[]} children
 * @returns {import("preact").VNode<any>}
 */
export function h(tag, attributes = {}, ...children) {
  const parts = children.map((child) => withWordsKept(child) || null);
  if (!parts.some(isText)) return createElement(tag, attributes, ...parts);
  if (parts.every((part) => !part || isText(part))) {
    return createElement(tag, { ...attributes, textContent: parts.join("") });
  }
  const key = [attributes.key, parts.map((part) => (isText(part) ? part : Boolean(part)))].join();
  return createElement(tag, { ...attributes, key }, ...parts);
}

/** A translator must leave the words that a sentence cites. @param {Child} child @returns {Child} */
function withWordsKept(child) {
  if (!isText(child) || !child.includes(CITED)) return child;
  const parts = child.split(CITED).map((part, at) => (at % 2 ? h("span", GAME_WORDS, part) : part));
  return h("span", {}, ...parts);
}

/** For a part that no move changes. It must read nothing that can change but its arguments.
 * @template {unknown[]} Inputs @param {(...inputs: Inputs) => Child} draw
 * @returns {(...inputs: Inputs) => Child} */
export function steady(draw) {
  /** @param {{ inputs: Inputs }} props */
  const Steady = ({ inputs }) => useMemo(() => draw(...inputs), inputs);
  return (...inputs) => createElement(Steady, { inputs });
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} label @param {(event: MouseEvent) => void} onclick */
export function button(label, onclick, style = "button") {
  return h("button", { type: "button", class: style, onclick }, label);
}

/** @param {string} label @param {string} path */
export function link(label, path, style = "button") {
  return h("a", { class: style, href: `#/${path}` }, label);
}

/** A row of buttons. @param {Child[]} controls */
export function actions(...controls) {
  return h("p", { class: "actions" }, ...controls);
}

/** Safari's screen reader takes a list with no markers for no list, unless it has the role.
 * @param {Attributes} attributes @param {Child[]} items */
export function list(attributes, ...items) {
  return h("ol", { role: "list", ...attributes }, ...items);
}

/** @param {string} d A path, in a square of 24. */
export function icon(d) {
  return h("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d }));
}

/** Text for screen readers alone. @param {string} text */
export function unseen(text) {
  return h("span", { class: "unseen" }, text);
}

/** @param {Record<string, unknown>} names Each class, and whether it applies. */
export function classes(names) {
  return Object.keys(names)
    .filter((name) => names[name])
    .join(" ");
}
