// The Starter level's progress: a row of stars that fills, and begins again.

import { h } from "../base/dom.js";
import { live } from "./answers.js";

/** @param {StarsView} view @returns {Child[]} */
function drawStars({ lit, row, text }) {
  const stars = h(
    "span",
    { "aria-hidden": "true" },
    h("b", {}, "★".repeat(lit)),
    "☆".repeat(row - lit),
  );
  return [lit > 0 && h("p", { class: "stars" }, stars, text)];
}

export const starRow = () => live("stars", {}, drawStars);
