// The on-screen keyboard.

import { GAME_WORDS, h, icon, steady } from "../base/dom.js";
import { face } from "../base/letters.js";
import { settings } from "../base/settings.js";
import { say } from "../base/text.js";
import { keyRows } from "./key-rows.js";

/** @param {string} name @param {Child} label @param {() => void} press */
function key(name, label, press, wide = false) {
  /** @param {MouseEvent} event */
  function onclick(event) {
    // After a tap or click no button may keep the focus, or a real Enter would press that button.
    const focused = document.activeElement;
    if (event.detail && focused instanceof HTMLElement && !focused.matches("input")) focused.blur();
    press();
  }
  const attributes = wide ? { class: "wide" } : GAME_WORDS;
  const spoken = label === name ? null : name;
  return h(
    "button",
    { key: name, type: "button", ...attributes, "aria-label": spoken, onclick },
    label,
  );
}

/** @typedef {import("./input.js").Typist} Typist */

/** @param {Typist} typist @param {string} letters @param {string} layout */
function keys(typist, letters, layout) {
  const rows = keyRows(letters, layout, SITE.keyboard).map((row) =>
    row.map((letter) => key(letter, face(letter), () => typist.type([letter]))),
  );
  if (document.documentElement.dataset.writing === "rtl") for (const row of rows) row.reverse();
  const backspace = icon("M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5");
  // Translators: The key that plays a word. It has room for about six letters.
  const enter = say("Enter");
  rows.at(-1)?.unshift(key(enter, enter, () => typist.submit(), true));
  rows.at(-1)?.push(key(say("Backspace"), backspace, () => typist.erase(), true));
  return h(
    "fieldset",
    { id: "keyboard", translate: false, "aria-label": say("Keyboard") },
    ...rows.map((keys) => h("div", {}, ...keys)),
  );
}

const steadyKeys = steady(keys);

/** @param {Typist} typist */
export function keyboard(typist) {
  return steadyKeys(typist, SITE.letters[typist.tip.length], settings().layout);
}
