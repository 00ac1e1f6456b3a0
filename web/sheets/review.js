// The coach: what each step cost, and the player's ladder on the map of all par ladders.
import { below } from "../address.js";
import { currentSession } from "../board/board.js";
import { ask } from "../core/ask.js";
import { button, h, list } from "../dom.js";
import { distanceChart } from "../parts/chart.js";
import { wordChip } from "../parts/definition.js";
import { live } from "../parts/loading.js";
import { routeMap } from "../parts/route-map.js";
import { currentBoard, go } from "../router.js";

/** @param {ReviewStep} step */
function stepRow({ word, kind, cost, better }) {
  return h(
    "li",
    { "data-cost": cost },
    wordChip(word),
    h("span", { class: `kind ${kind}` }, cost ? `${kind} +${cost}` : kind),
    better && h("span", { class: "better" }, "better: ", wordChip(better)),
  );
}

/** @param {string} path */
function replay(path) {
  go(below(path, "replay"));
  currentSession().load({ fresh: true });
}

/** @param {ReviewView} review @param {string} path @returns {Child[]} */
function drawReview({ start, par, summary, steps, ladders, map, finds }, path) {
  const found = finds.map((ladder) => h("li", {}, ladder.join(" → ").toUpperCase()));
  const first = h("li", {}, wordChip(start), h("span", { class: "kind" }, "start"));
  return [
    h("p", {}, h("b", {}, summary), " A step sideways costs 1, and a step away costs 2."),
    steps.length > 0 && distanceChart(par, steps),
    list({ class: "steps", "aria-label": "Your steps" }, first, ...steps.map(stepRow)),
    h(
      "section",
      {},
      h("h3", {}, ladders),
      button("Replay to find par ladders", () => replay(path)),
      h("p", { class: "small" }, "Your first score stands, and every find is kept."),
      routeMap(map, "your ladder"),
    ),
    found.length > 0 &&
      h("section", {}, h("h3", {}, "Your finds"), h("ul", { class: "finds" }, ...found)),
  ];
}

/** @returns {Sheet} */
export function reviewSheet() {
  const body = live(
    () => ask("review", { address: currentBoard() }),
    (view) => drawReview(view, currentBoard().path),
  );
  return { title: "Review", body: [body] };
}
