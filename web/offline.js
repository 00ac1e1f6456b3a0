// Installs the service worker, and applies a waiting update only when the player asks.

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

export async function goOffline() {
  try {
    registration ??= await navigator.serviceWorker.register("sw.js");
  } catch {
    // Plain HTTP and some private windows have no service worker. The game plays on without one.
  }
}

/** A tab or an installed app can stay open for weeks, and the browser checks only on loading. */
export function checkForUpdate() {
  registration?.update().catch(() => {});
}

export function updateIsWaiting() {
  return Boolean(registration?.waiting && registration.active);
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
