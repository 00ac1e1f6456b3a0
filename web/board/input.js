// Turns a real keyboard, a paste, dictation or an input method into typing in a row of tiles.

import { byId, h } from "../base/dom.js";
import { letterOfKey, lettersOf } from "../base/letters.js";
import { say } from "../base/text.js";

/** Whatever has such a row: the board's game, or a map.
 * @typedef {import("./session.js").Session} Session
 * @typedef {Pick<Session, "playing" | "tip" | "draft" | "composing" | "type" | "setDraft"
 *   | "compose" | "erase" | "submit"> & { turn?: () => void }} Typist */

const OTHER_ALPHABET = say("Those letters are not in this game. Switch your keyboard's layout.");

/** So that Enter submits, whatever was clicked before. */
export function returnToRow(field = "entry") {
  byId(field).focus({ preventScroll: true });
}

/** @param {Typist} typist @param {string[] | null} letters */
function type(typist, letters, afresh = false) {
  if (letters) typist.type(letters, afresh);
  else typist.setDraft(typist.draft.text, OTHER_ALPHABET);
}

/** The real field behind the row's tiles. @param {Typist} typist */
export function entryField(typist, id = "entry") {
  /** @param {FieldEvent} event */
  function adopt(event) {
    const { value } = event.currentTarget;
    if (event instanceof InputEvent && event.isComposing) return typist.compose(value);
    typist.compose(null);
    if (value !== typist.draft.text) type(typist, lettersOf(value), true);
  }
  return h("input", {
    id,
    type: "text",
    value: typist.composing ?? typist.draft.text,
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

/** Gives the way to stop. @param {() => Typist} current @param {string} field Its row's id. */
export function listenForTyping(current, field = "entry") {
  function isLive() {
    const onTop = [...document.querySelectorAll("dialog[open]")].at(-1);
    return current().playing && (!onTop || onTop.contains(byId(field)));
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key } = event;
    // A held Enter would press a button again and again, and then whichever takes its place.
    if (key === "Enter" && event.repeat) return event.preventDefault();
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!isLive() || event.isComposing) return;
    if (key === "Process" || key === "Dead") return returnToRow(field); // Composing needs a field.
    if (shortcut && !(event.getModifierState("AltGraph") && /[^ -~]/.test(key))) return;
    const typist = current();
    // Greek has a semicolon on the Q key, and Hebrew a slash. Dvorak's apostrophe there is meant.
    const isLetter = /^[\p{L}\p{M}]$/u.test(key) || (event.code === "KeyQ" && /[;/]/.test(key));
    if (key === "Enter") {
      if (/** @type {Element} */ (event.target).closest("a, button, summary")) return;
      typist.submit();
    } else if (key === "Backspace") typist.erase();
    else if (typist.turn && (key === "ArrowUp" || key === "ArrowDown")) {
      if (!event.repeat) typist.turn();
    } else if (isLetter) {
      const letter = letterOfKey(event);
      type(typist, letter ? [letter] : null);
    } else return;
    event.preventDefault();
    returnToRow(field);
  }

  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    if (!isLive()) return;
    event.preventDefault();
    const letters = lettersOf(event.clipboardData?.getData("text") ?? "");
    type(current(), letters, (letters?.join("").length ?? 0) >= current().tip.length);
    returnToRow(field);
  }

  const listening = new AbortController();
  document.addEventListener("keydown", onKey, { signal: listening.signal });
  document.addEventListener("paste", onPaste, { signal: listening.signal });
  return () => listening.abort();
}
