// An address names one screen. Addresses live in the fragment, so any static host will do.

import { IN_A_FRAME } from "../base/device.js";
import { below, boardPath, routeOf } from "./address.js";

/**
 * All that an entry of the history holds, beyond its address, is where Close leads.
 * @typedef {object} Place
 * @property {string} path What the address bar shows.
 * @property {BoardAddress} board The game that is showing, or that lies beneath the sheet.
 * @property {number} depth How many entries back that board is, if the game opened the sheet.
 * @property {boolean} isArrival Reached by a link, and not by Close, Back, Forward or a reload.
 *
 * @typedef {import("./address.js").Route & Place} Screen
 */

/** @type {Screen} */
let here;
let onScreen = () => {};

export const currentScreen = () => here;

const pathInBar = () => location.hash.replace(/^#\/?/, "");

/** @param {string} path @param {string} beneath The board, for a sheet that names none.
 * @returns {Screen} */
function screenAt(path, beneath) {
  const route = routeOf(path);
  const board = route.game ?? routeOf(beneath).game ?? { path: "", replay: false };
  return { ...route, path, board, depth: 0, isArrival: false };
}

/** @param {Screen} screen */
function show(screen) {
  here = screen;
  onScreen();
}

/** @param {Screen} screen @param {"pushState" | "replaceState"} how */
function enter(screen, how = "replaceState") {
  const { path, board, depth } = screen;
  try {
    history[how](
      { beneath: boardPath(board), depth },
      "",
      path === pathInBar() ? null : `#/${path}`,
    );
  } catch {
    screen.depth = 0; // Safari refuses after 100 calls in quick succession.
  }
  show(screen);
}

/** Follows a link. @param {string} path */
export function go(path) {
  const beneath = boardPath(here.board);
  const next = { ...screenAt(path, beneath), isArrival: true };
  const isSameBoard = boardPath(next.board) === beneath;
  if (isSameBoard && !next.sheet) return closeSheet();
  // A frame shares its page's history, which is the reader's way back through their articles.
  if (IN_A_FRAME) return enter(next);
  if (isSameBoard && String([next.sheet, next.words]) === String([here.sheet, here.words])) return;
  const leadsBack = isSameBoard && (here.depth > 0 || !here.sheet);
  enter({ ...next, depth: leadsBack ? here.depth + 1 : 0 }, "pushState");
}

/** Leads on from an address that is only a way to another. @param {string} path */
export function redirect(path, isArrival = false) {
  enter({ ...screenAt(path, boardPath(here.board)), isArrival });
}

/** For a sheet whose address follows what is typed in it, and which stays as it is drawn.
 * @param {string} path */
export function amend(path) {
  here.path = path;
  try {
    history.replaceState(history.state, "", `#/${path}`);
  } catch {} // As in `enter`. The next change mends it.
}

/** Gives the board its true address, and keeps the sheet. @param {Address} address */
export function renameBoard(address) {
  const path = here.game ? below(boardPath(address), here.sheet) : here.path;
  enter({ ...screenAt(path, boardPath(address)), isArrival: here.isArrival });
}

export function closeSheet() {
  const { sheet, board, depth } = here;
  if (!sheet) return;
  if (!depth || depth >= history.length) return redirect(boardPath(board));
  history.go(-depth);
  show(screenAt(boardPath(board), "")); // At once, so that no key typed meanwhile is lost.
}

/** For a load, Back, Forward, and an address that is typed or opened into this tab. */
function followBrowser() {
  const { state } = history;
  if (typeof state?.beneath === "string") {
    return show({ ...screenAt(pathInBar(), state.beneath), depth: state.depth });
  }
  const beneath = here ? boardPath(here.board) : "";
  // Alone, this is the map of the board that is showing.
  const path = pathInBar() === "map" ? below(beneath, "map") : pathInBar();
  enter({ ...screenAt(path, beneath), isArrival: !state });
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = /** @type {Element} */ (event.target).closest("a[href^='#/']");
  if (!link || event.button || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(link.getAttribute("href")?.slice("#/".length) ?? "");
}

/** @param {() => void} listener */
export function startRouter(listener) {
  onScreen = listener;
  addEventListener("popstate", followBrowser);
  addEventListener("click", followLink);
  followBrowser();
}
