// Turns a real keyboard, a paste, dictation or an input method into typing on the board.

import { byId, h } from "../base/dom.js";
import { letterOfKey, lettersOf } from "../base/letters.js";
import { say } from "../base/text.js";

/** @typedef {import("./session.js").Session} Session */

const OTHER_ALPHABET = say("Those letters are not in this game. Switch your keyboard's layout.");

/** So that Enter submits, whatever was clicked before. */
export function returnToRow() {
  byId("entry").focus({ preventScroll: true });
}

/** @param {Session} session @param {string[] | null} letters */
function type(session, letters, afresh = false) {
  if (letters) session.type(letters, afresh);
  else session.setDraft(session.draft.text, OTHER_ALPHABET);
}

/** The real field behind the row's tiles. @param {Session} session */
export function entryField(session) {
  /** @param {FieldEvent} event */
  function adopt(event) {
    const { value } = event.currentTarget;
    if (event instanceof InputEvent && event.isComposing) return session.compose(value);
    session.compose(null);
    if (value !== session.draft.text) type(session, lettersOf(value), true);
  }
  return h("input", {
    id: "entry",
    type: "text",
    value: session.composing ?? session.draft.text,
    translate: false,
    inputmode: "none",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
    "aria-label": say("Next word"),
    oninput: adopt,
    oncompositionend: adopt,
  });
}

/** @param {() => Session} current */
export function listenForTyping(current) {
  const boardIsLive = () => current().playing && !document.querySelector("dialog[open]");

  document.addEventListener("keydown", (event) => {
    const { key } = event;
    // A held Enter would press a button again and again, and then whichever takes its place.
    if (key === "Enter" && event.repeat) return event.preventDefault();
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!boardIsLive() || event.isComposing) return;
    if (key === "Process" || key === "Dead") return returnToRow(); // Composing needs a field.
    if (shortcut && !(event.getModifierState("AltGraph") && /[^ -~]/.test(key))) return;
    const session = current();
    // Greek has a semicolon on the Q key, and Hebrew a slash. Dvorak's apostrophe there is meant.
    const isLetter = /^[\p{L}\p{M}]$/u.test(key) || (event.code === "KeyQ" && /[;/]/.test(key));
    if (key === "Enter") {
      if (/** @type {Element} */ (event.target).closest("a, button")) return;
      session.submit();
    } else if (key === "Backspace") session.erase();
    else if (key === "ArrowUp" || key === "ArrowDown") {
      if (!event.repeat) session.turn();
    } else if (isLetter) {
      const letter = letterOfKey(event);
      type(session, letter ? [letter] : null);
    } else return;
    event.preventDefault();
    returnToRow();
  });

  document.addEventListener("paste", (event) => {
    if (!boardIsLive()) return;
    event.preventDefault();
    const letters = lettersOf(event.clipboardData?.getData("text") ?? "");
    type(current(), letters, (letters?.join("").length ?? 0) >= current().tip.length);
    returnToRow();
  });
}
