// Says to a screen reader what each change did to the board.
import { byId, h } from "../dom.js";
import { describe } from "../parts/tiles.js";

const LINES_KEPT = 4;

let lastLoaded = "";

/**
 * @param {import("./session.js").Session} session @param {import("./session.js").Change} change
 * @returns {string | false | undefined}
 */
function wordsFor({ view, message, error, waiting, legal, swapping, draft }, change) {
  if (!view) return error?.message;
  const step = view.rungs.length - 1;
  const rung = describe(view.rungs[step], step);
  const ending = view.ending ? `${view.ending.verdict} ${view.ending.summary}` : "";
  switch (change) {
    case "typed":
      return swapping !== null && `Letter ${swapping + 1} of ${draft}.`;
    case "entered":
      return `${waiting.at(-1)} will be judged when the game has loaded.`;
    case "checked":
      return legal ? "Valid." : "Not valid.";
    case "refused":
      return message;
    case "hint":
      return view.hint?.text;
    case "undo":
      return `Undone. ${rung}`;
    case "loaded": {
      const start = view.rungs[0].word;
      const news = `${start} to ${view.target}, par ${view.par}. ${view.offer?.text ?? ""}`;
      const isNews = news !== lastLoaded;
      lastLoaded = news;
      return isNews && news;
    }
    default:
      return change === "enter" ? `${rung} ${ending}` : ending;
  }
}

/** @type {(...change: Parameters<typeof wordsFor>) => void} */
export function announce(session, change) {
  const words = wordsFor(session, change);
  if (!words) return;
  // A new line each time, so that the same refusal twice is spoken twice.
  const log = byId("announcer");
  log.append(h("p", {}, words));
  if (log.children.length > LINES_KEPT) log.firstChild?.remove();
}
