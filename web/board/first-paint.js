// What to paint before the core is up: the board as it was last seen, or else the day's start.
import { opensAt, today } from "../clock.js";
import { cache, cached } from "../storage.js";

/** @param {string} path */
const slot = (path) => (path === "" ? "daily-board" : "other-board");

/** Views may change shape with the core, whose file is named by its content. */
const VIEW_FORMAT = SITE.runtime.core.url;

/** @param {string} path @param {BoardView} view */
export function rememberBoard(path, view) {
  cache("localStorage", slot(path), { format: VIEW_FORMAT, path, view });
}

/** @param {string} path @param {number | null} day @returns {BoardView | null} */
export function boardToPaint(path, day) {
  const last = cached("localStorage", slot(path));
  /** @type {BoardView | undefined} */
  const view = last?.format === VIEW_FORMAT && last.path === path ? last.view : undefined;
  const isCurrent = view && (view.day ?? 0) <= today() && Date.now() < (view.keepUntil ?? Infinity);
  if (Array.isArray(view?.rungs) && (day === null ? isCurrent : view.day === day)) return view;
  return path === "" ? unplayedBoard(day ?? today()) : null;
}

/** @param {number} day @returns {BoardView} */
function unplayedBoard(day) {
  const [word, par, matches] = SITE.schedule[day % SITE.schedule.length];
  return {
    mode: "daily",
    label: `#${day}`,
    day,
    opensAt: opensAt(day),
    target: SITE.target,
    par,
    rungs: [{ word, changed: null, matches }],
    hard: false,
    canUndo: false,
    canHint: true,
    hint: null,
    ending: null,
    offer: null,
    keepUntil: null,
  };
}
