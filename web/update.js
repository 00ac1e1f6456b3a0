// Looks out for a newer build and for a move of the site, and acts unasked when nothing can be lost.

import { onChange } from "./base/changes.js";
import { cache, cached, hasUnsaved, saving, watchSaving } from "./base/storage.js";
import { runtime, watchRuntime } from "./core/runtime.js";
import { addressWithHistory, dropMovingQuery, goToNewAddress, isRedirected } from "./moving.js";
import { cacheLatestBuild, reloadWouldUpdate } from "./offline.js";

const IDLE_MS = 60_000;
/** A page is hidden as it is left, too, and a reload then would cancel the leaving. */
const PUT_AWAY_MS = 500;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 3_600_000;

export const site = {
  hasUpdate: false,
  hasMoved: false,
  /** Why the history could not be taken along. */
  moveFailure: "",
};

/** @type {Set<() => void>} */
const listeners = new Set();
let boardIsAtRest = () => false;
let idleTimer = 0;
let retryTimer = 0;
let retryDelay = FIRST_RETRY_MS;
let checksBegun = 0;

/** @param {() => void} listener Called when `site` changes. */
export function watchSite(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** @param {Partial<typeof site>} change */
function report(change) {
  Object.assign(site, change);
  for (const listener of listeners) listener();
}

export const applyUpdate = () => location.reload();

/** @param {{ alone?: boolean }} [how] `alone` leaves the history behind. */
export async function followMove({ alone = false } = {}) {
  cache("sessionStorage", "followed", true);
  try {
    goToNewAddress(alone ? "" : await addressWithHistory());
  } catch (error) {
    report({ moveFailure: /** @type {Error} */ (error).message });
  }
}

/** A file picker counts even when empty, since a phone hides the page while a file is chosen. */
function sheetHoldsInput() {
  const fields = /** @type {NodeListOf<HTMLInputElement>} */ (
    document.querySelectorAll("dialog[open] :is([type=text], [type=file], textarea)")
  );
  return [...fields].some(
    ({ type, value, defaultValue }) => type === "file" || value !== defaultValue,
  );
}

/** A tab follows a move unasked only once, so that Back is no trap. */
function actIfSafe() {
  if (!boardIsAtRest() || sheetHoldsInput()) return;
  if (site.hasUpdate && !hasUnsaved()) applyUpdate();
  else if (site.hasMoved && !cached("sessionStorage", "followed")) followMove();
}

async function lookForUpdate() {
  if (!(await reloadWouldUpdate().catch(() => false))) return;
  report({ hasUpdate: true });
  if (document.hidden) actIfSafe();
}

/** A tab can stay open for weeks, and the browser looks for a new build only as a page loads. */
async function keepCurrent() {
  // Plain HTTP and some private windows have no service worker. The game plays on without one.
  const workers = navigator.serviceWorker;
  // Caching waits for the core, but a copy whose core has failed may need its update most.
  const isDue = runtime.phase === "ready" || (runtime.phase === "failed" && workers?.controller);
  if (!workers || !isDue) return;
  const check = ++checksBegun;
  await lookForUpdate();
  let isKept = false;
  let hasMoved = false;
  try {
    isKept = await cacheLatestBuild();
  } catch {
    // Only now: a host that still serves the worker has not moved, whatever it does to the page.
    hasMoved = await isRedirected().catch(() => site.hasMoved);
  }
  if (check !== checksBegun) return; // A later check has fresher news.
  clearTimeout(retryTimer);
  if (!isKept) retryTimer = window.setTimeout(keepCurrent, retryDelay);
  retryDelay = isKept ? FIRST_RETRY_MS : Math.min(retryDelay * 3, LONGEST_RETRY_MS);
  report({ hasMoved });
  if (hasMoved) actIfSafe();
}

function restartIdleTimer() {
  clearInterval(idleTimer);
  idleTimer = window.setInterval(actIfSafe, IDLE_MS);
}

/** @param {() => boolean} isAtRest False while leaving would lose something on the board. */
export function watchForUpdates(isAtRest) {
  boardIsAtRest = isAtRest;
  watchRuntime(keepCurrent);
  watchSaving(() => saving.newer && keepCurrent());
  onChange((cause) => cause === "clock" && keepCurrent());
  addEventListener("online", keepCurrent);
  addEventListener("pageshow", ({ persisted }) => persisted && keepCurrent());
  navigator.serviceWorker?.addEventListener("controllerchange", lookForUpdate);
  restartIdleTimer();
  for (const use of ["pointerdown", "keydown", "wheel"]) addEventListener(use, restartIdleTimer);
  document.addEventListener("visibilitychange", () => {
    restartIdleTimer();
    setTimeout(() => document.hidden && actIfSafe(), PUT_AWAY_MS);
  });
}

dropMovingQuery();
