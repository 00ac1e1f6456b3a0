// Every screen but the board is a sheet in one dialog, which keeps the focus and the keys.

import { useLayoutEffect, useRef } from "preact/hooks";
import { button, byId, h, icon } from "./base/dom.js";
import { redraw } from "./base/redraw.js";
import { say } from "./base/text.js";
import { currentSession } from "./board/board.js";
import { closeSheet, currentScreen } from "./navigation/router.js";
import { updateNotice } from "./notice-board.js";
import { problem } from "./parts/answers.js";

const PAGE_TITLE = document.title;

/** @type {(name: string, words: string[]) => Sheet} */
let sheetFor = () => ({
  title: say("Loading"),
  body: [h("p", { class: "patience" }, say("One moment…"))],
});
let isRequested = false;

/** A browser does not try a module twice. A reload does, and comes back to the same screen. */
function missingSheet() {
  const reason = problem(say("This screen could not be downloaded. Check your connection."));
  return {
    title: say("Not loaded"),
    body: [reason, button(say("Retry"), () => location.reload())],
  };
}

/** The sheets are no part of the first download. */
export async function loadSheets() {
  if (isRequested) return;
  isRequested = true;
  const styles = new Promise((onload, onerror) => {
    const attributes = { rel: "stylesheet", href: SITE.sheetStyles, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), attributes));
  });
  sheetFor = await Promise.all([import("./sheets/sheets.js"), styles]).then(
    ([sheets]) => sheets.sheetFor,
    () => missingSheet,
  );
  redraw();
}

/** @param {string | undefined} title */
function present(title) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
  document.title = title ? `${title} · ${SITE.name}` : PAGE_TITLE;
  if (!title) return dialog.close();
  loadSheets();
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  byId("sheet-title").focus();
}

/** @param {PointerEvent & { currentTarget: Element }} press */
function isOutside({ currentTarget, clientX, clientY }) {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

export function SheetFrame() {
  const { sheet, words, game } = currentScreen();
  const { title, body = [] } = (sheet && sheetFor(sheet, words)) || {};
  // Another screen starts afresh. A game that takes its lasting address is the same one still.
  const key = JSON.stringify([sheet, words, game && currentSession().number]);
  useLayoutEffect(() => present(title), [key, title]);
  // A drag that only ends outside, as in selecting text, is no tap on the backdrop.
  const pressedOutside = useRef(false);
  // Translators: A verb.
  const close = { id: "sheet-close", type: "button", "aria-label": say("Close") };
  return h(
    "dialog",
    {
      id: "sheet",
      "aria-labelledby": "sheet-title",
      "data-sheet": sheet,
      oncancel: (/** @type {Event} */ { target }) => target === byId("sheet") && closeSheet(),
      // A browser may close the dialog without asking.
      onclose: () => byId("sheet").hasAttribute("open") || closeSheet(),
      onpointerdown: (/** @type {any} */ press) => (pressedOutside.current = isOutside(press)),
      onclick: (/** @type {Event} */ { target }) =>
        target === byId("sheet") && pressedOutside.current && closeSheet(),
    },
    h(
      "div",
      { class: "sheet-bar" },
      h("h2", { id: "sheet-title", tabindex: -1 }, title),
      h(
        "button",
        { ...close, class: "icon-button", onclick: closeSheet },
        icon("M6 6l12 12M18 6L6 18"),
      ),
    ),
    h("div", { id: "sheet-body", key }, sheet && updateNotice(), ...body),
  );
}
