// A first visit's one sentence and one example. It sits on the board, so typing can start at once.

import { h, link, unseen } from "../base/dom.js";
import { cache, cached } from "../base/storage.js";
import { cited, say, weave } from "../base/text.js";
import { tileRow } from "../parts/tiles.js";

const FIRST_GAMES = 3;

/** What the player has done once, and needs telling no more. */
export const learned = {
  introduced: Boolean(cached("localStorage", "introduced")),
  "built-up": Boolean(cached("localStorage", "built-up")),
};

/** @param {keyof typeof learned} lesson */
function learn(lesson) {
  if (!learned[lesson]) cache("localStorage", lesson, true);
  learned[lesson] = true;
}

/** The keys of the first games that were begun here. @type {string[]} */
const firstGames = cached("localStorage", "first-games") ?? [];

/** @param {BoardView} view */
export const isNewcomer = ({ key }) => firstGames.length < FIRST_GAMES || firstGames.includes(key);

/** @param {BoardView} view */
export function learnFrom({ key, rungs, back, ending }) {
  if (back.length) learn("built-up");
  if (rungs.length === 1 && !back.length && !ending) return;
  learn("introduced");
  if (firstGames.length === FIRST_GAMES || firstGames.includes(key)) return;
  firstGames.push(key);
  cache("localStorage", "first-games", firstGames);
}

function example() {
  const rows = SITE.example.flatMap((rung, step) => [step > 0 && h("i", {}, "→"), tileRow(rung)]);
  const words = SITE.example.map(({ word }) => word).join(", ");
  const style = { "--example-letters": SITE.target.length };
  return [
    h("p", { class: "example", style, translate: false, "aria-hidden": "true" }, rows),
    unseen(say("For example: {words}.", { words })),
  ];
}

/** @param {BoardView} view */
export function intro({ rungs, target, forChild }) {
  if (learned.introduced) return null;
  const sentence = weave(
    say("Turn {start} into {target}, one letter at a time, using real words."),
    {
      start: h("b", {}, cited(rungs[0].word)),
      target: h("b", {}, cited(target)),
    },
  );
  return h(
    "div",
    { id: "intro" },
    h("p", {}, ...sentence, " ", !forChild && link(say("Rules"), "help", "")),
    !forChild && target === SITE.target && example(),
  );
}
