// A move before the core is up: a rung is added or taken back. The core has the last word.
import { cited, say } from "../../base/text.js";
import { asListed, differences, isListed } from "./word-list.js";

/** @param {string} word @param {string | null} before @param {string} target @returns {Rung} */
export function rungOf(word, before, target) {
  const matches = word.split("").flatMap((letter, at) => (letter === target[at] ? [at] : []));
  return { word, changed: before ? differences(before, word)[0] : null, matches };
}

/** The word last played at an end, or the puzzle's own. @param {BoardView} view @param {End} end */
export function tipOf({ rungs, back, target }, end) {
  return (end === "start" ? rungs : back).at(-1)?.word ?? target;
}

/** @param {BoardView} view @param {End} end */
export const stepsAt = ({ rungs, back }, end) => (end === "start" ? rungs.length - 1 : back.length);

/** What comes of it is for the core to say. @param {BoardView} view */
export function endsMeet(view) {
  const apart = differences(tipOf(view, "start"), tipOf(view, "target")).length;
  return tipOf(view, "start") === view.target || (view.back.length > 0 && apart < 2);
}

/** The core's own words for a refusal, if there is one.
 * @param {BoardView} view @param {string} word @param {End} end */
function whyNot(view, word, end) {
  const [{ refusals }, last] = [SITE, tipOf(view, end)];
  const changed = differences(last, word).length;
  const reason =
    (word.length !== last.length && refusals.length) ||
    (word === last && refusals.same) ||
    (SITE.heldOut.includes(word) && refusals.held_out) ||
    (!isListed(word) && refusals.unlisted) ||
    (changed > 1 && refusals.far) ||
    (end === "target" && word === view.target && refusals.end);
  const slots = { word: cited(word), last: cited(last), length: last.length, changed };
  return reason && say(reason, slots);
}

/** The board after a move, or the reason for refusing it.
 * @param {BoardView} view @param {Move} move @returns {BoardView | string} */
export function nextView(view, { action, word: typed = "", end = "start" }) {
  const side = end === "start" ? "rungs" : "back";
  const moved = {
    ...view,
    begun: true,
    hints: { start: null, target: null },
    notes: [],
    offer: null,
  };
  if (action === "undo") {
    if (view.hard) return SITE.refusals.hard_undo;
    return stepsAt(view, end)
      ? { ...moved, [side]: view[side].slice(0, -1) }
      : SITE.refusals.no_undo;
  }
  const word = asListed(typed);
  return (
    whyNot(view, word, end) || {
      ...moved,
      [side]: [...view[side], rungOf(word, tipOf(view, end), view.target)],
    }
  );
}
