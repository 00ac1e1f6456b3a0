// Moves made before the core is up. They are stored at once, and the core plays them when it comes.
import * as storage from "../../base/storage.js";

/** @returns {EarlyMove[]} */
function earlyMoves() {
  const { moves } = storage.peek("early");
  return Array.isArray(moves) ? moves : [];
}

/** The moves that wait on one board. The first has the saved text that they were made on.
 * @param {string} key @param {Address} address */
export function earlyRun(key, { replay }) {
  const moves = earlyMoves().filter((it) => it?.puzzle === key && it.address?.replay === replay);
  const first = moves.findLastIndex(({ base }) => base);
  return moves.slice(Math.max(first, 0));
}

/** The saved text that a board rests on. @param {string} key @param {Address} address */
export function baseOf(key, { path, replay }) {
  const keys = replay ? [key, `replay:${key}`] : [key];
  const now = Object.fromEntries(keys.map((each) => [each, storage.read(each)]));
  return { ...now, ...earlyRun(key, { path, replay })[0]?.base };
}

/** @param {BoardView} view The board before the move. @param {BoardAddress} address @param {Move} move */
export function keepEarlyMove({ key, hard }, address, { action, word = "", end = "start" }) {
  /** @type {EarlyMove} */
  const move = { action, word, end, address, puzzle: key, at: Date.now(), hard };
  if (!earlyRun(key, address).length) move.base = baseOf(key, address);
  const record = { v: SITE.saveVersion, moves: [...earlyMoves(), move] };
  storage.write([["early", JSON.stringify(record)]]);
}
