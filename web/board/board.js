// Keeps the game on the board true to the address, and sees to what follows each change to it.

import { onChange } from "../base/changes.js";
import { today } from "../base/clock.js";
import { drawNow, redraw } from "../base/redraw.js";
import { playEffect } from "../base/sound.js";
import { askToPersist } from "../base/storage.js";
import { ask } from "../core/ask.js";
import { runtime } from "../core/runtime.js";
import { below, boardPath, lasting } from "../navigation/address.js";
import { currentScreen, go, redirect, renameBoard } from "../navigation/router.js";
import { sparesChild } from "../parts/mascot.js";
import { announce } from "./announce.js";
import { learnFrom } from "./intro.js";
import { celebrate, land, shake } from "./motion.js";
import { keepRowInView } from "./scrolling.js";
import { Session } from "./session.js";

const SLOW_RULING_MS = 80;
/** @type {Partial<Record<import("./session.js").Change, Parameters<typeof playEffect>[0]>>} */
const EFFECTS = { enter: "plop", refused: "bump" };
const CORE = { ask, isReady: () => runtime.phase === "ready" };

/** @type {Session} */
let session;
/** Games left with words still waiting. Going back to one must not enter them twice.
 * @type {Session[]} */
let unsettled = [];
/** A game that has just ended, and whose result is about to open. @type {Session | null} */
let justEnded = null;

export const currentSession = () => session;

/** Whether a reload now would go unnoticed. */
export function boardIsAtRest() {
  return !(session.draft.text || session.waiting.length || session.wish || justEnded);
}

/** @param {Session} source @param {import("./session.js").Change} change */
function react(source, change) {
  if (source !== session) return;
  // A ruling is usually here within the frame, and drawing the wait first would flicker.
  if (change === "entered" && CORE.isReady()) {
    setTimeout(() => session.waiting.length && redraw(), SLOW_RULING_MS);
    return;
  }
  followCore();
  if (session.view) learnFrom(session.view);
  announce(session, change);
  drawNow();
  if (change === "refused") shake();
  if (change === "enter") land(session.end);
  if (EFFECTS[change]) setTimeout(playEffect, 0, EFFECTS[change]); // The rung is drawn first.
  if (change !== "checked") keepRowInView(); // Last, so that the page is laid out only once.
  if (change === "ended") finish();
}

/** The core may know the board by another address, or say that it has no result or map yet. */
function followCore() {
  const { board, game, sheet } = currentScreen();
  const needsEnding = game && !game.replay && sheet && sheet !== "answer";
  if (boardPath(lasting(board)) !== boardPath(session.address) && board.path) {
    renameBoard(session.address);
  } else if (session.confirmed && session.playing && needsEnding) {
    redirect(boardPath(board));
  }
}

async function finish() {
  const [{ view }, isCovered] = [session, () => document.querySelector("dialog[open]")];
  const isFlush = SITE.lavatory && !sparesChild(view);
  justEnded = session;
  askToPersist();
  if (!isCovered()) /** @type {HTMLElement} */ (document.querySelector("#ending h2")).focus();
  const win = isFlush ? "flush" : "soar";
  setTimeout(playEffect, 0, view?.ending?.solved ? win : "droop");
  if (view?.ending?.solved) await celebrate(isFlush);
  const { path, replay } = currentScreen().board;
  if (justEnded === session && !replay && !isCovered()) go(below(path, "result"));
  justEnded = null;
}

/** Resolves when the address's board can be played, or must wait for the core. */
export async function openBoard() {
  const address = lasting(currentScreen().board);
  /** @param {Session} [other] */
  const isItsGame = (other) => other && boardPath(other.address) === boardPath(address);
  if (isItsGame(session)) {
    if (currentScreen().sheet) justEnded = null; // The player has gone on by themselves.
    return followCore();
  }
  unsettled = [...unsettled, session].filter((left) => left?.waiting.length);
  const resumed = unsettled.find(isItsGame);
  session = resumed ?? new Session(address, CORE, react);
  react(session, "loaded");
  if (!resumed) await session.open();
}

/** The bare address moves on to the new day's puzzle. A game that is in use takes its own address. */
export function followDay() {
  const { board, game, sheet } = currentScreen();
  const { view, address } = session;
  const isInUse =
    (view?.begun && !view.ending) || !boardIsAtRest() || (game && sheet) || board.replay;
  const isOut = Number(address.path.split("/")[1]) <= today(); // A clock can be set back.
  if (!board.path && isInUse && isOut) renameBoard(address);
  else openBoard();
}

onChange((cause) => cause !== "move" && session.refresh());
