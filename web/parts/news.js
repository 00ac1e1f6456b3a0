// What a puzzle has newly earned. The core says each thing once, so it is kept while on screen.

import { useLayoutEffect, useState } from "preact/hooks";
import { link } from "../base/dom.js";
import { ask } from "../core/ask.js";

/** @typedef {Operations["news"]["args"]} Args */

/** @param {Args} [onOpening] For a screen whose opening is itself the occasion to ask.
 * @returns {[NewsView, (args: Args) => void]} */
export function useNews(onOpening) {
  const [news, setNews] = useState(/** @type {NewsView} */ ({ lines: [], nudge: null }));
  /** @param {Args} args */
  function askForNews(args) {
    ask("news", args).then(
      ({ lines, nudge }) => setNews((told) => ({ lines: [...told.lines, ...lines], nudge })),
      () => {}, // What is not told now is told the next time.
    );
  }
  useLayoutEffect(() => onOpening && askForNews(onOpening), []);
  return [news, askForNews];
}

/** @param {string[]} lines */
export const newsLink = (lines) => lines.length > 0 && link(lines.join(" · "), "stats", "news");

/** @param {{ address: Address }} props */
export const NewsLink = ({ address }) => newsLink(useNews({ address })[0].lines);
