// Whether the player is improving, in one sentence and one picture.

import { classes, h } from "../../base/dom.js";
import { say } from "../../base/text.js";

/** Any scale below this would make one slip look like a disaster. */
const LEAST_SCALE = 3;

/** @param {TrendView} trend */
export function drawTrend({ sentence, bars, recent, caption }) {
  const scale = Math.max(LEAST_SCALE, ...bars.map(Math.ceil));
  const columns = bars.map((cost, at) =>
    h("i", {
      class: classes({ recent: at >= bars.length - recent, par: !cost }),
      style: { "--share": cost / scale },
    }),
  );
  const figures = bars.map((cost) =>
    cost.toLocaleString(SITE.locale, { maximumFractionDigits: 1 }),
  );
  const axis = h(
    "span",
    { class: "axis" },
    h("small", {}, `+${scale}`),
    h("small", {}, say("Par")),
  );
  return h(
    "figure",
    { class: "trend" },
    h("p", {}, sentence),
    bars.length > 0 && [
      h("div", { role: "img", "aria-label": figures.join("; ") }, axis, columns),
      h("figcaption", { class: "small" }, caption),
    ],
  );
}
