// The streak, the collection and the daily scores.

import { actions, h, link } from "../../base/dom.js";
import { say } from "../../base/text.js";
import { live } from "../../parts/answers.js";
import { countdown } from "../../parts/countdown.js";
import { drawCollection } from "./collection.js";
import { statistics } from "./statistics.js";

/** @param {StatsView} stats @returns {Child[]} */
function drawStats(stats) {
  return [
    statistics(stats, live("collection", {}, drawCollection)),
    h(
      "p",
      { class: "small" },
      say("Scores are of daily puzzles played before the next day ended."),
    ),
    stats.today && link(stats.today.label, stats.today.path),
    countdown(stats.today ? say("Time left today {time}") : undefined),
    actions(link(say("Archive"), "archive"), link(say("Back up"), "backup")),
  ];
}

/** @returns {Sheet} */
export function statsSheet() {
  const body = live("stats", {}, drawStats);
  return { title: say("Statistics"), body: [body] };
}
