// Keeps a whole build for offline play. A new one takes over as soon as it is cached, and goes on
// serving older builds' assets, which are named by content, to the tabs that still run them.
import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { checksum } from "./checksum.js";
import { unpackedCache } from "./unpacked.js";

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { registration } = scope;

let fetched = 0;

/** @param {Request} request @param {Response} response */
async function isSound({ url }, response) {
  const { pathname } = new URL(url);
  const type = response.headers.get("Content-Type") ?? "";
  if (!response.ok) return false;
  if (pathname.endsWith(".js") && !type.includes("javascript")) return false;
  if (pathname.endsWith(".css") && !type.includes("css")) return false;
  if (pathname.endsWith("/")) {
    // Hosts rewrite pages, so a hash will not do. It must be whole, and name this build's files.
    const page = await response.clone().text();
    return [...BUILD.pageNames, "</html>"].every((name) => page.includes(name));
  }
  const integrity = build.getIntegrityForCacheKey(url);
  return !integrity || integrity === (await checksum(await response.clone().arrayBuffer()));
}

/** A bad file from the host fails the whole update, and the build that works stays in place.
 * A bad one in the cache counts as missing.
 * @type {import("workbox-core").WorkboxPlugin} */
const onlySoundFiles = {
  // A first install reuses what the page has just run. Other copies in the browser's cache may be
  // bad ones, and so may the first file that is missing: the last try stopped there.
  async requestWillFetch({ request }) {
    const proven = fetched++ > 0 && !registration.active && /\.(js|css|bin)$/.test(request.url);
    return proven
      ? request
      : new Request(request.url, { cache: "reload", integrity: request.integrity });
  },
  cacheWillUpdate: async ({ request, response }) =>
    (await isSound(request, response)) ? response : null,
  cachedResponseWillBeUsed: async ({ request, cachedResponse: copy }) =>
    copy && (await isSound(request, copy).catch(() => false)) ? copy : null,
};

setCacheNameDetails({ prefix: "poople" });
const build = new PrecacheController({ plugins: [onlySoundFiles] });
build.addToCacheList(BUILD.precache);

const thisBuild = new PrecacheRoute(build, {
  ignoreURLParametersMatching: [/./],
  urlManipulation: ({ url }) => (url.pathname.endsWith("/index.html") ? [new URL(".", url)] : []),
});
// With this query the page asks the host itself, which may have moved. See moving.js.
registerRoute((it) => !it.url.searchParams.has("moved") && thisBuild.match(it), thisBuild.handler);
registerRoute(
  ({ url }) => url.href.startsWith(`${registration.scope}assets/`),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);

/** Fetches whatever the cache has no sound copy of. @param {ExtendableEvent} event */
async function cacheWholeBuild(event) {
  const cache = await caches.open(build.strategy.cacheName);
  // Workbox fetches into its cache only for an event of this type.
  const filling = { type: "install", waitUntil: event.waitUntil.bind(event) };
  await build.install(/** @type {ExtendableEvent} */ (filling)).catch(async (error) => {
    if (error.name === "QuotaExceededError") await caches.delete(unpackedCache(registration.scope));
    throw error;
  });
  // Firefox reports no error for a file that is cut off as it is stored, so they are counted.
  const kept = (await cache.keys()).map(({ url }) => url);
  const lost = [...build.getURLsToCacheKeys().values()].find((key) => !kept.includes(key));
  if (lost) throw new Error(`${lost} was not kept`);
}

/** A tab of the credits, say, needs no assets. @param {Client} page */
function runsTheGame({ url }) {
  return url.replace(/[?#].*/s, "").replace(/index\.html$/, "") === registration.scope;
}

/** Refills the cache, and drops other builds if the only tab runs this one.
 * @param {ExtendableMessageEvent} event Its data is the tab's own scripts and styles. */
async function tidy(event) {
  await cacheWholeBuild(event);
  const pages = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isOnlyBuild =
    pages.filter(runsTheGame).length <= 1 &&
    BUILD.pageNames.every((name) => event.data.includes(name)) &&
    !(registration.installing || registration.waiting);
  if (isOnlyBuild) await build.activate(event);
}

/** Builds share one cache, so one must not empty it while the next is filling it.
 * @param {() => Promise<unknown>} change */
const changeCache = (change) => navigator.locks.request(registration.scope, change);

scope.addEventListener("install", (event) => {
  scope.skipWaiting();
  event.waitUntil(changeCache(() => cacheWholeBuild(event)));
});
scope.addEventListener("message", (event) => {
  /** @param {boolean} isWhole */
  const reply = (isWhole) => event.ports[0]?.postMessage(isWhole);
  event.waitUntil(
    changeCache(() => tidy(event)).then(
      () => reply(true),
      () => reply(false),
    ),
  );
});
clientsClaim();
