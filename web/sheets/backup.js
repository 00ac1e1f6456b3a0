// Takes the history out as a file or a link, and brings one in after showing what it will add.
import { refreshBoard } from "../board/board.js";
import { ask } from "../core/ask.js";
import { button, fill, h, link, plural } from "../dom.js";
import { form } from "../parts/fields.js";
import { whenAnswered } from "../parts/loading.js";
import { shareButton } from "../parts/share.js";
import { askToPersist, hasUnsaved } from "../storage.js";

/** @typedef {{ text: string } | { base64: string, size: number }} Source */

const DOWNLOAD_GRACE_MS = 60_000;

/** @param {string} text @param {string} name */
function download(text, name) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}

/** An oversized file is left unread. The core refuses it by its size.
 * @param {File} file @param {number} limit @returns {Promise<Source>} */
function readFile(file, limit) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve({ base64: String(reader.result).split(",")[1] ?? "", size: file.size });
    reader.onerror = () => reject(new Error("That file could not be read."));
    reader.readAsDataURL(file.slice(0, file.size > limit ? 0 : limit));
  });
}

/** @param {ImportView} changes */
function changeList({ added, improved, settings, streakBefore, streakAfter }) {
  const lines = [
    ...Object.entries(added).map(([mode, count]) => count > 0 && plural(count, `${mode} game`)),
    improved > 0 && `a better result or more progress in ${plural(improved, "game")}`,
    streakAfter !== streakBefore && `a streak of ${streakAfter}, in place of ${streakBefore}`,
    settings && "your settings",
  ];
  return lines.flatMap((line) => (line ? [h("li", {}, line)] : []));
}

/** @param {ImportView} changes @returns {Child[]} */
function drawImported(changes) {
  refreshBoard();
  askToPersist();
  const outcome = hasUnsaved()
    ? "Imported for this visit only: this browser could not save it all. Keep your backup."
    : "Imported. Your history now has:";
  return [
    h("p", { role: "alert" }, outcome),
    h("ul", {}, ...changeList(changes)),
    h("p", { class: "actions" }, link("Statistics", "stats"), link("Today's puzzle", "")),
  ];
}

/** @param {Source | Promise<Source>} source */
function importer(source) {
  /** @param {boolean} commit */
  const attempt = async (commit) => ask("import_history", { ...(await source), commit });
  const merge = () => fill(element, whenAnswered(attempt(true), drawImported));
  const element = whenAnswered(attempt(false), (changes) => {
    const lines = changeList(changes);
    const known = `You already have ${plural(changes.known, "game")} from it.`;
    if (!lines.length) return [h("p", { role: "alert" }, `This backup adds nothing new. ${known}`)];
    return [
      h("p", { role: "alert" }, "This backup will add:"),
      h("ul", {}, ...lines),
      h("p", { class: "small" }, changes.known > 0 && `${known} `, "Your own games stay."),
      button("Add to my history", merge, "button primary"),
    ];
  });
  return element;
}

/** @param {number} maxFileBytes */
function restoreSection(maxFileBytes) {
  const outcome = h("div");
  /** @param {Source | Promise<Source>} source */
  const preview = (source) => fill(outcome, importer(source));
  const picker = h("input", { type: "file", class: "unseen" });
  picker.onchange = () => {
    if (picker.files?.[0]) preview(readFile(picker.files[0], maxFileBytes));
    picker.value = "";
  };
  const pasted = h("textarea", { rows: 2, required: true, spellcheck: "false" });
  return h(
    "section",
    {},
    h("h3", {}, "Restore"),
    h("label", { class: "button" }, "Choose a backup file", picker),
    form(
      () => preview({ text: pasted.value }),
      h("label", {}, "Or paste a backup link", pasted),
      h("button", { class: "button" }, "Check the link"),
    ),
    outcome,
  );
}

/** @returns {Sheet} */
export function backupSheet() {
  const body = whenAnswered(ask("export_history"), (backup) => [
    h(
      "p",
      {},
      `Your history lives only in this browser: ${plural(backup.games, "game")} so far. `,
      "Keep a file, or send the link to your other device.",
    ),
    h(
      "p",
      { class: "actions" },
      button("Save a file", () => download(backup.file, backup.fileName), "button primary"),
      backup.link && shareButton("Share a link", backup.link),
    ),
    restoreSection(backup.maxFileBytes),
  ]);
  return { title: "Backup", body: [body] };
}

/** @returns {Sheet} */
export function importSheet() {
  return { title: "Import", body: [importer({ text: location.hash })] };
}
