// A game's steps, each with what it cost and what the coach has to say of it.

import { h, list } from "../../base/dom.js";
import { counted, say } from "../../base/text.js";
import { wordChip } from "../../parts/definition.js";

/** A longer list folds after this many, so that what is beneath stays in reach. */
const STEPS_UNFOLDED = 12;
const COSTS = {
  closer: say("on track"),
  sideways: say("cost you a step"),
  away: say("cost you two steps"),
};

/** @param {string} text @param {string[]} way */
export function wayOn(text, way) {
  const words = way.map((word) => h("li", {}, wordChip(word)));
  return h("div", { class: "better" }, h("p", {}, text), list({ class: "way" }, ...words));
}

/** @param {ReviewStep} step */
function stepRow({ word, left, kind, cost, excused, praise, why, way }) {
  const star = h("span", { "aria-hidden": "true" }, "★ ");
  return h(
    "li",
    { "data-cost": cost },
    wordChip(word),
    h("span", { class: excused ? "kind" : `kind ${kind}` }, left ? COSTS[kind] : say("made it")),
    praise && h("p", { class: "praise" }, star, praise),
    why && wayOn(why, way),
  );
}

/** @param {string} word @param {"start" | "target"} end @param {ReviewStep[]} steps
 * @returns {Child[]} */
export function stepList(word, end, steps) {
  const label = end === "start" ? say("Your steps") : say("Your steps up from the target");
  const continued =
    end === "start"
      ? say("Your steps, continued")
      : say("Your steps up from the target, continued");
  // Translators: Nouns: the puzzle's first word, and its last.
  const role = end === "start" ? say("start") : say("target");
  const first = h("li", {}, wordChip(word), h("span", { class: "kind" }, role));
  const rows = steps.map(stepRow);
  const folded = rows.length > 1.5 * STEPS_UNFOLDED ? rows.splice(STEPS_UNFOLDED) : [];
  return [
    list({ class: "steps", "aria-label": label }, first, ...rows),
    folded.length > 0 &&
      h(
        "details",
        {},
        h(
          "summary",
          {},
          counted("The other {count} step", "The other {count} steps", folded.length),
        ),
        list({ class: "steps", "aria-label": continued }, ...folded),
      ),
  ];
}

/** @param {DifficultyView} difficulty */
export function difficultyBadge({ grade, level, levels }) {
  const pips = Array.from({ length: levels }, (_, at) =>
    h("i", { class: at < level ? "lit" : "" }),
  );
  const label = say("Difficulty {level} of {levels}", { level, levels });
  return h("b", {}, grade, h("span", { class: "pips", role: "img", "aria-label": label }, pips));
}
