// Installs the service worker, and moves to a waiting update at a moment when nothing can be lost.
import { byId } from "./dom.js";
import { hasUnsaved } from "./storage.js";

const IDLE_MS = 60_000;
/** A page is hidden as it unloads too, and an update then would pull the build from under the next. */
const PUT_AWAY_MS = 500;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {() => boolean} */
let boardIsAtRest = () => false;
/** Until the player does something, a reload passes for the page loading. */
let untouched = true;
let idleTimer = 0;

const updateIsWaiting = () => Boolean(registration?.waiting && registration.active);

/** @param {ServiceWorkerRegistration | undefined} found */
function watch(found) {
  if (registration || !found) return;
  registration = found;
  const follow = () => found.installing?.addEventListener("statechange", showUpdate);
  found.addEventListener("updatefound", follow);
  follow();
  showUpdate();
}

function showUpdate() {
  byId("update").hidden = !updateIsWaiting();
  if (untouched || document.hidden) updateIfSafe();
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
  if (updateIsWaiting() && !inUse) applyUpdate();
}

/** Resolves to false, and changes nothing, while another tab runs the old build.
 * @returns {Promise<boolean>} */
export function applyUpdate() {
  const reload = () => location.reload();
  const { port1, port2 } = new MessageChannel();
  navigator.serviceWorker.addEventListener("controllerchange", reload);
  registration?.waiting?.postMessage("take over", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data: accepted }) => {
      if (!accepted) navigator.serviceWorker.removeEventListener("controllerchange", reload);
      resolve(accepted);
    };
  });
}

/** Updates as the page loads, when it is put away, or when it has lain idle.
 * @param {() => boolean} isAtRest */
export function watchForUpdates(isAtRest) {
  boardIsAtRest = isAtRest;
  function noteUse() {
    untouched = false;
    clearInterval(idleTimer);
    idleTimer = window.setInterval(updateIfSafe, IDLE_MS);
  }
  idleTimer = window.setInterval(updateIfSafe, IDLE_MS);
  for (const use of ["pointerdown", "keydown"]) addEventListener(use, noteUse);
  document.addEventListener("visibilitychange", () =>
    setTimeout(() => document.hidden && updateIfSafe(), PUT_AWAY_MS),
  );
  navigator.serviceWorker?.getRegistration().then(watch, () => {});
}
