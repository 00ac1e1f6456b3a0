// Small dialogs that have no address: a question, a definition, text to copy. One shows at a time.

import { createElement } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { actions, button, h } from "../base/dom.js";
import { drawNow } from "../base/redraw.js";
import { say } from "../base/text.js";

/** @typedef {{ yes: string, no: string, act: () => void }} Question */
/** @typedef {{ key: symbol, title: string, body: () => Child, question?: Question }} Shown */

/** @type {Shown | null} */
let shown = null;

/** @param {string} title @param {() => Child} body @param {Question} [question] */
export function popup(title, body, question) {
  shown = { key: Symbol(), title, body, question };
  drawNow();
}

export function dismissPopup() {
  if (!shown) return;
  shown = null;
  drawNow();
}

/** @param {string} title @param {string} text @param {Question} [question] */
export function tell(title, text, question) {
  popup(title, () => h("p", {}, text), question);
}

/** The safe choice has the focus. @param {Question} [question] */
function choices(question) {
  function agree() {
    dismissPopup();
    question?.act();
  }
  const style = question ? "button primary" : "button";
  const safe = { type: "button", class: style, autofocus: true, onclick: dismissPopup };
  return actions(
    question && button(question.yes, agree),
    h("button", safe, question?.no ?? say("Close")),
  );
}

/** @param {{ content: Shown }} props */
function Popup({ content }) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close(); // This gives the focus back.
  }, []);
  const dismiss = () => content === shown && dismissPopup();
  return h(
    "dialog",
    {
      ref,
      class: "popup",
      "aria-labelledby": "popup-title",
      "aria-describedby": "popup-body",
      onclose: dismiss,
      onclick: (/** @type {Event} */ { target }) => target === ref.current && dismiss(),
    },
    h(
      "div",
      {},
      h("h2", { id: "popup-title" }, content.title),
      h("div", { id: "popup-body", "aria-live": "polite" }, content.body()),
      choices(content.question),
    ),
  );
}

export const currentPopup = () => shown && createElement(Popup, { key: shown.key, content: shown });
