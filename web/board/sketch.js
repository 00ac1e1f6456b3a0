// What to paint before the core is up: its last view if that still holds, or else the saved words.
import { dayOf, opensAt, period, today } from "../clock.js";
import { settings } from "../settings.js";
import { holdSpareId } from "../spare-id.js";
import { cache, cached, peek, read } from "../storage.js";
import { earlyMoves } from "./early.js";
import { forecast, withSides } from "./forecast.js";
import { hasTable, isPolite } from "./step-table.js";

/** @typedef {{ path: string, start: string, target: string, day: number | null, label?: string }} Puzzle */

/** @param {number} day */
const scheduled = (day) => SITE.schedule[day % SITE.schedule.length];

/** @param {string} path @param {number} day @returns {Puzzle} */
const dated = (path, day) => ({ path, day, start: scheduled(day)[0], target: SITE.target });

/** @param {string} path @param {string} start @param {string} target @returns {Puzzle} */
function between(path, start, target) {
  const first = target === SITE.target ? SITE.schedule.findIndex(([word]) => word === start) : -1;
  const since = first < 0 ? -1 : today() - first;
  return { path, start, target, day: since < 0 ? null : today() - (since % SITE.schedule.length) };
}

/** As much of an address as painting needs. Null leaves it to the core.
 * @param {BoardAddress} address @returns {Puzzle | null} */
export function puzzleAt({ path, opened, replay }) {
  const [mode, first, second = SITE.target, ...rest] = path.split("/");
  if (replay) return null;
  if (mode === "") return dated(path, Math.min(dayOf(opened), today()));
  if (mode === "archive") {
    return path === `archive/${+first}` && +first <= today() ? dated(path, +first) : null;
  }
  if (mode === "day") return /^\d+$/.test(first) && +first <= today() ? dated(path, +first) : null;
  if (mode === "challenge" && rest.length < 2) {
    const words = [first, second].map((word) => word.toLowerCase());
    const puzzle = between([mode, ...words, ...rest].join("/"), words[0], words[1]);
    return puzzle.day === null ? { ...puzzle, label: "Challenge" } : puzzle;
  }
  return null;
}

/** @param {string} path */
const slot = (path) => (path === "" ? "daily-board" : "other-board");

/** All that a view rests on. Its shape may change with the core, whose file is named by content.
 * @param {Address} address @param {string} key */
function basis({ path, opened = 0, replay }, key) {
  const keys = [key, replay ? `replay:${key}` : path.replace("/", ":"), "settings", "player"];
  const rest = [SITE.runtime.core.url, path, replay, dayOf(opened), period()];
  return JSON.stringify([...keys.map(read), ...rest]);
}

/** @param {BoardView} view */
export function rememberBoard(view) {
  const { address, key } = view;
  if (view.ending?.share) holdSpareId();
  const board = { basis: basis(address, key), view };
  setTimeout(() => cache("localStorage", slot(address.path), board)); // The move is drawn first.
}

/** @param {BoardAddress} address @returns {BoardView | null} */
function remembered(address) {
  const last = cached("localStorage", slot(address.path));
  const holds = last?.view?.key && last.basis === basis(address, last.view.key);
  return holds ? { ...last.view, address, offer: null } : null;
}

/** @param {Puzzle} puzzle @param {BoardAddress} address @returns {BoardView | null} */
function fromRecord({ path, start, target, day, label }, address) {
  const wordsKey = `challenge:${start}:${target}`;
  const key = day === null ? wordsKey : `daily:${day}`;
  const isPast = day !== null && day < today() && day !== dayOf(address.opened);
  // The core merges a record that is in parts. One part is painted as it stands.
  const parts = [key, `archive:${day}`, ...(isPast ? [wordsKey] : [])].filter(read);
  const saved = parts.length ? peek(parts[0]) : { ladder: start, hard: settings().hard };
  const isPlain = parts.length < 2 && typeof saved.ladder === "string";
  if (!isPlain || saved.v > SITE.saveVersion) return null;
  const ladder = saved.ladder.split("-");
  const back = typeof saved.back === "string" ? saved.back.split("-") : [];
  if ([...ladder, ...back].some((word) => word.length !== target.length)) return null;
  const isSound = hasTable(start.length) && start !== target && isPolite(start) && isPolite(target);
  if (day === null && !parts.length && !isSound) return null;
  const isLate = parts.length ? saved.begun_late || parts[0] !== key : isPast;
  const view = {
    address: { ...address, path },
    key,
    label: label ?? `#${day}${isLate ? " (archive)" : ""}`,
    opensAt: day === null ? null : opensAt(day),
    target,
    par: saved.par ?? (day === null ? null : scheduled(day)[1]),
    rungs: [],
    back: [],
    hard: saved.hard === true,
    peeked: saved.peeked === true,
    begun: parts.length > 0,
    canPeek: isPast && Boolean(isLate),
    hints: { start: null, target: null },
    notes: [],
    ending: null,
    offer: null,
  };
  return withSides(view, { start: ladder, target: [target, ...back] }, saved.gave_up === true);
}

/** @param {BoardAddress} address @returns {BoardView | null} */
export function sketch(address) {
  const puzzle = puzzleAt(address);
  let view = remembered(address) ?? (puzzle && fromRecord(puzzle, address));
  for (const move of earlyMoves()) {
    if (!view || move?.puzzle !== view.key || move.address?.replay !== address.replay) continue;
    if (!hasTable(view.target.length)) return null;
    const next = forecast({ ...view, hard: view.begun ? view.hard : move.hard }, move);
    if (typeof next !== "string") view = next;
  }
  return view;
}

/** The length of word whose step table an address needs. @param {BoardAddress} address */
export function lengthAt(address) {
  return (remembered(address) ?? puzzleAt(address) ?? SITE).target.length;
}
