// The way in to the teacher's page, whose code, styles and tables come only when it is opened.

import { createElement } from "preact";
import { useEffect, useState } from "preact/hooks";
import { button, h, link } from "../../base/dom.js";
import { say } from "../../base/text.js";
import { fetchTable } from "../../core/tables.js";
import { problem } from "../../parts/answers.js";

export const HAS_WORKSHEET = "clues.txt" in SITE.tables;

export const worksheetLink = () =>
  HAS_WORKSHEET && link(say("For teachers: print a worksheet"), "worksheet", "text-button");

/** @type {Promise<() => Child> | undefined} */
let arrival;

async function download() {
  // The core asks for its tables one by one. This way they are in the browser's cache by then.
  for (const name in SITE.tables) fetchTable(name).catch(() => {});
  const [{ editor }, rules] = await Promise.all([
    import("./editor.js"),
    fetchTable("worksheet.css"),
  ]);
  const styles = new CSSStyleSheet();
  styles.replaceSync(rules);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, styles];
  return editor;
}

/** A browser does not try a module twice. A reload does. */
function failure() {
  const retry = button(say("Retry"), () => location.reload(), "chip");
  return problem(say("This screen could not be downloaded. Check your connection."), retry);
}

function Opening() {
  const [{ draw }, arrive] = useState({
    draw: /** @returns {Child} */ () => h("p", { class: "patience" }, say("One moment…")),
  });
  useEffect(() => {
    arrival ??= download().catch(() => failure);
    arrival.then((draw) => arrive({ draw }));
  }, []);
  return draw();
}

/** @returns {Sheet} */
export function worksheetSheet() {
  const body = HAS_WORKSHEET
    ? createElement(Opening, {})
    : h("p", {}, say("This game has no worksheets, since its words have no clues for children."));
  return { title: say("Worksheet"), body: [body] };
}
