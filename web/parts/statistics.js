// The four figures and the histogram of steps over par.
import { button, h, link, list, plural, unseen } from "../dom.js";
import { closeSheets } from "../router.js";

/** @param {Rescue} rescue */
function rescueNotice({ text, path }) {
  const [label, style] = ["Play it", "text-button"];
  const action = path === null ? button(label, closeSheets, style) : link(label, path, style);
  return h("p", { class: "notice" }, h("span", {}, text), action);
}

/** @param {StatsView} stats @param {number | null} ownBar The bar of the game just played. */
export function statistics(
  { played, solved, streak, bestStreak, histogram, rescue },
  ownBar = null,
) {
  const figures = { Played: played, Solved: solved, Streak: streak, "Best streak": bestStreak };
  const bars = histogram.map((count, over) => {
    const name = over === 0 ? "Par" : over < histogram.length - 1 ? `+${over}` : `+${over} up`;
    const bar = h(
      "span",
      { class: count ? "bar" : "bar empty", "aria-hidden": "true" },
      `${count}`,
    );
    bar.style.setProperty("--share", String(count / Math.max(...histogram, 1)));
    const more = over === histogram.length - 1 ? " or more" : "";
    return h(
      "li",
      { class: over === ownBar && "own" },
      h("span", { "aria-hidden": "true" }, name),
      bar,
      unseen(`${over ? `${over}${more} over par` : "Par"}: ${plural(count, "game")}`),
    );
  });
  return h(
    "div",
    { class: "stack" },
    h(
      "dl",
      { class: "figures" },
      ...Object.entries(figures).map(([name, figure]) =>
        h(
          "div",
          {},
          h("dt", {}, name),
          h("dd", { "data-stat": name.toLowerCase().replace(" ", "-") }, String(figure)),
        ),
      ),
    ),
    rescue && rescueNotice(rescue),
    list({ class: "histogram", "aria-label": "Steps over par" }, ...bars),
  );
}
