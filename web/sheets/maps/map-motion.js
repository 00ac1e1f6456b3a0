// Brief motion on a map. A player who asks for reduced motion is only scrolled to the word.

import { prefersStillness } from "../../base/device.js";

const FLIGHT_MS = 320;
const WAVE_MS = 500;

/** @param {Element} element */
function middle(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** A word flies from the typed row to its place. @param {Element} row @param {Element} place */
export function land(row, place) {
  place.scrollIntoView({ block: "nearest" });
  if (prefersStillness()) return;
  const [[fromX, fromY], [toX, toY]] = [middle(row), middle(place)];
  const flight = [
    { translate: `${fromX - toX}px ${fromY - toY}px`, scale: 1.6, zIndex: 1, easing: "ease-out" },
    { translate: "0 0", scale: 1.25, offset: 0.75 },
    { scale: 1, zIndex: 1 },
  ];
  place.animate(flight, FLIGHT_MS);
}

/** @param {Element} row */
export function shake(row) {
  if (!prefersStillness())
    row.animate({ translate: ["0", "-7px", "6px", "-4px", "2px", "0"] }, 300);
}

/** A wave runs down a complete map, once its last word has landed. @param {Element[]} rows */
export function cheer(rows) {
  if (prefersStillness()) return;
  rows.forEach((row, depth) => {
    const timing = { duration: 400, delay: FLIGHT_MS + (WAVE_MS * depth) / rows.length };
    for (const cell of row.children) cell.animate({ scale: [1, 1.2, 1] }, timing);
  });
}
