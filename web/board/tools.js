// The buttons below the ladder: Undo, Hint, Give up, and the way to the map or the answer.

import { h, link } from "../base/dom.js";
import { say } from "../base/text.js";
import { ask } from "../core/ask.js";
import { runtime } from "../core/runtime.js";
import { below, boardPath } from "../navigation/address.js";
import { currentScreen } from "../navigation/router.js";
import { canDefine } from "../parts/definition.js";
import { tell } from "../parts/popup.js";
import { stepsAt } from "./early/next-view.js";
import { returnToRow } from "./input.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session */
async function askToGiveUp(session) {
  // Only the core knows what is at stake, so without it the warning is put as a condition.
  const warning =
    runtime.phase === "ready" &&
    (await ask("give_up_warning", { address: session.address }).catch(() => null));
  const otherwise = session.view?.opensAt
    ? say(
        "That ends this game, and shows you a shortest ladder. A streak that rests on it will need a second try.",
      )
    : say("That ends this game, and shows you a shortest ladder.");
  const act = () => session.act("give_up");
  tell(say("Give up?"), warning || otherwise, {
    yes: say("Give up"),
    no: say("Keep playing"),
    act,
  });
}

/** Never `disabled`: it keeps the focus, and pressing it explains why it is off.
 * @param {string} id @param {string} label @param {() => void} act */
function tool(id, label, act, isOff = false) {
  /** After a tap or a click, Enter must play the word and not press the button again.
   * @param {MouseEvent} event */
  function onclick(event) {
    if (event.detail) returnToRow();
    act();
  }
  return h("button", { id, type: "button", "aria-disabled": isOff, onclick }, label);
}

/** @param {Session} session @param {BoardView} view */
export function tools(session, view) {
  const { board } = currentScreen();
  /** @param {string} label @param {string} sheet */
  const detour = (label, sheet) =>
    h("a", { id: "detour", href: `#/${below(boardPath(board), sheet)}` }, label);
  // Translators: Short buttons that say what the next hint gives. A clue is a word's meaning.
  const second = canDefine(view.target) ? say("Hint: clue") : say("Hint: letter");
  // Translators: A noun, on a short button.
  const hint = [null, second, say("Hint: word")][view.hints[session.end]?.step ?? 0] ?? say("Hint");
  return h(
    "div",
    { id: "tools", hidden: !session.playing },
    // Translators: A button that takes back a step. It shares a row with two others: keep it short.
    tool("undo", say("Undo"), () => session.act("undo"), view.hard || !stepsAt(view, session.end)),
    tool("hint", hint, () => session.act("hint"), view.hard),
    // Translators: A short button.
    !board.replay && tool("give-up", say("Give up"), () => askToGiveUp(session)),
    // Translators: A noun: the puzzle's solution.
    board.replay ? detour(say("Map"), "map") : view.canPeek && detour(say("Answer"), "answer"),
    view.forChild && "clues.txt" in SITE.tables && link(say("Worksheet"), "worksheet", ""),
  );
}
