// The teacher's page: a list, the choices beside it, and the sheet that the core makes of them.

// With this, the bundler need not cut the first download in two to share it with this module.
import "../sheets.js";
import { createElement } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { actions, button, h, list } from "../../base/dom.js";
import { say } from "../../base/text.js";
import { DownloadError } from "../../core/tables.js";
import { currentScreen } from "../../navigation/router.js";
import { problem, runtimeStatus } from "../../parts/answers.js";
import { shareButton } from "../../parts/share.js";
import { radios, switchField } from "../forms.js";
import { Desk } from "./desk.js";
import { preview } from "./paper.js";

const LONGEST_TITLE = 80;

/** @param {Desk} desk */
function listField(desk) {
  /** A browser would open the file in the game's place. @param {DragEvent} event */
  function refuseFile(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    desk.advise(say("Open the file, copy the words, and paste them here."));
  }
  const field = h("textarea", {
    rows: 5,
    value: desk.form.text,
    placeholder: say("Paste or type them, or leave this empty for ready-made ladders"),
    autocapitalize: "off",
    autoCorrect: "off",
    translate: false,
    oninput: (/** @type {FieldEvent} */ { currentTarget }) =>
      desk.type({ text: currentTarget.value }),
    ondragover: refuseFile,
    ondrop: refuseFile,
  });
  return h("label", {}, h("span", {}, say("Spelling words")), field);
}

/** @param {Desk} desk @param {string[]} words */
function understood(desk, words) {
  const chips = words.map((word) => {
    const remove = { "aria-label": say("Remove {word}", { word }), translate: false };
    const onclick = () => desk.change({ remove: word });
    // With no key, the focus passes to the next word.
    return h("li", {}, h("button", { type: "button", ...remove, onclick }, word));
  });
  return list({ class: "understood", "aria-label": say("The words on the sheet") }, ...chips);
}

/** @param {Desk} desk */
function choices(desk) {
  const { age, title, large } = desk.form;
  /** @param {number} from @param {number} to */
  const ages = (from, to) => say("{from} to {to}", { from, to });
  const bands = { 5: ages(5, 6), 7: ages(7, 8), 9: ages(9, 11) };
  const band = radios("age", bands, String(age), (chosen) => desk.choose({ age: Number(chosen) }));
  const heading = h("input", {
    type: "text",
    value: title,
    maxlength: LONGEST_TITLE,
    placeholder: say("Word ladders"),
    oninput: (/** @type {FieldEvent} */ { currentTarget }) =>
      desk.type({ title: currentTarget.value }),
  });
  return [
    h("fieldset", { class: "choice" }, h("legend", {}, say("Age")), band),
    h("label", { class: "name-field" }, h("span", {}, say("Title")), heading),
    switchField(say("Large letters"), say("18-point text, and bigger boxes"), {
      checked: large,
      onchange: () => desk.choose({ large: !large }),
    }),
  ];
}

function Editor() {
  const [, redraw] = useState({});
  const desk = useMemo(() => new Desk(() => redraw({})), []);
  const screen = currentScreen();
  useLayoutEffect(() => desk.open(screen.path), [screen]);
  useLayoutEffect(() => () => desk.close(), []);
  const { view, error, advice } = desk;
  if (desk.isOpening) return runtimeStatus();
  const notes = view?.notes.map((note) => h("p", { key: note }, note)) ?? [];
  const retry = button(say("Retry"), () => desk.change({}), "chip");
  const form = h(
    "div",
    { class: "stack" },
    listField(desk),
    advice && problem(advice),
    error && problem(error.message, error instanceof DownloadError && retry),
    view && view.words.length > 0 && understood(desk, view.words),
    h("div", { class: "notes", role: "status" }, ...notes),
    ...choices(desk),
    view &&
      actions(
        button(say("Print"), () => desk.print(), "button primary"),
        // Translators: A verb.
        shareButton(say("Share"), `${new URL(".", location.href)}#/worksheet/${view.code}`),
      ),
  );
  const sheet = view ? preview(view, desk) : !error && runtimeStatus();
  return h("div", { class: "worksheet" }, form, sheet);
}

export const editor = () => createElement(Editor, {});
