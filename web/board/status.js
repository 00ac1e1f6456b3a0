// The line of news on the board: a refusal, a wait for the core, a hint, or another day's puzzle.

import { actions, button, h, link } from "../base/dom.js";
import { say } from "../base/text.js";
import { runtime } from "../core/runtime.js";
import { DownloadError } from "../core/tables.js";
import { lasting } from "../navigation/address.js";
import { runtimeStatus } from "../parts/answers.js";

/** @typedef {import("./session.js").Session} Session */

/** What the player is waiting for, that only the core can do. @param {Session} session */
export function awaited({ wish, awaitsResult }) {
  if (awaitsResult) return say("The ends meet! The result waits until the game has loaded.");
  if (wish === "give_up") return say("Giving up waits until the game has loaded.");
  if (!wish) return null;
  return runtime.phase === "failed"
    ? say("Hints need the rest of the game.")
    : say("Your hint is on its way.");
}

/** @param {Session} session @param {Error} error */
function noGame(session, error) {
  // Translators: A button, after a download has failed.
  const retry = error instanceof DownloadError && button(say("Retry"), () => session.load());
  const isTodays = session.address.path === lasting({ path: "", replay: false }).path;
  const elsewhere =
    isTodays && !session.address.replay
      ? link(say("Menu"), "menu")
      : link(say("Today's puzzle"), "");
  return [h("p", {}, error.message), actions(elsewhere, retry)];
}

/** @param {Session} session @returns {Child[]} */
function lines(session) {
  const { view, message, error, end, waiting } = session;
  if (message) return [h("p", { class: "problem" }, message)];
  const wait = awaited(session);
  const isWaiting = runtime.phase === "loading" && (!view || waiting.length > 0);
  if (wait || isWaiting || runtime.phase === "failed") {
    return [wait && h("p", { class: "advice" }, wait), runtimeStatus()];
  }
  if (error) return noGame(session, error);
  if (!view) return [h("p", {}, say("Setting out the puzzle…"))];
  const [hint, offer] = [view.hints[end], view.offer];
  const hasJustTurned = session.playing && end === "target" && !view.back.length;
  const notes = hasJustTurned ? [say("The two ends join when they touch.")] : view.notes;
  return [
    hint && h("p", { class: "advice" }, hint.text),
    hint?.clue && h("p", { class: "clue" }, hint.clue),
    offer && h("p", {}, offer.text, " ", link(offer.label, offer.path, "chip")),
    !hint && !offer && notes.map((note) => h("p", {}, note)),
  ];
}

/** @param {Session} session */
export const hasStatus = (session) => lines(session).flat().some(Boolean);

/** @param {Session} session */
export const status = (session) => h("div", { id: "status" }, ...lines(session));
