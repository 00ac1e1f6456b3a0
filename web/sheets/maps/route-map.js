// Shortest ladders in one picture, with one of them picked out. It takes the width that it is given.

import { classes, h } from "../../base/dom.js";
import { counted, figure, say } from "../../base/text.js";
import { wordChip } from "../../parts/definition.js";
import { inWords } from "./map-in-words.js";
import { layOut } from "./map-layout.js";

/** @typedef {[from: number, to: number]} Step */

/** Later kinds are drawn over earlier ones. */
const LINES = ["faint", "known", "trail", "picked"];

/** @param {MapView} map @param {Step} step @param {number} [picked] */
function kindOf({ words, trail }, [from, to], picked) {
  if (picked === from || picked === to) return "picked";
  if (trail.some((step) => step[0] === from && step[1] === to)) return "trail";
  return words[from].word && words[to].word ? "known" : "faint";
}

/**
 * @param {MapView} map
 * @param {(number: number, style: string) => Child} chip Draws a word, by its number.
 * @param {number} [picked] The word whose lines stand out.
 */
export function mapPicture(map, chip, picked) {
  const { words, trail, drawn } = map;
  const { rows, column, across } = layOut(map);
  const onTrail = new Set([0, words.length - 1, ...trail.flat()]);

  /** @param {number} number */
  function cell(number) {
    const { word, standing } = words[number];
    const style = classes({
      word: 1,
      blank: !word,
      bonus: standing === "bonus blank",
      found: standing === "found",
      "on-trail": onTrail.has(number),
      picked: number === picked,
    });
    return h("span", { key: number }, chip(number, style));
  }

  /** @param {number[]} row */
  function linesBelow(row) {
    const steps = row.flatMap((from) =>
      words[from].next.map((to) => /** @type {Step} */ ([from, to])),
    );
    const paths = LINES.map((kind) => {
      const curves = steps
        .filter((step) => kindOf(map, step, picked) === kind)
        .map((step) => step.map(across))
        .map(([from, to]) => `M${from} 0C${from} 4 ${to} 6 ${to} 10`);
      return h("path", { class: kind, d: curves.join("") });
    });
    const stretched = { viewBox: "0 0 100 10", preserveAspectRatio: "none" };
    return steps.length > 0 && h("svg", { ...stretched, "aria-hidden": "true" }, paths);
  }

  const label = counted("Map of {count} shortest ladder", "Map of {count} shortest ladders", drawn);
  const style = { "--rows": rows.length, "--column": column, "--letters": words[0].word.length };
  return h(
    "div",
    { class: "map", role: "group", "aria-label": label, style },
    ...rows.flatMap((row) => [h("div", {}, row.map(cell)), linesBelow(row)]),
  );
}

/** What the map leaves out, if anything. @param {MapView} map */
export function leftOut({ drawn, count }) {
  if (drawn === count) return "";
  if (!drawn) return say("Every shortest ladder needs an impolite word, so there is no map.");
  return counted(
    "The map has {drawn} of {count} shortest ladder.",
    "The map has {drawn} of the {count} shortest ladders.",
    count,
    { drawn: figure(drawn) },
  );
}

/** A map with no blanks. @param {{ map: MapView, trailNote: string }} props */
export function RouteMap({ map, trailNote }) {
  if (!map.drawn) return h("p", { class: "small" }, leftOut(map));
  return h(
    "div",
    { class: "stack" },
    mapPicture(map, (number, style) => wordChip(map.words[number].word, { class: style })),
    h("p", { class: "small" }, `${trailNote} ${leftOut(map)}`),
    inWords(map),
  );
}
