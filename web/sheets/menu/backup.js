// Takes the history out as a file or a link, and takes in one to restore.

import { createElement } from "preact";
import { useState } from "preact/hooks";
import { actions, button, h } from "../../base/dom.js";
import { counted, say } from "../../base/text.js";
import { live, problem } from "../../parts/answers.js";
import { shareButton } from "../../parts/share.js";
import { download } from "../download.js";
import { filePicker, form, submitButton } from "../forms.js";
import { appleStorageAdvice } from "../storage-advice.js";
import { Importer } from "./import.js";

/** @typedef {import("./import.js").Source} Source */

function Restore() {
  /** Null is a file that could not be read. */
  const [source, setSource] = useState(/** @type {Source | null | undefined} */ (undefined));
  const [tries, setTries] = useState(0);
  /** @param {Source | null} chosen */
  function preview(chosen) {
    setSource(chosen);
    setTries((count) => count + 1);
  }
  /** An oversized file is left unread. The core refuses it by its size. @param {File[]} files */
  async function read([file]) {
    const { size } = file;
    const text = size > SITE.maxBackupBytes ? "" : await file.text().catch(() => null);
    preview(text === null ? null : { text, size });
  }
  const box = h("textarea", { name: "link", rows: 2, required: true, spellcheck: false });
  return h(
    "section",
    {},
    h("h3", {}, say("Restore")),
    filePicker(say("Choose a backup file"), read),
    form(
      (fields) => preview({ text: String(fields.get("link")) }),
      h("label", {}, say("Or paste a backup link"), box),
      submitButton(say("Check the link"), "button"),
    ),
    source && createElement(Importer, { key: tries, source }),
    source === null && problem(say("That file could not be read.")),
  );
}

/** @param {{ backup: ExportView }} props */
function Export({ backup: { games, hasFriends, file, fileName, link } }) {
  const [isSaved, setSaved] = useState(false);
  function saveFile() {
    download(file, fileName, "application/json");
    setSaved(true);
  }
  // Many apps' built-in browsers drop a download without a word.
  const slots = { file: fileName };
  const advice = link
    ? say("Look for {file} in your downloads. If it is not there, share the link instead.", slots)
    : say(
        "Look for {file} in your downloads. If it is not there, open this page in your usual browser.",
        slots,
      );
  return [
    h(
      "p",
      {},
      counted(
        "Your history lives only in this browser: {count} game so far.",
        "Your history lives only in this browser: {count} games so far.",
        games,
      ),
      " ",
      link
        ? say("Keep a file, or send the link to your other device.")
        : say("It is too long for a link, so keep a file."),
      link && hasFriends && ` ${say("Only the file carries your friends.")}`,
    ),
    actions(
      button(say("Save a file"), saveFile, "button primary"),
      link && shareButton(say("Share a link"), link),
    ),
    h("p", { class: "small", role: "status" }, isSaved && advice),
  ];
}

/** @returns {Sheet} */
export function backupSheet() {
  const advice = appleStorageAdvice();
  return {
    title: say("Backup"),
    body: [
      live("export_history", {}, (backup) => createElement(Export, { backup })),
      advice && h("p", { class: "notice" }, advice),
      createElement(Restore, {}),
    ],
  };
}
