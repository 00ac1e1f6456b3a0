// The coach's review of a finished game.

import { h, link } from "../../base/dom.js";
import { say } from "../../base/text.js";
import { below } from "../../navigation/address.js";
import { currentScreen } from "../../navigation/router.js";
import { live } from "../../parts/answers.js";
import { unlessSpoiler } from "../spoiler.js";
import { difficultyBadge, stepList, wayOn } from "./coach.js";
import { drawLesson } from "./lesson.js";

/** @param {ReviewView} review */
function drawReview(review) {
  const { start, target, par, summary, difficulty, steps, back, rest, answer } = review;
  return [
    h("h3", {}, summary),
    answer && wayOn(say("Here is a way in {par}:", { par }), answer),
    ...(steps.length > 0 ? stepList(start, "start", steps) : []),
    ...(back.length > 0 ? stepList(target, "target", back) : []),
    rest && wayOn(rest.text, rest.way),
    h("p", {}, difficultyBadge(difficulty), h("small", {}, difficulty.reasons)),
    link(say("Map"), below(currentScreen().board.path, "map")),
  ];
}

/** @returns {Sheet} */
export function reviewSheet() {
  const address = currentScreen().board;
  // The lesson gives nothing away, so it comes with no question.
  const body = live("lesson", { address }, (lesson) => [
    drawLesson(lesson),
    unlessSpoiler("review", { address }, drawReview, say("Show every step")),
  ]);
  return { title: say("Coach"), body: [body] };
}
