// The distance left after each step, against the straight line of a par ladder.

import { createElement as svg } from "preact";
import { say } from "../../base/text.js";

const [WIDTH, HEIGHT, LEFT, MARGIN, TOP, BOTTOM] = [320, 136, 24, 10, 20, 22];

/** @param {number} par @param {ReviewStep[]} steps */
export function distanceChart(par, steps) {
  const distances = [par, ...steps.map(({ left }) => left)];
  const [longest, farthest] = [Math.max(steps.length, par), Math.max(...distances)];
  /** @param {number} step */
  const x = (step) => LEFT + (step / longest) * (WIDTH - LEFT - MARGIN);
  /** @param {number} left */
  const y = (left) => TOP + (1 - left / farthest) * (HEIGHT - TOP - BOTTOM);
  /** @param {number} across @param {number} down @param {string} anchor @param {string} text */
  const label = (across, down, anchor, text) =>
    svg("text", { x: across, y: down, "text-anchor": anchor }, text);
  const description = say("Steps left after each move: {numbers}", {
    numbers: distances.join(", "),
  });
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": description },
    svg("path", { class: "axis", d: `M${x(0)} ${y(farthest)}V${y(0)}H${x(longest)}` }),
    svg("path", { class: "par", d: `M${x(0)} ${y(par)}L${x(par)} ${y(0)}` }),
    svg("polyline", { points: distances.map((left, step) => `${x(step)},${y(left)}`).join(" ") }),
    ...steps.map(({ left, kind, excused }, at) =>
      svg("circle", {
        class: excused ? "excused" : kind,
        cx: x(at + 1),
        cy: y(left),
        r: longest > 24 ? 2 : 4.5,
      }),
    ),
    ...[0, farthest].map((left) => label(LEFT - 8, y(left) + 4, "end", String(left))),
    // Translators: A noun: the puzzle's first word.
    label(x(0), HEIGHT - 4, "start", say("start")),
    label(x(par) + 6, HEIGHT - 4, "end", longest < 4 * par ? say("par {par}", { par }) : ""),
    label(0, MARGIN, "start", say("steps left")),
  );
}
