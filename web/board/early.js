// Moves made before the core is up. They are stored at once, and the core plays them when it comes.
import * as storage from "../storage.js";

/** @returns {EarlyMove[]} */
export function earlyMoves() {
  const { moves } = storage.peek("early");
  return Array.isArray(moves) ? moves : [];
}

/** @param {BoardView} view The board before the move. @param {BoardAddress} address @param {Move} move */
export function keepEarlyMove({ key, hard }, address, { action, word = "", end = "start" }) {
  /** @type {EarlyMove} */
  const move = { action, word, end, address, puzzle: key, at: Date.now(), hard };
  const record = { v: SITE.saveVersion, moves: [...earlyMoves(), move] };
  storage.write([["early", JSON.stringify(record)]]);
}
