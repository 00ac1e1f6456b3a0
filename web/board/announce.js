// Says to a screen reader what each change did to the board.

import { h } from "../base/dom.js";
import { say } from "../base/text.js";
import { describe } from "../parts/tiles.js";
import { awaited } from "./status.js";

const LINES_KEPT = 4;

/** A new line each time, so that the same refusal twice is spoken twice.
 * @type {{ key: number, words: string }[]} */
let lines = [];
let lastLoaded = "";

/**
 * @param {import("./session.js").Session} session @param {import("./session.js").Change} change
 * @returns {string | false | null | undefined}
 */
function wordsFor(session, change) {
  const { view, message, error, waiting, legal, draft, end, tip } = session;
  if (!view) return error?.message;
  const fromTarget = end === "target" && !view.ending;
  const step = fromTarget ? view.back.length : view.rungs.length - 1;
  const last = fromTarget ? view.back[step - 1] : view.rungs[step];
  const rung = last
    ? describe(last, step, fromTarget)
    : say("Target: {word}.", { word: view.target });
  const hint = view.hints[end];
  const meanings = view.forChild ? view.notes.join(" ") : "";
  switch (change) {
    case "typed":
      return (
        message ||
        (draft.swapping !== null &&
          say("Letter {number} of {word}.", { number: draft.swapping + 1, word: draft.text }))
      );
    case "turned":
      return fromTarget
        ? say("Building up from {word}.", { word: tip })
        : say("Building down from {word}.", { word: tip });
    case "wished":
      return awaited(session);
    case "entered":
      return say("{word} cannot be judged until the game has loaded.", {
        word: waiting[waiting.length - 1],
      });
    case "checked":
      // Translators: Spoken of the word just typed.
      return legal ? say("Valid.") : say("Not valid.");
    case "refused":
      return message;
    case "hint":
      return hint && `${hint.text} ${hint.clue ?? ""}`;
    case "undo":
      // Translators: Spoken when a step is taken back.
      return `${say("Undone.")} ${rung} ${awaited(session) ?? ""}`;
    case "loaded": {
      const ends = { start: view.rungs[0].word, target: view.target };
      const puzzle =
        view.par && !view.forChild
          ? say("{start} to {target}, par {par}.", { ...ends, par: view.par })
          : say("{start} to {target}.", ends);
      const news = `${puzzle} ${view.offer?.text ?? view.notes.join(" ")}`;
      const isNews = news !== lastLoaded;
      lastLoaded = news;
      return isNews && news;
    }
    case "ended":
      return `${view.ending?.solved ? rung : ""} ${view.ending?.verdict} ${view.ending?.summary}`;
    default:
      return `${rung} ${awaited(session) ?? meanings}`;
  }
}

/** @type {(...change: Parameters<typeof wordsFor>) => void} */
export function announce(session, change) {
  const words = wordsFor(session, change);
  if (words) lines = [...lines, { key: (lines.at(-1)?.key ?? 0) + 1, words }].slice(-LINES_KEPT);
}

export function announcer() {
  const attributes = { id: "announcer", class: "unseen", role: "log", "aria-live": "polite" };
  return h("div", attributes, ...lines.map(({ key, words }) => h("p", { key }, words)));
}
