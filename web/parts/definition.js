// A word's meaning, on a tap.

import { GAME_WORDS, h } from "../base/dom.js";
import { face } from "../base/letters.js";
import { cited, say } from "../base/text.js";
import { live } from "./answers.js";
import { popup } from "./popup.js";

/** @param {string} word */
export function canDefine(word) {
  return SITE.definedLengths.includes(word.length) && !word.includes("*");
}

/** @param {string} word */
function showDefinition(word) {
  popup(cited(word), () =>
    live("define", { word }, (definition) =>
      h("p", {}, definition ?? say("We have no definition for this word.")),
    ),
  );
}

/** @param {string} word @param {Child} label @param {string} [style] */
export function defineButton(word, label, style) {
  const onclick = () => showDefinition(word);
  const name = say("Define {word}", { word });
  return h("button", { type: "button", class: style, "aria-label": name, onclick }, label);
}

/** A word as text, which shows its definition on a tap if it can have one.
 * @param {string} word @param {import("../base/dom.js").Attributes} [more] */
export function wordChip(word, more) {
  const attributes = { class: "word", ...GAME_WORDS, ...more };
  if (!canDefine(word)) return h("span", attributes, face(word));
  const onclick = () => showDefinition(word);
  return h("button", { type: "button", ...attributes, onclick }, face(word));
}
