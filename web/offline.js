// Has the service worker keep a whole copy of the site's latest build.

/** Named by content, and they name every other asset. */
const OWN_FILES = [...document.querySelectorAll("script[src], link[rel=stylesheet]")]
  .map((tag) => tag.getAttribute("src") ?? tag.getAttribute("href") ?? "")
  .filter((url) => url.startsWith("assets/"));

/** Resolves to whether the latest build is cached, and rejects if the host gives no worker.
 * Each try takes up where the last one stopped. */
export async function cacheLatestBuild() {
  const registration = await navigator.serviceWorker.register("sw.js");
  if (!registration.installing) await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker?.state === "installing") {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  if (!worker || worker.state === "redundant") return false;
  // Any app on this origin can empty the cache, so the worker is asked to look it over.
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(OWN_FILES, [port2]);
  return new Promise((answered) => (port1.onmessage = ({ data }) => answered(data)));
}

/** Reads the page that a reload would bring. A change of service worker would be a poor sign: a
 * first visit has one, and a page that is loading or frozen misses it. */
export async function reloadWouldUpdate() {
  if (!navigator.serviceWorker?.controller) return false;
  const response = await fetch("./");
  const page = await response.text();
  return response.ok && !OWN_FILES.every((url) => page.includes(url));
}
