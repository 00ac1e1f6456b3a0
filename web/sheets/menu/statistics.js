// The figures, the histogram of steps over par, and recent weeks.

import { h, link, list, unseen } from "../../base/dom.js";
import { counted, say } from "../../base/text.js";
import { namedFigure } from "../forms.js";
import { recentWeeks } from "./weeks.js";

/** @param {Offer} rescue */
function rescueNotice({ text, label, path }) {
  return h("p", { class: "notice" }, h("span", {}, text), link(label, path, "text-button"));
}

/** @param {Record<string, [string, string | number]>} figures Each one's name and value, by its id.
 * @param {string} attribute Holds that id. */
function figureRow(figures, attribute) {
  const items = Object.entries(figures).map(([id, [name, value]]) =>
    namedFigure(name, value, { [attribute]: id }),
  );
  return h("dl", { class: "figures" }, ...items);
}

/** As shown, and as spoken. @param {number} over @param {boolean} isLast */
function barNames(over, isLast) {
  if (!over) return [say("Par"), say("Par")];
  // Translators: A short label: this many steps over par, or more.
  if (isLast) return [say("{over}+ over", { over }), say("{over} or more over par", { over })];
  // Translators: A short label: this many steps over par.
  return [say("{over} over", { over }), say("{over} over par", { over })];
}

/** @param {StatsView} stats @param {Child} collection It comes straight after the streak. */
export function statistics(
  { played, solved, streak, bestStreak, averageOver, unaidedPars, histogram, weeks, rescue },
  collection,
) {
  const decimals = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  const average = averageOver?.toLocaleString(SITE.locale, decimals) ?? "–";
  const bars = histogram.map((count, over) => {
    const [name, spoken] = barNames(over, over === histogram.length - 1);
    const games = counted("{count} game", "{count} games", count);
    const style = { "--share": count / Math.max(...histogram, 1) };
    const bar = h(
      "span",
      { class: count ? "bar" : "bar empty", style, "aria-hidden": "true" },
      `${count}`,
    );
    return h(
      "li",
      {},
      h("span", { "aria-hidden": "true" }, name),
      bar,
      unseen(say("{label}: {value}", { label: spoken, value: games })),
    );
  });
  return h(
    "div",
    { class: "stack" },
    figureRow(
      {
        // Translators: How many daily puzzles were played.
        played: [say("Played"), played],
        // Translators: How many puzzles were solved.
        solved: [say("Solved"), solved],
        // Translators: Days solved in a row.
        streak: [say("Streak"), streak],
        "best-streak": [say("Best streak"), bestStreak],
      },
      "data-stat",
    ),
    rescue && rescueNotice(rescue),
    collection,
    h("h3", {}, say("Daily scores")),
    figureRow(
      {
        "average-over-par": [say("Average over par"), average],
        crowns: [say("Crowns"), unaidedPars],
      },
      "data-score",
    ),
    list({ class: "histogram", "aria-label": say("Steps over par") }, ...bars),
    played > 0 && recentWeeks(weeks),
  );
}
