// The on-screen keyboard.
import { byId, fill, h, svg } from "../dom.js";
import { settings } from "../settings.js";

/** @type {Record<string, string[]>} */
const LAYOUTS = {
  qwerty: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  azerty: ["azertyuiop", "qsdfghjklm", "wxcvbn"],
  qwertz: ["qwertzuiop", "asdfghjkl", "yxcvbnm"],
};

/** A game made from another word list may use more letters, or wholly different ones.
 * @param {string} layout */
function rowsOf(layout) {
  const others = SITE.letters.replace(/[a-z]/g, "").match(/.{1,11}/gu) ?? [];
  const latin = Object.hasOwn(LAYOUTS, layout) ? LAYOUTS[layout] : LAYOUTS.qwerty;
  return /[a-z]/.test(SITE.letters) ? [...others, ...latin] : others;
}

/** @param {string} name @param {Child} face @param {() => void} press */
function key(name, face, press) {
  /** @param {MouseEvent} event */
  function onclick(event) {
    // After a tap or click no button may keep the focus, or a real Enter would press that button.
    const focused = document.activeElement;
    if (event.detail && focused instanceof HTMLElement && focused.id !== "entry") focused.blur();
    press();
  }
  const wide = name.length > 2;
  return h(
    "button",
    { type: "button", class: wide && "wide", "aria-label": wide && name, onclick },
    face,
  );
}

/** @param {() => import("./session.js").Session} current */
export function drawKeyboard(current) {
  const keyboard = byId("keyboard");
  const { layout } = settings();
  if (keyboard.dataset.layout === layout) return;
  keyboard.dataset.layout = layout;
  const rows = rowsOf(layout).map((row) =>
    [...row].map((letter) => key(letter, letter, () => current().type(letter))),
  );
  const backspace = svg(
    "svg",
    { viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5" }),
  );
  rows.at(-1)?.unshift(key("Enter", "Enter", () => current().submit()));
  rows.at(-1)?.push(key("Backspace", backspace, () => current().erase()));
  fill(keyboard, ...rows.map((keys) => h("div", {}, ...keys)));
}
