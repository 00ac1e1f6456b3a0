// Above the board, says who sent the link and what there is to beat, and has its result kept.

import { createElement } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { button, h, link } from "../base/dom.js";
import { hasUnsaved, isFriends, peek, read, write } from "../base/storage.js";
import { say, weave } from "../base/text.js";
import { ask } from "../core/ask.js";
import { runtime } from "../core/runtime.js";
import { below, codeIn } from "../navigation/address.js";
import { currentScreen, redirect } from "../navigation/router.js";
import { useAnswer } from "../parts/answers.js";

const WAITING = "friends:links";
const MOST_WAITING = 50;

/** The tab may be closed before the core is up. @param {string} path */
function keepForTheCore(path) {
  if (runtime.phase === "ready") return;
  const paths = [...new Set([peek(WAITING).paths ?? [], path].flat())].slice(-MOST_WAITING);
  write([[WAITING, JSON.stringify({ v: SITE.saveVersion, paths })]]);
}

export function keepWaitingLinks() {
  if (read(WAITING)) ask("greet", { address: { path: "" } }).catch(() => {});
}

/** @param {Greeting} greeting */
function warningOf({ name, warning }) {
  const isUnsaved = name && hasUnsaved(isFriends);
  return (
    warning ??
    (isUnsaved && say("This browser could not save it, so it is kept for this visit only."))
  );
}

/** A link to a puzzle that the player has finished leads to the comparison, but not past a warning.
 * @param {Greeting | null | undefined} greeting */
function compareOnArrival(greeting) {
  const { isArrival, board, sheet } = currentScreen();
  const isDue = greeting?.compare && !warningOf(greeting);
  if (isDue && isArrival && !sheet && !board.replay) redirect(below(board.path, "table"));
}

/** @param {{ path: string, playing: boolean, isFinished: boolean }} props */
function Greeter({ path, playing, isFinished }) {
  const address = { path };
  const { view, error } = useAnswer("greet", { address }, (cause) => cause !== "move");
  useLayoutEffect(() => keepForTheCore(path), []);
  // A game that is won here, while the core loads, ends in its own result.
  const wasPlayedHere = useRef(false);
  wasPlayedHere.current ||= playing;
  useLayoutEffect(() => {
    if (!wasPlayedHere.current) queueMicrotask(() => compareOnArrival(view));
  }, [view === undefined]);
  if (error || view === null) return null;
  const greeting = view ?? { text: say("This link carries a result.") };
  const { name, text = "", dare, past, offer, removed } = greeting;
  const warning = warningOf(greeting);
  const prospect = past
    ? say("This is a past puzzle, so it earns no streak or points.")
    : dare && say("Your turn!");
  const addBack = () => ask("greet", { address, welcome_back: true }).catch(() => {});
  return h(
    "p",
    { id: "greeting", class: "notice" },
    h(
      "span",
      {},
      ...weave(text, { name: h("bdi", { translate: false }, name) }),
      warning && ` ${warning}`,
      prospect && !isFinished && h("i", {}, ` ${prospect}`),
    ),
    removed && button(say("Add back"), addBack, "text-button"),
    offer && link(offer.label, offer.path, "text-button"),
  );
}

/** @param {import("./session.js").Session} session */
export function greeting({ address: { path }, view, playing }) {
  const isFinished = Boolean(view?.ending);
  return codeIn(path) && createElement(Greeter, { key: path, path, playing, isFinished });
}
