// Installs the service worker, and moves to a waiting update at a moment when nothing can be lost.
import { runtime } from "./core/runtime.js";
import { byId } from "./dom.js";
import { pause } from "./pause.js";
import { hasUnsaved } from "./storage.js";

const IDLE_MS = 60_000;
/** A page is hidden as it unloads too, and an update then would pull the build from under the next. */
const PUT_AWAY_MS = 500;
/** How long a page that opens into an update waits for it before it starts the old core. */
const HANDOVER_MS = 3000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {() => boolean} */
let boardIsAtRest = () => false;
/** What the player last did. Before they do anything, a reload passes for the page loading.
 * @type {"nothing lately" | "played" | "asked to update"} */
let lastAct = "nothing lately";
/** Whether the new build has taken over from the one that this page runs. */
let replaced = false;
let idleTimer = 0;

const updateIsWaiting = () => replaced || Boolean(registration?.waiting && registration.active);

/** @param {ServiceWorkerRegistration | undefined} found */
function watch(found) {
  if (registration || !found) return false;
  registration = found;
  const follow = () => found.installing?.addEventListener("statechange", showUpdate);
  found.addEventListener("updatefound", follow);
  follow();
  return showUpdate();
}

function showUpdate() {
  byId("update").hidden = !updateIsWaiting();
  if (updateIsWaiting()) navigator.serviceWorker.oncontrollerchange = noteHandover;
  return (lastAct === "nothing lately" || document.hidden) && updateIfSafe();
}

/** The browser may hand over minutes after it was asked to, when the player is busy again. A core
 * that has yet to load cannot wait, because its files go with the old build. */
function noteHandover() {
  replaced = true;
  if (lastAct === "asked to update" || runtime.phase !== "ready") location.reload();
  else showUpdate();
}

export function goOffline() {
  // Plain HTTP and some private windows have no service worker. The game plays on without one.
  navigator.serviceWorker?.register("sw.js").then(watch, () => {});
}

/** A tab or an installed app can stay open for weeks, and the browser checks only on loading. */
export function checkForUpdate() {
  registration?.update().catch(() => {});
}

function updateIfSafe() {
  const inUse = document.querySelector("dialog[open]") || hasUnsaved() || !boardIsAtRest();
  return updateIsWaiting() && !inUse && moveToUpdate();
}

/** @returns {Promise<boolean>} */
async function moveToUpdate() {
  if (replaced) {
    location.reload();
    return true;
  }
  const { port1, port2 } = new MessageChannel();
  registration?.waiting?.postMessage("take over", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data: accepted }) => resolve(accepted);
  });
}

/** Resolves to false, and changes nothing, while another tab runs the old build. */
export function applyUpdate() {
  lastAct = "asked to update";
  return moveToUpdate();
}

function restartIdleTimer() {
  clearInterval(idleTimer);
  idleTimer = window.setInterval(() => {
    lastAct = "nothing lately";
    updateIfSafe();
  }, IDLE_MS);
}

/** Updates as the page loads, when it is put away, or when it has lain idle. Resolves when the core
 * may start: in Chromium, a request made during the handover can put it off for minutes.
 * @param {() => boolean} isAtRest */
export async function watchForUpdates(isAtRest) {
  boardIsAtRest = isAtRest;
  restartIdleTimer();
  function noteUse() {
    lastAct = "played";
    restartIdleTimer();
  }
  for (const use of ["pointerdown", "keydown"]) addEventListener(use, noteUse);
  document.addEventListener("visibilitychange", () =>
    setTimeout(() => document.hidden && updateIfSafe(), PUT_AWAY_MS),
  );
  const isUpdating = navigator.serviceWorker?.getRegistration().then(watch, () => false);
  if (!navigator.serviceWorker?.controller) return;
  const deadline = pause(HANDOVER_MS);
  if (await Promise.race([isUpdating, deadline])) await deadline;
}
