// Every shortest ladder in one picture, with one ladder picked out, and the same in words.
import { byId, h, plural, svg } from "../dom.js";
import { wordChip } from "./definition.js";
import { layOut, WORD_HEIGHT } from "./map-layout.js";

const SHEET_PADDING = 40;

/** @typedef {{ x: number, y: number }} Place */

/** @param {Place} from @param {Place} to @param {boolean} sameRow */
function curve(from, to, sameRow) {
  if (sameRow) {
    const rise = Math.min(from.y, to.y) - WORD_HEIGHT * 1.1;
    return `M${from.x} ${from.y}C${from.x} ${rise} ${to.x} ${rise} ${to.x} ${to.y}`;
  }
  const edge = (Math.sign(to.y - from.y) * WORD_HEIGHT) / 2;
  const middle = (from.y + to.y) / 2;
  return `M${from.x} ${from.y + edge}C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${to.y - edge}`;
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
  const room = byId("sheet-body").clientWidth - SHEET_PADDING;
  const { places, wordWidth, width, height } = layOut(map, [...links, ...trail], room);

  /** @param {string} style @param {[number, number][]} steps */
  function lines(style, steps) {
    const curves = steps.map(([from, to]) =>
      curve(places[from], places[to], words[from].left === words[to].left),
    );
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
  requestAnimationFrame(() => frame.scrollTo((width - room) / 2, 0));

  const strayed = words.some(({ onMap }) => !onMap);
  const caption = [
    `The thick line is ${trailName}.`,
    strayed && " Dashed words are on no par ladder.",
    width > room && " Scroll sideways for more.",
  ];
  return h("div", { class: "stack" }, frame, h("p", { class: "small" }, ...caption), inWords(map));
}
