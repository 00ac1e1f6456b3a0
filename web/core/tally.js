// Keeps the core's tally of old days, so that it need not read years of games for the statistics.
// The tally is offered only while those games, the core and the tally itself are as they were.
import { cache, cached, everyKey, read } from "../storage.js";

/** How the core asks for the days' games, and the key under which it is given the tally. */
export const EVERY_DAY = "daily:*";

/** FNV-1a. The browser's own hashes are missing over plain HTTP. @param {string} text */
function hash(text) {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x1000193);
  return sum;
}

/** The days' saved text as it is now, with the tally in place of the days that it holds. */
export function readDays() {
  const days = [...new Set(everyKey())]
    .filter((key) => /^daily:\d+$/.test(key))
    .map((key) => ({ key, day: Number(key.slice("daily:".length)), text: read(key) }));

  /** @param {KeptTally} tally */
  const sealOf = ({ until, text }) =>
    days.reduce(
      (sum, game) => (game.day < until ? sum + hash(game.key + game.text) : sum),
      hash(SITE.runtime.core.url + until + text),
    );

  const last = cached("localStorage", "tally");
  const { until, text } = last?.seal && last.seal === sealOf(last) ? last : { until: 0, text: "" };
  const later = days.filter(({ day }) => day >= until).map((game) => [game.key, game.text]);
  return {
    /** @type {Record<string, string | null>} */
    saved: Object.fromEntries([[EVERY_DAY, text], ...later]),
    /** @param {KeptTally} tally */
    keep: (tally) => cache("localStorage", "tally", { ...tally, seal: sealOf(tally) }),
  };
}
