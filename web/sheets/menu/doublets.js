// Lewis Carroll's Doublets, with the player's progress.

import { h, link } from "../../base/dom.js";
import { cited, say } from "../../base/text.js";
import { live } from "../../parts/answers.js";
import { menuItem } from "../forms.js";

/** @param {DoubletsView} view @returns {Child[]} */
function drawDoublets({ doublets, solved, next }) {
  const items = doublets.map(({ prompt, path, standing, solved }, at) =>
    menuItem(path, `${at + 1}. ${prompt}`, standing, solved ? "menu-item done" : "menu-item"),
  );
  const count = doublets.length;
  const progress =
    solved === count
      ? say("All {all} solved!", { all: count })
      : say("{solved} of {all} solved", { solved, all: count });
  return [
    h("p", {}, say("Lewis Carroll invented word ladders, and published them as Doublets in 1879.")),
    h(
      "p",
      { class: "tally" },
      h("progress", { max: count, value: solved, "aria-label": say("Solved") }),
      progress,
    ),
    next && link(say("Play the next"), next, "button primary"),
    h("nav", { class: "menu", "aria-label": say("Doublets") }, ...items),
    h(
      "p",
      { class: "small" },
      say(
        "Pars are for this game's word list, so most match or beat his. His {start} to {target} is a step shorter, by way of {word}, which is banned here.",
        { start: cited("wet"), target: cited("dry"), word: cited("dey") },
      ),
    ),
  ];
}

/** @returns {Sheet} */
export function doubletsSheet() {
  // Translators: Lewis Carroll's name for word ladders. Only a game in English words has them.
  return { title: say("Doublets"), body: [live("doublets", {}, drawDoublets)] };
}
