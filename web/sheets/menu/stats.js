// The streak, whether the player is improving, and their hats.

import { actions, h, link } from "../../base/dom.js";
import { say } from "../../base/text.js";
import { live } from "../../parts/answers.js";
import { countdown } from "../../parts/countdown.js";
import { namedFigure } from "../forms.js";
import { drawCollection } from "./collection.js";
import { drawTrend } from "./trend.js";

/** @param {StatsView} stats */
function figures({ played, solved, streak, bestStreak }) {
  return h(
    "dl",
    { class: "figures" },
    // Translators: How many daily puzzles were played.
    namedFigure(say("Played"), played, { "data-stat": "played" }),
    // Translators: How many puzzles were solved.
    namedFigure(say("Solved"), solved, { "data-stat": "solved" }),
    // Translators: Days solved in a row.
    namedFigure(say("Streak"), streak, { "data-stat": "streak" }),
    namedFigure(say("Best streak"), bestStreak, { "data-stat": "best-streak" }),
  );
}

/** @param {Offer} rescue */
function rescueNotice({ text, label, path }) {
  return h("p", { class: "notice" }, h("span", {}, text), link(label, path, "text-button"));
}

/** @param {StatsView} stats @returns {Child[]} */
function drawStats(stats) {
  const { rescue, trend, today } = stats;
  return [
    figures(stats),
    rescue && rescueNotice(rescue),
    drawTrend(trend),
    live("collection", {}, drawCollection),
    today ? link(today.label, today.path) : countdown(),
    actions(link(say("Archive"), "archive"), link(say("Back up"), "backup")),
  ];
}

/** @returns {Sheet} */
export function statsSheet() {
  const body = live("stats", {}, drawStats);
  return { title: say("Statistics"), body: [body] };
}
