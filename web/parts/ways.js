// Everyone's routes on one map. A few at a time are picked out, each by a pattern of its own.
import { byId, fill, h, list, svg, unseen } from "../dom.js";
import { note, noted } from "../router.js";
import { wordChip } from "./definition.js";
import { layOut, WORD_HEIGHT } from "./map-layout.js";
import { nameTag } from "./names.js";

/** @typedef {import("./map-layout.js").Place} Place */

const PENS = [
  { stroke: "var(--mark)", "stroke-dasharray": "none" },
  { stroke: "var(--ink)", "stroke-dasharray": "7 6" },
  { stroke: "var(--good)", "stroke-dasharray": "0 6" },
  { stroke: "var(--bad)", "stroke-dasharray": "10 6 0 6" },
];
const LANE = 7;

/** @param {Way} way @returns {[number, number][]} */
const stepsOf = ({ words }) => words.slice(1).map((word, at) => [words[at], word]);

/** Straight within a row and curved between rows, `shift` to one side of the words' middles.
 * @param {Place} one @param {Place} other @param {number} shift */
function lane(one, other, shift) {
  const [from, to] = one.top <= other.top ? [one, other] : [other, one];
  const [start, end] = [from.x + shift, to.x + shift];
  const isLevel = from.top === to.top;
  const leave = isLevel ? from.top : from.bottom;
  const lift = shift * Math.sign(from.x - to.x) * (isLevel ? -1 : 1);
  const bend = (isLevel ? from.top - WORD_HEIGHT * 0.7 : (from.bottom + to.top) / 2) + lift;
  return `M${start} ${from.y}V${leave}C${start} ${bend} ${end} ${bend} ${end} ${to.top}V${to.y}`;
}

/** @param {string} d @param {number} pen -1 for a route that is not picked out. */
function stroke(d, pen) {
  return svg("path", pen < 0 ? { d, class: "routes" } : { d, "stroke-width": 3, ...PENS[pen] });
}

/** @param {MapView} map @param {Way[]} ways */
export function waysMap(map, ways) {
  const room = byId("sheet-body").clientWidth;
  const { places, wordWidth, width, height } = layOut(map, ways.flatMap(stepsOf), room);
  const keys = ways.map(({ words }) => words.map((word) => map.words[word].word).join());
  const before = /** @type {string[]} */ (noted("ways") ?? keys.slice(0, PENS.length));
  /** The route that each pen draws. */
  const picked = PENS.map((_, pen) => keys.indexOf(before[pen]));

  const everyone = ways.flatMap(({ names }) => names).length;
  const chips = map.words.map(({ word }, number) => {
    const through = ways.flatMap(({ words, names }) => (words.includes(number) ? names : []));
    const chip = wordChip(word);
    const { x, y } = places[number];
    chip.classList.toggle("on-trail", through.length === everyone);
    if (through.length > 1 && through.length < everyone) chip.dataset.count = `${through.length}`;
    Object.assign(chip.style, { left: `${x}px`, top: `${y}px`, width: `${wordWidth}px` });
    return chip;
  });
  const lines = svg("svg", { width, height, "aria-hidden": "true" });
  const picture = h("div", {}, lines, ...chips);
  picture.style.width = `${width}px`;
  const label = "Map of everyone's routes";
  const frame = h(
    "div",
    { class: "map", role: "group", tabindex: 0, "aria-label": label },
    picture,
  );
  requestAnimationFrame(() => frame.scrollTo((width - room) / 2, 0));

  const samples = ways.map(() => svg("svg", { width: 36, height: 8, "aria-hidden": "true" }));
  const toggles = ways.map(({ names, parting }, way) => {
    const who = names.flatMap((name, at) => [at > 0 && ", ", nameTag(name)]);
    const words = h("span", {}, ...who, parting && h("small", {}, parting));
    const spelled = unseen(` Route: ${keys[way].replaceAll(",", ", ")}.`);
    return h(
      "button",
      { type: "button", onclick: () => toggle(way) },
      samples[way],
      words,
      spelled,
    );
  });

  /** With every pen in use, the last changes hands. @param {number} way */
  function toggle(way) {
    if (picked.includes(way)) picked[picked.indexOf(way)] = -1;
    else picked.splice(picked.indexOf(-1), 1, way);
    note(
      "ways",
      picked.map((each) => keys[each] ?? ""),
    );
    draw();
    if (picked.includes(way)) frame.scrollIntoView({ block: "nearest" });
  }

  function draw() {
    const inUse = picked.filter((way) => way >= 0);
    const paths = ways.map((route, way) => {
      const pen = picked.indexOf(way);
      const shift = pen < 0 ? 0 : (inUse.indexOf(way) - (inUse.length - 1) / 2) * LANE;
      fill(samples[way], stroke("M2 4H34", pen));
      toggles[way].setAttribute("aria-pressed", String(pen >= 0));
      const steps = stepsOf(route).map(([from, to]) => lane(places[from], places[to], shift));
      return stroke(steps.join(""), pen);
    });
    fill(
      lines,
      ...paths.filter((_, way) => !inUse.includes(way)),
      ...inUse.map((way) => paths[way]),
    );
  }

  draw();
  const caption = [
    "Everyone played the filled words.",
    chips.some((chip) => chip.dataset.count) && " A number says how many played a word.",
    ways.length > PENS.length && ` Tap a route to pick it out, ${PENS.length} at a time.`,
    width > room && " Scroll sideways for more.",
  ];
  return h(
    "div",
    { class: "stack ways" },
    frame,
    h("p", { class: "small" }, ...caption),
    list({ "aria-label": "Routes" }, ...toggles.map((each) => h("li", {}, each))),
  );
}
