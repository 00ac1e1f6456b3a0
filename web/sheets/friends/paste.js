// Takes in a conversation, pasted, shared or exported, and says what was added and what was skipped.

import { createElement } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { actions, button, h, link } from "../../base/dom.js";
import { cache, cached, hasUnsaved } from "../../base/storage.js";
import { say, weave } from "../../base/text.js";
import { ask } from "../../core/ask.js";
import { runtime } from "../../core/runtime.js";
import { go } from "../../navigation/router.js";
import { problem, runtimeStatus } from "../../parts/answers.js";
import { filePicker, form, submitButton } from "../forms.js";
import { findsIn } from "./chat.js";
import { nameTag } from "./names.js";

/** @typedef {{ progress?: number, error?: Error, report?: PasteView, finds?: string[] }} Outcome */

export function unsavedNotice() {
  const text = say("This browser could not save everything, so some is kept for this visit only.");
  const backUp = link(say("Back up"), "backup", "text-button");
  return hasUnsaved() && h("p", { class: "notice" }, text, backUp);
}

/** @param {Finding[]} findings */
function whoAndWhen(findings) {
  const items = findings.map(({ name, days }) =>
    h(
      "li",
      {},
      ...(name ? weave(say("{label}: {value}"), { label: nameTag(name), value: days }) : [days]),
    ),
  );
  return items.length > 0 && h("ul", {}, ...items);
}

/** @param {PasteView} report @param {() => void} welcomeBack */
function drawReport({ summary, found, known, unread, skipped, removed, links }, welcomeBack) {
  const onward = links.map(({ label, path }) => link(label, path));
  return [
    h("h3", {}, summary),
    actions(...onward, link(say("Standings"), "friends")),
    unsavedNotice(),
    whoAndWhen(found),
    known && h("p", { class: "small" }, known),
    unread && h("p", { class: "problem" }, unread),
    skipped.length > 0 && h("h3", {}, say("Skipped")),
    ...skipped.map(({ reason, findings }) =>
      h("div", {}, h("p", {}, reason), whoAndWhen(findings)),
    ),
    removed && button(say("Add back those you removed"), welcomeBack),
  ];
}

/** @param {number} value */
function progressBar(value) {
  if (runtime.phase !== "ready") return runtimeStatus();
  const bar = h("progress", { max: 1, value, "aria-label": say("Reading the chat") });
  return h("p", { class: "tally" }, bar);
}

function Paste() {
  const [{ progress, error, report, finds = [] }, setOutcome] = useState(
    /** @type {Outcome} */ ({}),
  );
  const ref = useRef(/** @type {HTMLTextAreaElement | null} */ (null));

  /** @param {string[] | Promise<string[]>} found */
  async function keep(found, welcome_back = false) {
    try {
      const finds = await found;
      const report = await ask("paste", { finds, welcome_back });
      if (!ref.current) return;
      ref.current.value = "";
      if (report.leadsTo) go(report.leadsTo);
      else setOutcome({ report, finds });
    } catch (error) {
      setOutcome({ error: /** @type {Error} */ (error) });
    }
  }

  /** @param {(string | Blob)[]} chats */
  function take(chats) {
    setOutcome({ progress: 0 });
    const files = chats.map((chat) => new Blob([chat]));
    return keep(findsIn(files, (progress) => setOutcome({ progress })));
  }

  /** A long chat is slow to lay out in a box, and some apps show a link shorter than it is.
   * @param {ClipboardEvent & DragEvent} event */
  function receive(event) {
    const data = event.clipboardData ?? event.dataTransfer;
    if (!data) return;
    const texts = [data.getData("text/plain"), data.getData("text/html")].filter(Boolean);
    if (!texts.length && !data.files.length) return;
    event.preventDefault();
    take([...texts, ...data.files]);
  }

  useLayoutEffect(() => {
    const shared = cached("sessionStorage", "shared");
    if (shared) take([shared]).then(() => cache("sessionStorage", "shared", ""));
  }, []);

  const box = { ref, name: "chat", rows: 2, required: true, spellcheck: false };
  return [
    form(
      (fields) => take([String(fields.get("chat"))]),
      h(
        "label",
        {},
        say("A link, or a whole conversation"),
        h("textarea", { ...box, onpaste: receive, ondrop: receive }),
      ),
      actions(submitButton(say("Find the results")), filePicker(say("Choose a file"), take, true)),
    ),
    h(
      "div",
      { class: "stack", "aria-live": "polite" },
      progress !== undefined && progressBar(progress),
      error && problem(error.message),
      report && drawReport(report, () => keep(finds, true)),
    ),
  ];
}

/** @returns {Sheet} */
export function pasteSheet() {
  const limits = say(
    "An exported chat may be text, JSON, HTML or a zip, of up to {limit} MB. Only results are kept, and nothing leaves this device.",
    { limit: SITE.maxChatBytes / 1e6 },
  );
  const body = [createElement(Paste, {}), h("p", { class: "small" }, limits)];
  return { title: say("Paste the chat"), body };
}
