// What takes the keyboard's place when a game is over.

import { createElement } from "preact";
import { actions, button, h, link } from "../base/dom.js";
import { say } from "../base/text.js";
import { ask } from "../core/ask.js";
import { below, boardPath, lasting } from "../navigation/address.js";
import { currentScreen, go } from "../navigation/router.js";
import { countdown } from "../parts/countdown.js";
import { NewsLink } from "../parts/news.js";
import { tell } from "../parts/popup.js";
import { ResultShareButton } from "../parts/share.js";
import { starRow } from "../parts/stars.js";
import { memoOf } from "./early/first-view.js";

/** Deals the puzzle after a finished one, or for a replay, begins another try.
 * @param {BoardAddress} address */
export async function playAfresh(address) {
  const { path } = currentScreen();
  try {
    const view = await ask("board", { address: lasting(address), fresh: true });
    memoOf(view)();
    if (path === currentScreen().path) go(boardPath(address.replay ? address : view.address));
  } catch (error) {
    tell(say("Next puzzle"), /** @type {Error} */ (error).message);
  }
}

/** @param {BoardView} view @param {Ending} ending @returns {Child[]} */
function waysOn({ forChild, offer }, { deals, share, today, countdown: isCounting }) {
  const address = currentScreen().board;
  const again = () => playAfresh(address);
  const result = link(say("Result"), below(address.path, "result"));
  if (address.replay) {
    // Translators: A button that plays the same puzzle again.
    const retry = deals && button(say("Try again"), again, "button primary");
    // Translators: A map is the picture of all a puzzle's shortest ladders.
    const map = link(say("Map"), below(boardPath(address), "map"));
    return [!forChild && createElement(NewsLink, { address }), actions(retry, result, map)];
  }
  const next = deals && button(say("Next puzzle"), again, forChild ? "button primary" : "button");
  if (forChild) return [starRow(), actions(next, result)];
  return [
    actions(
      share && createElement(ResultShareButton, { address, withoutStreak: share }),
      result,
      next,
      today && today.path !== offer?.path && link(today.label, today.path),
    ),
    isCounting && countdown(),
  ];
}

/** @param {BoardView | null} view */
export function endingPanel(view) {
  if (!view?.ending) return null;
  const { verdict, summary } = view.ending;
  return h(
    "div",
    { id: "ending", key: boardPath(view.address) },
    h("h2", { tabindex: -1 }, verdict),
    summary && h("p", {}, summary),
    ...waysOn(view, view.ending),
  );
}
