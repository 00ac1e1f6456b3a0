// Every shortest ladder in one picture, with one ladder picked out, and the same in words.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { byId, classes, h } from "../../base/dom.js";
import { cited, counted, say } from "../../base/text.js";
import { wordChip } from "../../parts/definition.js";
import { layOut, WORD_HEIGHT } from "./map-layout.js";

/** @typedef {import("./map-layout.js").Place} Place */

/** Straight within a row, so that it never passes behind another word, and curved between rows.
 * @param {Place} one @param {Place} other */
function curve(one, other) {
  const [from, to] = one.top <= other.top ? [one, other] : [other, one];
  const sameRow = from.top === to.top;
  const leave = sameRow ? from.top : from.bottom;
  // A longer arch is a higher one, so that two in one row stay apart.
  const arch = Math.min(10 + Math.abs(from.x - to.x) / 16, 0.8 * WORD_HEIGHT);
  const bend = sameRow ? from.top - arch : (from.bottom + to.top) / 2;
  return `M${from.x} ${from.y}V${leave}C${from.x} ${bend} ${to.x} ${bend} ${to.x} ${to.top}V${to.y}`;
}

/** @param {MapWord[]} words */
function named(words) {
  const known = words.filter(({ word }) => word);
  const blanks = words.length - known.length;
  const names = known.map(({ word }) => cited(word));
  // Translators: A word of the map that is still to be found.
  if (blanks) names.push(counted("{count} blank", "{count} blanks", blanks));
  return names.reduce((words, word) => say("{words} or {word}", { words, word }));
}

/** @param {MapView} map */
function inWords({ words }) {
  const lines = [...new Set(words.map(({ left }) => left))].flatMap((left) => {
    const row = words.filter((word) => word.left === left && word.next.length);
    const blanks = row.filter(({ word }) => !word);
    const rare = blanks.filter(({ standing }) => standing === "rare blank").length;
    const known = row.filter(({ word }) => word);
    const unknown = blanks.length > 0 && { left, rare, blanks: named(blanks) };
    return [
      ...known.map(({ word, next, standing }) => {
        const slots = { word: cited(word), left, words: named(next.map((to) => words[to])) };
        if (standing === "found")
          return say("From {word} ({left} to go, found), play {words}.", slots);
        if (standing === "shown")
          return say("From {word} ({left} to go, shown), play {words}.", slots);
        return say("From {word} ({left} to go), play {words}.", slots);
      }),
      unknown &&
        (rare
          ? say("With {left} to go: {blanks} ({rare} rare).", unknown)
          : say("With {left} to go: {blanks}.", unknown)),
    ];
  });
  const items = lines.map((line) => line && h("li", {}, line));
  return h("details", {}, h("summary", {}, say("The map in words")), h("ul", {}, ...items));
}

/** @param {MapWord} blank @param {object} style @param {() => void} onclick */
function blankChip({ standing, left }, style, onclick) {
  const label =
    standing === "blank"
      ? say("Fill in a blank, {left} to go", { left })
      : say("Fill in a rare blank, {left} to go", { left });
  const attributes = { type: "button", class: "word blank", style, "aria-label": label, onclick };
  return h("button", attributes, standing === "blank" ? "?" : "??");
}

/** @param {MapWord} mapWord @param {object} style @param {boolean} onTrail */
function chipFor({ word, onMap, standing }, style, onTrail) {
  const marks = { found: standing === "found", "on-trail": onTrail, "off-map": !onMap };
  return wordChip(word, { key: word, class: classes({ word: 1, ...marks }), style });
}

/** @param {MapView} map @param {string} trailNote */
function key({ words, trail }, trailNote) {
  const onTrail = new Set(trail.flat());
  /** @param {MapWord["standing"]} wanted */
  const has = (wanted) => words.some(({ standing }, at) => standing === wanted && !onTrail.has(at));
  return [
    trail.length > 0 && trailNote,
    words.some(({ onMap }) => !onMap) && say("Dashed words are on no par ladder."),
    has("found") && say("Gold words are your finds."),
    has("shown") && say("Plain words were shown to you."),
    has("rare blank") && say("Each ?? is a rare word."),
    words.some(({ word }) => word.includes("*")) && say("Starred words are real, but impolite."),
  ].map((sentence) => sentence && `${sentence} `);
}

/** The sheet's width, which changes with a rotation. */
function useRoom() {
  const sheet = byId("sheet-body");
  const [room, setRoom] = useState(sheet.clientWidth);
  useLayoutEffect(() => {
    // Fitting changes the sheet's height, which an observer must not do in its own turn.
    const observer = new ResizeObserver(() =>
      requestAnimationFrame(() => setRoom(sheet.clientWidth)),
    );
    observer.observe(sheet);
    return () => observer.disconnect();
  }, []);
  return room;
}

/** @param {{ map: MapView, trailNote: string, onBlank?: (number: number) => void }} props */
export function RouteMap({ map, trailNote, onBlank }) {
  const { words, trail, count } = map;
  const links = words.flatMap(({ next }, from) =>
    next.map((to) => /** @type {[number, number]} */ ([from, to])),
  );
  const room = useRoom();
  const { places, wordWidth, width, height } = layOut(map, [...links, ...trail], room);
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => void ref.current?.scrollTo((width - room) / 2, 0), [width, room]);

  const known = links.filter((link) => link.every((number) => words[number].word));
  const unknown = links.filter((link) => link.some((number) => !words[number].word));
  const paths = Object.entries({ "routes faint": unknown, routes: known, trail }).map(
    ([style, steps]) =>
      h("path", {
        class: style,
        d: steps.map(([from, to]) => curve(places[from], places[to])).join(""),
      }),
  );
  const onTrail = new Set(trail.flat());
  const chips = words.map((word, number) => {
    const { x, y } = places[number];
    const style = { left: `${x}px`, top: `${y}px`, width: `${wordWidth}px` };
    return word.word
      ? chipFor(word, style, onTrail.has(number))
      : blankChip(word, style, () => onBlank?.(number));
  });
  const label = counted("Map of {count} shortest ladder", "Map of {count} shortest ladders", count);
  const picture = h(
    "div",
    { style: { width: `${width}px` } },
    h("svg", { width, height, "aria-hidden": "true" }, paths),
    chips,
  );
  return h(
    "div",
    { class: "stack" },
    h("div", { ref, class: "map", role: "group", tabindex: 0, "aria-label": label }, picture),
    h(
      "p",
      { class: "small" },
      ...key(map, trailNote),
      width > room && say("Scroll sideways for more."),
    ),
    inWords(map),
  );
}
