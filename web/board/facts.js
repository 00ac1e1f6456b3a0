// The line above the ladder: which puzzle it is, the score, and how much of the core has arrived.

import { createElement } from "preact";
import { datedAt } from "../base/clock.js";
import { dayName } from "../base/dates.js";
import { h, steady } from "../base/dom.js";
import { counted, say, weave } from "../base/text.js";
import { runtime } from "../core/runtime.js";
import { StarTally } from "../parts/stars.js";
import { stepsTaken } from "./pipe.js";

const dateLine = steady((/** @type {number} */ opensAt) =>
  h("span", {}, ` · ${dayName(datedAt(opensAt)).replaceAll(" ", "\u00a0")}`),
);

/** @param {BoardView} view */
function puzzleName({ label, opensAt, hard, peeked, forChild, ending }) {
  const badge = peeked ? say("Saw the answer") : hard && say("Hard");
  return h(
    "p",
    { id: "puzzle-name" },
    h("b", {}, label),
    opensAt !== null && dateLine(opensAt),
    badge && h("span", { class: "badge" }, badge),
    forChild && createElement(StarTally, { key: Boolean(ending) }),
  );
}

/** @param {BoardView} view */
function score(view) {
  const { par, forChild } = view;
  const taken = counted("{count} step", "{count} steps", stepsTaken(view));
  const figure = h("span", { class: "par" }, String(par ?? "–"));
  // Translators: As in golf: the fewest steps possible.
  const best = h("b", {}, ...weave(say("Par {par}"), { par: figure }));
  return h("p", { id: "score" }, h("span", {}, taken, !forChild && " · "), !forChild && best);
}

/** @param {BoardView | null} view */
export function facts(view) {
  const arrival = { id: "arrival", max: 1, value: runtime.downloaded };
  return h(
    "div",
    { id: "facts" },
    view && puzzleName(view),
    view && score(view),
    runtime.phase === "loading" &&
      h("progress", { ...arrival, "aria-label": say("Loading hints and scores") }),
  );
}
