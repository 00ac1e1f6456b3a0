// What takes the keyboard's place when a game is over.

import { createElement } from "preact";
import { actions, button, h, link } from "../base/dom.js";
import { say } from "../base/text.js";
import { ask } from "../core/ask.js";
import { below, boardPath, lasting } from "../navigation/address.js";
import { currentScreen, go } from "../navigation/router.js";
import { useAnswer } from "../parts/answers.js";
import { countdown } from "../parts/countdown.js";
import { NewsLink } from "../parts/news.js";
import { tell } from "../parts/popup.js";
import { shareButton } from "../parts/share.js";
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

/** The streak and Number Two take more than this game to work out, so they come a moment later.
 * @param {{ view: BoardView, ending: Ending }} props @returns {Child[]} */
function WaysOn({ view: { offer }, ending: { deals, share, today, countdown: isCounting } }) {
  const address = currentScreen().board;
  const progress = useAnswer("progress", { address }).view;
  const again = () => playAfresh(address);
  const resultPath = below(address.path, "result");
  const result = link(say("Result"), resultPath);
  const next = today ?? progress?.two;
  const onward = next && next.path !== offer?.path && link(next.label, next.path);
  if (address.replay) {
    // Translators: A button that plays the same puzzle again.
    const retry = deals && button(say("Try again"), again, "button primary");
    // Translators: A map is the picture of all a puzzle's shortest ladders.
    const map = link(say("Map"), below(boardPath(address), "map"));
    return [createElement(NewsLink, { address }), actions(retry || onward, result, map)];
  }
  // The result is where a name is asked for.
  const options = { onFirst: () => go(resultPath) };
  return [
    actions(
      share && shareButton(say("Share"), progress?.share ?? share, "button primary", options),
      result,
      deals ? button(say("Next puzzle"), again) : onward,
    ),
    isCounting && countdown(),
  ];
}

function childsWaysOn() {
  const { path } = currentScreen().board;
  const next = button(
    say("Next puzzle"),
    () => playAfresh({ path, replay: false }),
    "button primary",
  );
  return [starRow(), actions(next, link(say("Result"), below(path, "result")))];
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
    view.forChild ? childsWaysOn() : createElement(WaysOn, { view, ending: view.ending }),
  );
}
