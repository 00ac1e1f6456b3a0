// Keeps the browser's history true to the screens: no entry looks like the one before it, and
// each holds what a reload needs. Addresses live in the fragment, so any static host will do.
import { below, boardPath, routeOf } from "./address.js";
import { dayOf, opensAt } from "./clock.js";
import { cache, cached } from "./storage.js";

/**
 * @typedef {object} Entry
 * @property {string} path What the address bar shows.
 * @property {BoardAddress} board The game that is showing, or that lies beneath the sheet.
 * @property {number} depth How many entries closing the sheet goes back.
 * @property {string | null} before The screen of the entry before.
 * @property {Record<string, unknown>} notes What has been typed or chosen in the sheet.
 */

/** A browser says nothing when it cannot go back as far as it was asked to. */
const TRAVERSAL_MS = 600;

/** @type {Entry} */
let here;
/** @type {(board: BoardAddress, route: import("./address.js").Route) => void} */
let show;
/** What to do once the browser has gone back. @type {(() => void)[] | null} */
let onArrival = null;
let traversalTimer = 0;
let hrefHere = "";

export const currentBoard = () => here.board;
export const currentRoute = () => routeOf(here.path);

const pathInBar = () => location.hash.replace(/^#\/?/, "");

/** @param {Entry} entry */
function screenOf({ path, board }) {
  const { sheet, words } = routeOf(path);
  return JSON.stringify([boardPath(board), sheet, words]);
}

/** The entry that following a link would add. @param {string} path @param {Entry} [from] */
function entryFor(path, from) {
  const { game, replay, sheet } = routeOf(path);
  const board = { path: "", replay: false, opened: Date.now(), ...from?.board };
  if (game !== null) {
    // A link to the bare board means today's, whichever day's is there now.
    const isNew = game !== board.path || !(game || sheet || replay);
    const opened = isNew && (game !== board.path || dayOf(board.opened) !== dayOf(Date.now()));
    Object.assign(board, { path: game, replay }, opened && { opened: Date.now() });
  }
  const stacks = from && sheet && boardPath(board) === boardPath(from.board);
  const before = from ? screenOf(from) : null;
  return { path, board, depth: stacks ? from.depth + 1 : 0, before, notes: {} };
}

/** @param {Entry} entry @param {"pushState" | "replaceState"} how */
function enter(entry, how = "replaceState") {
  here = entry;
  const staysPut = how === "replaceState" && entry.path === pathInBar();
  history[how](entry, "", staysPut ? location.href : `#/${entry.path}`);
  hrefHere = location.href;
  show(entry.board, routeOf(entry.path));
}

/** @param {number} steps @param {Entry} entry Shown at once, and put in place on arrival. */
function goBackTo(steps, entry) {
  onArrival = [() => replaceWith(entry)];
  traversalTimer = window.setTimeout(() => arrive({ ...here, before: null }), TRAVERSAL_MS);
  here = entry;
  history.go(-steps);
  show(entry.board, routeOf(entry.path));
}

/** @param {Entry} entry */
function replaceWith(entry) {
  if (screenOf(entry) === here.before) return goBackTo(1, entry);
  enter({ ...entry, depth: routeOf(entry.path).sheet ? here.depth : 0, before: here.before });
}

/** @param {Entry} entry */
function arrive(entry) {
  const tasks = onArrival ?? [() => enter(entry)];
  clearTimeout(traversalTimer);
  [here, onArrival] = [entry, null];
  for (const task of tasks) whenStill(task);
}

/** @param {() => void} task */
function whenStill(task) {
  if (onArrival) onArrival.push(task);
  else task();
}

/** @param {Entry} entry */
function leaveSheetFor(entry) {
  if (here.depth && here.depth < history.length) goBackTo(here.depth, entry);
  else replaceWith(entry);
}

/** @param {string} path */
export function go(path) {
  whenStill(() => {
    const entry = entryFor(path, here);
    const sameBoard = boardPath(entry.board) === boardPath(here.board);
    if (screenOf(entry) === screenOf(here)) replaceWith({ ...entry, notes: here.notes });
    else if (sameBoard && !routeOf(path).sheet) leaveSheetFor(entry);
    else enter(entry, "pushState");
  });
}

/** Goes back to the board beneath, so that the sheets leave no presses of Back behind. */
export function closeSheets() {
  whenStill(() => leaveSheetFor({ ...here, path: boardPath(here.board), notes: {} }));
}

/** Takes the core's canonical address for the board. @param {BoardAddress} board */
export function amendBoard(board) {
  whenStill(() => {
    const { game, sheet } = currentRoute();
    const own = sheet ? below(board.path, sheet) : boardPath(board);
    replaceWith({ ...here, board, path: game === null ? here.path : own });
  });
}

/** What was noted in this entry, before a reload or Back too. @param {string} name */
export function noted(name) {
  return here.notes[name];
}

/** @param {string} name @param {unknown} value */
export function note(name, value) {
  here.notes[name] = value;
  if (!onArrival) history.replaceState(here, "");
}

/** For Back, Forward, and an address typed or opened into this tab. */
function followBrowser() {
  if (history.state?.board) return arrive(history.state);
  clearTimeout(traversalTimer);
  onArrival = null;
  const entry = entryFor(pathInBar(), here);
  // The very same address takes its entry's place. Any other has been added after it.
  if (location.href === hrefHere) return enter({ ...here, board: entry.board });
  here = entry;
  replaceWith(entry);
}

/** A reload keeps yesterday's board if the player was just at it. A tab that a phone wakes the
 * next morning opens today's. @param {Entry} entry */
function resumed(entry) {
  const since = Math.max(opensAt(dayOf(entry.board.opened) + 1), cached("sessionStorage", "used"));
  const board = { ...entry.board, opened: Date.now() };
  return Date.now() < since + SITE.grace ? entry : { ...entry, board };
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = /** @type {Element} */ (event.target).closest("a[href^='#/']");
  if (!link || event.button || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(link.getAttribute("href")?.slice("#/".length) ?? "");
}

/** @param {typeof show} listener */
export function startRouter(listener) {
  show = listener;
  let used = cached("sessionStorage", "used");
  for (const use of ["pointerdown", "keydown"]) addEventListener(use, () => (used = Date.now()));
  addEventListener("pagehide", () => cache("sessionStorage", "used", used));
  addEventListener("popstate", followBrowser);
  addEventListener("click", followLink);
  const { state } = history;
  // The first release's entries held only the game beneath.
  const beneath = typeof state?.game === "string" ? entryFor(state.game) : undefined;
  const first = { ...entryFor(pathInBar(), beneath), depth: 0, before: null };
  enter(state?.board ? resumed(state) : first);
}
