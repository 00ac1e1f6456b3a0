// Parts an address into its game and its sheet. Which puzzle a game's path means is the core's say.

import { today } from "../base/clock.js";

/**
 * A game, a game with one of its own sheets, or a sheet that names no game.
 * @typedef {{ game: BoardAddress | null, sheet: string | null, words: string[] }} Route
 */

const GAME_SHEETS = ["result", "review", "table", "answer", "map"];
/** Ways to play whose first word, alone, is a sheet for choosing the puzzle. */
const CHOOSERS = ["challenge", "doublets", "unlimited"];
/** Where a puzzle's start stands, in an address that spells it out. */
const START_AT = new Map(Object.entries({ challenge: 1, doublets: 1, unlimited: 2 }));

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** @param {string[]} words */
function namesGame([first, second = ""]) {
  if (first === "archive") return /^\d+$/.test(second);
  if (CHOOSERS.includes(first)) return second !== "";
  return [...GAME_SHEETS, "replay", ...SITE.modes].includes(first);
}

/** MAP and TABLE are words too. @param {string[]} words */
function endsInPuzzleWord(words) {
  const [start, target, ...rest] = words.slice(START_AT.get(words[0]) ?? words.length);
  if (target === undefined) return words[0] === "challenge";
  return !rest.length && target.length === start.length;
}

/** @param {string} fragment @returns {Route} */
export function routeOf(fragment) {
  // A messenger may take the punctuation after a link to be part of it, or stick a query on.
  const path = decoded(fragment).replace(/^#?\/?|[?&#].*/gs, "");
  const words = (path.match(/^.*[\p{L}\p{M}\p{N}]/su)?.[0] ?? "").split("/");
  if (!namesGame(words)) return { game: null, sheet: words[0], words: words.slice(1) };
  /** @param {string[]} endings */
  const take = (endings) =>
    (endings.includes(words.at(-1) ?? "") && !endsInPuzzleWord(words) && words.pop()) || null;
  const sheet = take(GAME_SHEETS);
  const replay = Boolean(take(["replay"]));
  return { game: { path: words.join("/"), replay }, sheet, words: [] };
}

/** @param {string} path @param {string | null} part */
export function below(path, part) {
  return [path, part].filter(Boolean).join("/");
}

/** @param {Address} address */
export function boardPath({ path, replay }) {
  return replay ? below(path, "replay") : path;
}

/** The bare address is today's puzzle by the clock. This one stays that puzzle tomorrow.
 * @param {BoardAddress} address @returns {BoardAddress} */
export function lasting({ path, replay }) {
  return { path: path || `archive/${today()}`, replay };
}

/** The friend's result that a game's path carries, if any. @param {string} path */
export function codeIn(path) {
  return path.match(/^(?:day|challenge\/[^/]+)\/[^/]+\/([^/]+)/)?.[1];
}
