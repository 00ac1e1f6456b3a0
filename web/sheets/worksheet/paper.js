// Draws the core's paper twice: with its controls for the screen, and bare for the printer.

import { createElement, render } from "preact";
import { useState } from "preact/hooks";
import { h } from "../../base/dom.js";
import { say } from "../../base/text.js";

/** @typedef {{ change: (change: WorksheetChange) => void }} Listener */

const LONGEST_CLUE = 120;

/** A browser prints only the first page of a dialog, so this copy stands outside it. */
const printed = Object.assign(document.createElement("div"), { id: "printed" });

/** @param {PaperNode | string} node @param {(node: PaperNode) => Child} [control] In its place.
 * @returns {Child} */
function draw(node, control) {
  if (typeof node === "string") return node;
  const children = node.children.map((child) => draw(child, control));
  return control?.(node) ?? h(node.tag, { class: node.kind || null }, ...children);
}

/** @param {PaperNode | null} paper */
export function setPrintedCopy(paper) {
  render(paper && draw(paper), printed);
  if (paper) document.body.append(printed);
  else printed.remove();
}

// Some browsers print the page's title, which has the game's name, on every sheet.
addEventListener("beforeprint", () => {
  const { title } = document;
  document.title = printed.querySelector("h2")?.textContent ?? title;
  addEventListener("afterprint", () => (document.title = title), { once: true });
});

/** A `ref`. @param {HTMLInputElement | null} field */
function beginEditing(field) {
  if (field) queueMicrotask(() => [field.focus(), field.select()]);
}

/** @param {{ word: string, text: string, desk: Listener }} props */
function Clue({ word, text, desk }) {
  const [isEditing, setEditing] = useState(false);
  /** @param {FieldEvent} event */
  function onblur({ currentTarget: { value } }) {
    if (value !== text) desk.change({ clue: [word, value] });
    setEditing(false);
  }
  /** @param {KeyboardEvent & FieldEvent} event */
  function onkeydown(event) {
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault(); // Escape would close the whole sheet.
    const field = event.currentTarget;
    if (event.key === "Escape") field.value = text;
    /** @type {HTMLElement} */ (field.previousElementSibling).focus();
  }
  const label = say("Clue for {word}", { word });
  const field = { type: "text", defaultValue: text, maxlength: LONGEST_CLUE, "aria-label": label };
  const opener = { type: "button", class: "clue-text", title: label };
  return [
    h("button", { ...opener, onclick: () => setEditing(true) }, text),
    isEditing && h("input", { ...field, ref: beginEditing, onblur, onkeydown }),
  ];
}

/** @param {WorksheetView} view @param {Listener} desk */
export function preview({ paper, unchanged }, desk) {
  /** @param {PaperNode} node @returns {Child} */
  function control({ word, ladder, children: [first] }) {
    const text = String(first);
    if (word) return createElement(Clue, { key: word, word, text, desk });
    if (ladder === undefined) return null;
    const label = ladder === unchanged ? say("There is no other way") : say("Deal again");
    const again = { type: "button", "aria-label": `${label}: ${text}`, "aria-live": "polite" };
    const onclick = () => desk.change({ again: ladder });
    const button = h("button", { ...again, onclick }, label);
    return h("div", { class: "ladder-bar" }, h("h3", {}, text), button);
  }
  const tip = h("p", { class: "small" }, say("Tap a clue to reword it."));
  const sheet = h("div", { class: "preview", translate: false }, draw(paper, control));
  return h("div", { class: "stack" }, paper.children.length > 2 && tip, sheet);
}
