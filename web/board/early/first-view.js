// What to paint before the core is up: its last view if that still holds, or an untouched puzzle.

import { opensAt, today } from "../../base/clock.js";
import { settings } from "../../base/settings.js";
import { holdSpareId } from "../../base/spare-id.js";
import { cache, cached, read } from "../../base/storage.js";
import { say } from "../../base/text.js";
import { nextView, rungOf } from "./next-view.js";
import { baseOf, earlyRun } from "./queue.js";
import { hasList, isPolite } from "./word-list.js";

/** @typedef {{ start: string, target: string, day: number | null }} Puzzle */

/** @type {string[]} */
const STARTS = SITE.starts.match(new RegExp(`.{${SITE.target.length}}`, "g")) ?? [];

/** @param {string} start @param {string} target @returns {Puzzle} */
function between(start, target) {
  const first = target === SITE.target ? STARTS.indexOf(start) : -1;
  const since = first < 0 ? -1 : today() - first;
  return { start, target, day: since < 0 ? null : today() - (since % STARTS.length) };
}

/** As much of an address as painting needs. Null leaves it to the core.
 * @param {BoardAddress} address @returns {Puzzle | null} */
function puzzleAt({ path, replay }) {
  const [mode, first, second = SITE.target, ...rest] = path.toLowerCase().split("/");
  if (replay) return null;
  if (mode === "challenge" && rest.length < 2) return between(first, second);
  const day = Number(path.match(/^archive\/(\d+)$|^day\/(\d+)(\/|$)/) ? first : NaN);
  return day <= today() ? { day, start: STARTS[day % STARTS.length], target: SITE.target } : null;
}

/** @param {string} path */
const slot = (path) => (path === `archive/${today()}` ? "daily-board" : "other-board");

/** All that a view rests on. Its shape may change with the core, whose file is named by content.
 * @param {Address} address @param {string} key */
function basis(address, key) {
  const rest = [SITE.runtime.core.url, address.path, address.replay, today()];
  return JSON.stringify([baseOf(key, address), read("settings"), read("player"), ...rest]);
}

/** Gives the function that stores it, which can wait until a move is drawn.
 * @param {BoardView} view */
export function memoOf(view) {
  const { address, key } = view;
  if (view.ending?.share) holdSpareId();
  const board = { basis: basis(address, key), view };
  return () => cache("localStorage", slot(address.path), board);
}

/** The last board other than today's that any tab showed. @returns {Address[]} */
export function otherBoards() {
  const address = cached("localStorage", "other-board")?.view?.address;
  return address ? [{ path: address.path, replay: address.replay }] : [];
}

/** @param {BoardAddress} address @returns {BoardView | null} */
function remembered(address) {
  const last = cached("localStorage", slot(address.path));
  const holds = last?.view?.key && last.basis === basis(address, last.view.key);
  return holds ? { ...last.view, offer: null } : null;
}

/** Null if a game is saved for it: that is the core's to read.
 * @param {Puzzle} puzzle @param {BoardAddress} address @returns {BoardView | null} */
function untouched({ start, target, day }, address) {
  const wordsKey = `challenge:${start}:${target}`;
  const key = day === null ? wordsKey : `daily:${day}`;
  const olderKeys = day === null ? [] : [`archive:${day}`, wordsKey];
  if (baseOf(key, address)[key] || olderKeys.some(read)) return null;
  const isSound = start !== target && start.length === target.length;
  if (day === null && !(isSound && isPolite(start) && isPolite(target))) return null;
  return {
    address,
    key,
    label: day === null ? say("Challenge") : `#${day}`,
    opensAt: day === null ? null : opensAt(day),
    target,
    par: day === null ? null : SITE.pars[day % STARTS.length],
    rungs: [rungOf(start, null, target)],
    back: [],
    forChild: false,
    hard: settings().hard === true,
    peeked: false,
    begun: false,
    canPeek: false,
    hints: { start: null, target: null },
    notes: [],
    ending: null,
    offer: null,
  };
}

/** @param {BoardAddress} address @returns {BoardView | null} */
export function firstView(address) {
  const puzzle = puzzleAt(address);
  let view = remembered(address) ?? (puzzle && untouched(puzzle, address));
  if (!view) return null;
  for (const move of earlyRun(view.key, address)) {
    if (!hasList(view.target.length)) return null;
    const next = nextView({ ...view, hard: view.begun ? view.hard : move.hard }, move);
    if (typeof next !== "string") view = next;
  }
  return view;
}

/** The length of word whose list an address needs. @param {BoardAddress} address */
export function lengthAt(address) {
  return (remembered(address) ?? puzzleAt(address) ?? SITE).target.length;
}
