// The shortest ladders between any two words.

import { createElement } from "preact";
import { h } from "../../base/dom.js";
import { counted, say } from "../../base/text.js";
import { otherBoards } from "../../board/early/first-view.js";
import { currentScreen, go } from "../../navigation/router.js";
import { shareButton } from "../../parts/share.js";
import { smallLadder } from "../../parts/tiles.js";
import { form, submitButton, switchField, wordField, wordIn } from "../forms.js";
import { RouteMap } from "../maps/route-map.js";
import { unlessSpoiler } from "../spoiler.js";

/** @param {Solution} solution */
function drawSolution({ ladder, map, notice, link }) {
  const headline = [
    counted("{count} step", "{count} steps", ladder.length - 1),
    counted("{count} shortest ladder", "{count} shortest ladders", map.count),
  ].join(", ");
  const trailNote = say("The thick line is the ladder above.");
  return [
    h("div", { key: headline, role: "alert" }, h("h3", {}, headline)),
    notice && h("p", { class: "notice" }, notice),
    // Translators: A verb.
    shareButton(say("Share"), link),
    smallLadder(ladder, say("A shortest ladder")),
    ladder.length > 1 &&
      h("section", {}, h("h3", {}, say("Route map")), createElement(RouteMap, { map, trailNote })),
  ];
}

/** @param {FormData} fields */
function search(fields) {
  const words = [wordIn(fields, "start"), wordIn(fields, "target") || SITE.target];
  const parts = words.map((word) => encodeURIComponent(word.toLowerCase().replaceAll("/", "-")));
  go(["solver", ...parts, ...(fields.has("everyday") ? ["everyday"] : [])].join("/"));
}

/** @param {string[]} words @returns {Sheet} */
export function solverSheet([start = "", target = SITE.target, option = ""]) {
  const everyday = option === "everyday";
  const pair = h(
    "div",
    { class: "pair" },
    // Translators: The field for a ladder's first word.
    wordField("start", say("From"), start),
    // Translators: The field for a ladder's last word.
    wordField("target", say("To"), start && target, { placeholder: SITE.target }),
  );
  const onlyEveryday = switchField(say("Everyday words only"), say("The ladder may be longer"), {
    name: "everyday",
    defaultChecked: everyday,
    onchange: (/** @type {FieldEvent} */ event) =>
      start && event.currentTarget.form?.requestSubmit(),
  });
  const open_at = [currentScreen().board, ...otherBoards()];
  return {
    title: say("Solver"),
    body: [
      form(search, pair, onlyEveryday, submitButton(say("Solve"))),
      start && unlessSpoiler("solve", { start, target, everyday, open_at }, drawSolution),
    ],
  };
}
