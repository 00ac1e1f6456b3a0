// Joins the game on the board to its input, its drawing and what follows a move.
import { runtime, watchRuntime } from "../core/runtime.js";
import { byId } from "../dom.js";
import { confirmed } from "../parts/popup.js";
import { below, go } from "../router.js";
import { applyTheme } from "../settings.js";
import { askToPersist } from "../storage.js";
import { announce } from "./announce.js";
import { drawControls } from "./controls.js";
import { listenForTyping } from "./input.js";
import { drawIntro, retireIntro } from "./intro.js";
import { drawKeyboard } from "./keyboard.js";
import { drawLadder, keepRowInView } from "./ladder.js";
import { celebrate, land, shake } from "./motion.js";
import { Session } from "./session.js";

const DAILY_PATHS = ["", "replay"];
const SLOW_VERDICT_MS = 80;

/** @type {Session} */
let session;
/** Games left with words still waiting. Going back to one must not enter them twice.
 * @type {Session[]} */
let unsettled = [];

export const currentSession = () => session;

function draw() {
  drawIntro(session.view);
  drawControls(session, playDay);
  drawLadder(session);
}

/** @param {Session} source @param {import("./session.js").Change} change */
function react(source, change) {
  if (source !== session) return;
  // Today's puzzle, reached by its archive address, would turn into a past one at the rollover.
  if (session.view?.mode === "daily" && session.path) return go("", { replace: true });
  if (change === "entered") retireIntro();
  // A verdict is usually here within the frame, and drawing the wait first would flicker.
  if (change === "entered" && runtime.phase === "ready") {
    setTimeout(() => session.waiting.length && draw(), SLOW_VERDICT_MS);
    return;
  }
  draw();
  announce(session, change);
  if (change !== "checked") keepRowInView();
  if (change === "refused") shake();
  if (change === "enter") land();
  if (session.view?.ending && (change === "enter" || change === "give_up")) finish(session);
}

/** @param {Session} finished */
async function finish(finished) {
  askToPersist();
  const address = location.href;
  if (!document.querySelector("dialog[open]")) byId("ending").querySelector("h2")?.focus();
  if (finished.view?.ending?.solved) await celebrate();
  const undisturbed = address === location.href && !document.querySelector("dialog[open]");
  if (undisturbed && finished.view?.ending && finished.view.mode !== "replay") {
    go(below(finished.path, "result"));
  }
}

/** @param {string} path @param {number | null} day */
function begin(path, day) {
  unsettled = [...unsettled, session].filter((left) => left?.waiting.length);
  const resumed = unsettled.find((left) => left.path === path && (day ?? left.day) === left.day);
  session = resumed ?? new Session(path, day, react);
  if (!resumed) session.open();
  draw();
  keepRowInView();
}

/** @param {string} path */
export function openGame(path) {
  if (session?.path === path) return;
  const sameDay = DAILY_PATHS.includes(path) && DAILY_PATHS.includes(session?.path);
  begin(path, sameDay ? session.day : null);
}

/** Puts one day's daily puzzle on the board. @param {number} day */
export function playDay(day) {
  if (session.path !== "" || session.day !== day) begin("", day);
  go("");
}

/** For when the saved games, the settings or the date have changed under the board. */
export function refreshBoard() {
  applyTheme();
  drawKeyboard(currentSession);
  session.load();
}

export function startBoard() {
  drawKeyboard(currentSession);
  listenForTyping(currentSession);
  watchRuntime(() => drawControls(session, playDay));
  byId("undo").onclick = () => session.act("undo");
  byId("hint").onclick = () => session.act("hint");
  byId("give-up").onclick = async () => {
    const asked = session;
    const ends = asked.view?.mode === "daily" ? "this game and your streak" : "this game";
    const warning = `That ends ${ends}, and shows you a shortest ladder.`;
    if (await confirmed("Give up?", warning, "Give up", "Keep playing")) asked.act("give_up");
  };
  new ResizeObserver(keepRowInView).observe(byId("climb"));
}
