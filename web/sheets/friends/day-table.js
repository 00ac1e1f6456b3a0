// A puzzle's table. Once the player has finished, a tap on a friend sets their ladder beside it.
import { createElement } from "preact";
import { useState } from "preact/hooks";
import { button, h, list, unseen } from "../../base/dom.js";
import { counted, say } from "../../base/text.js";
import { smallLadder } from "../../parts/tiles.js";
import { nameTag } from "./names.js";

/** @param {TableRow} row @returns {Child[]} */
function cells({ place, name, score, notes, points }) {
  const worth = points !== null && counted("{count} point", "{count} points", points);
  return [
    h("span", { class: "place" }, `${place}`),
    h("span", { class: "who" }, h("b", {}, nameTag(name)), h("small", {}, notes.join(", "))),
    h("span", { class: "score" }, h("b", {}, score), h("small", {}, worth)),
  ];
}

/** @param {TableRow} row */
function column({ name, rungs }) {
  return h("div", {}, h("p", {}, nameTag(name)), rungs && smallLadder(rungs, name));
}

/** @param {{ row: TableRow, own: TableRow }} props */
function Comparable({ row, own }) {
  const [open, setOpen] = useState(row.isSender);
  /** @param {{ currentTarget: HTMLDetailsElement }} event */
  const ontoggle = ({ currentTarget }) => setOpen(currentTarget.open);
  return h(
    "details",
    { open, ontoggle },
    h("summary", { class: "row" }, cells(row), unseen(say("Compare ladders"))),
    open && h("div", { class: "versus" }, column(own), column(row)),
  );
}

/** @param {{ table: DayTableView, most?: number }} props `most` rows show before the rest are asked for. */
export function DayTable({ table: { name, rows }, most = Infinity }) {
  const [isWhole, setWhole] = useState(false);
  const own = rows.find((row) => row.own);
  const isFolded = rows.length > most + 1 && !isWhole;
  const items = rows.map((row, at) =>
    h(
      "li",
      { key: row.name, class: row.own && "own", hidden: isFolded && at >= most && !row.own },
      own && !row.own
        ? createElement(Comparable, { row, own })
        : h("div", { class: "row" }, cells(row)),
    ),
  );
  function unfold() {
    /** @type {HTMLElement | null} */
    const first = document.querySelector(".day-table > [hidden] summary");
    setWhole(true);
    requestAnimationFrame(() => first?.focus());
  }
  const label = say("The table for {puzzle}", { puzzle: name });
  return h(
    "div",
    {},
    list({ class: "day-table", "aria-label": label }, items),
    isFolded && button(say("Show all {count}", { count: rows.length }), unfold, "text-button"),
  );
}
