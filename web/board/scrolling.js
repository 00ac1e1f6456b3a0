// Keeps the row being typed in view on a ladder that is taller than its room.

import { byId } from "../base/dom.js";

const FOLD_PX = 20;

/** The row being typed comes first, then the rung that it follows, then the other end's. */
export function keepRowInView() {
  const [climb, row, back] = ["climb", "draft", "back"].map(byId);
  const below = back.offsetTop + row.offsetHeight * 1.2 + FOLD_PX;
  const highest =
    climb.dataset.end === "start"
      ? row.offsetTop - row.offsetHeight * 1.2
      : byId("status").offsetTop;
  const isOneEnd = back.hidden || row.hidden;
  climb.scrollTop = isOneEnd ? climb.scrollHeight : Math.min(below - climb.clientHeight, highest);
  markFolds();
  // On a very short screen the page scrolls too.
  const overhang = row.getBoundingClientRect().bottom - innerHeight;
  if (overhang > 0) scrollBy(0, overhang);
}

/** Where rungs are scrolled out of sight, so that two rungs never seem to follow one another. */
export function markFolds() {
  const { scrollTop, scrollHeight, clientHeight } = byId("climb");
  byId("puzzle").toggleAttribute("data-fold-above", scrollTop > 8);
  byId("puzzle").toggleAttribute("data-fold-below", scrollHeight - clientHeight - scrollTop > 8);
}

export function followRoom() {
  const puzzle = byId("puzzle");
  // A container query would give the same height, but at a cost to every move.
  const noteRoom = () => puzzle.style.setProperty("--room", `${puzzle.clientHeight}px`);
  new ResizeObserver(() => requestAnimationFrame(noteRoom)).observe(puzzle);
  new ResizeObserver(keepRowInView).observe(byId("climb"));
}
