// Every shortest ladder in one picture, with one ladder picked out, and the same in words.
import { byId, h, plural, svg } from "../dom.js";
import { wordChip } from "./definition.js";
import { layOut, WORD_HEIGHT } from "./map-layout.js";

/** @typedef {import("./map-layout.js").Place} Place */

/** Straight within a row, so that it never passes behind another word, and curved between rows.
 * @param {Place} one @param {Place} other */
function curve(one, other) {
  const [from, to] = one.top <= other.top ? [one, other] : [other, one];
  const sameRow = from.top === to.top;
  const leave = sameRow ? from.top : from.bottom;
  const bend = sameRow ? from.top - WORD_HEIGHT / 2 : (from.bottom + to.top) / 2;
  return `M${from.x} ${from.y}V${leave}C${from.x} ${bend} ${to.x} ${bend} ${to.x} ${to.top}V${to.y}`;
}

/** @param {MapView} map */
function inWords({ words }) {
  const lines = words
    .filter(({ next }) => next.length)
    .map(({ word, left, next }) => {
      const choices = next.map((number) => words[number].word.toUpperCase()).join(" or ");
      return h("li", {}, `From ${word.toUpperCase()} (${left} to go), play ${choices}.`);
    });
  return h("details", {}, h("summary", {}, "The map in words"), h("ul", {}, ...lines));
}

/** @param {MapView} map @param {string} trailName */
export function routeMap(map, trailName) {
  const { words, trail, count } = map;
  const links = words.flatMap(({ next }, from) =>
    next.map((to) => /** @type {[number, number]} */ ([from, to])),
  );
  const room = byId("sheet-body").clientWidth;
  const { places, wordWidth, width, height } = layOut(map, [...links, ...trail], room);

  /** @param {string} style @param {[number, number][]} steps */
  function lines(style, steps) {
    const curves = steps.map(([from, to]) => curve(places[from], places[to]));
    return svg("path", { class: style, d: curves.join("") });
  }

  const onTrail = new Set(trail.flat());
  const chips = words.map(({ word, onMap }, number) => {
    const chip = wordChip(word);
    const { x, y } = places[number];
    chip.classList.toggle("on-trail", onTrail.has(number));
    chip.classList.toggle("off-map", !onMap);
    Object.assign(chip.style, { left: `${x}px`, top: `${y}px`, width: `${wordWidth}px` });
    return chip;
  });
  const paths = [lines("routes", links), lines("trail", trail)];
  const picture = h(
    "div",
    {},
    svg("svg", { width, height, "aria-hidden": "true" }, ...paths),
    ...chips,
  );
  picture.style.width = `${width}px`;
  const label = `Map of ${plural(count, "shortest ladder")}`;
  const frame = h(
    "div",
    { class: "map", role: "group", tabindex: 0, "aria-label": label },
    picture,
  );
  const across = [...onTrail, 0].map((number) => places[number].x);
  const middle = (Math.min(...across) + Math.max(...across)) / 2;
  requestAnimationFrame(() => frame.scrollTo(middle - room / 2, 0));

  const strayed = words.some(({ onMap }) => !onMap);
  const caption = [
    `The thick line is ${trailName}.`,
    strayed && " Dashed words are on no par ladder.",
    words.some(({ word }) => word.includes("*")) && " Starred words are real, but impolite.",
    width > room && " Scroll sideways for more.",
  ];
  return h("div", { class: "stack" }, frame, h("p", { class: "small" }, ...caption), inWords(map));
}
