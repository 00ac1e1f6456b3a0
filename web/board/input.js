// Turns a real keyboard, a paste or dictation into typing on the board.
import { byId } from "../dom.js";

/** @param {string} text */
function lettersOf(text) {
  return text.normalize("NFC").toLowerCase().replace(/\P{L}/gu, "");
}

/** @param {() => import("./session.js").Session} current */
export function listenForTyping(current) {
  const entry = /** @type {HTMLInputElement} */ (byId("entry"));
  const boardIsLive = () => current().playing && !document.querySelector("dialog[open]");

  document.addEventListener("keydown", (event) => {
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!boardIsLive() || event.isComposing) return;
    if (shortcut && !(event.getModifierState("AltGraph") && /[^ -~]/.test(event.key))) return;
    if (event.key === "Enter") {
      if (/** @type {Element} */ (event.target).closest("a, button")) return;
      if (!event.repeat) current().submit();
    } else if (event.key === "Backspace") current().erase();
    else if (/^\p{L}$/u.test(event.key)) current().type(lettersOf(event.key));
    else return;
    event.preventDefault();
    entry.focus({ preventScroll: true }); // So that Enter submits, whatever was clicked before.
  });

  document.addEventListener("paste", (event) => {
    if (!boardIsLive()) return;
    event.preventDefault();
    const session = current();
    const letters = lettersOf(event.clipboardData?.getData("text") ?? "");
    if (letters.length >= (session.view?.target.length ?? 0)) session.setDraft(letters);
    else for (const letter of letters) session.type(letter);
    entry.focus({ preventScroll: true });
  });

  /** @param {Event} event */
  function adoptValue(event) {
    if (event instanceof InputEvent && event.isComposing) return;
    current().setDraft(lettersOf(entry.value));
    entry.value = current().draft;
  }
  entry.addEventListener("input", adoptValue);
  entry.addEventListener("compositionend", adoptValue);
}
