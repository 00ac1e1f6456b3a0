// The Starter level's progress: a star for each puzzle solved.

import { h, unseen } from "../base/dom.js";
import { live, useAnswer } from "./answers.js";

const MOST_DRAWN = 10;

/** @param {StarsView} view */
function drawStars({ count, text }) {
  const drawn = count > MOST_DRAWN ? `★ × ${count}` : "★".repeat(count);
  const stars = h("span", { "aria-hidden": "true" }, h("b", {}, drawn));
  return count > 0 && h("p", { class: "stars" }, stars, text);
}

export const starRow = () => live("stars", {}, drawStars);

/** For the line above the board. */
export function StarTally() {
  const { view } = useAnswer("stars", {}, (cause) => cause !== "move");
  if (!view?.count) return null;
  const tally = h("span", { "aria-hidden": "true" }, h("b", {}, "★"), ` ${view.count}`);
  return h("span", { class: "stars" }, tally, unseen(view.text));
}
