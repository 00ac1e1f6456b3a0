// Keeps one whole build for offline play. A new build waits until no page is using the old one.
import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { addPlugins, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const tablesCache = `poople-tables-${scope.registration.scope}`;
const tables = BUILD.tables.map((url) => new URL(url, scope.location.href).href);

setCacheNameDetails({ prefix: "poople" });

// Refusing one file fails the whole update, and the build that works stays in place.
addPlugins([
  {
    // A first install reuses what the page has just run. Other cached copies may be bad ones.
    async requestWillFetch({ request }) {
      const proven = !scope.registration.active && /\.(js|css|bin)$/.test(request.url);
      return proven
        ? request
        : new Request(request.url, { cache: "reload", integrity: request.integrity });
    },
    async cacheWillUpdate({ request, response }) {
      if (!response.ok) return null;
      const { pathname } = new URL(request.url);
      const type = response.headers.get("Content-Type") ?? "";
      if (pathname.endsWith(".js") && !type.includes("javascript")) return null;
      if (pathname.endsWith(".css") && !type.includes("css")) return null;
      if (!pathname.endsWith("/")) return response;
      // Hosts rewrite pages, so a hash will not do. It must be whole, and name this build's files.
      const page = await response.clone().text();
      return [...BUILD.pageNames, "</html>"].every((name) => page.includes(name)) ? response : null;
    },
  },
]);

precacheAndRoute(BUILD.precache, {
  ignoreURLParametersMatching: [/./],
  urlManipulation: ({ url }) => (url.pathname.endsWith("/index.html") ? [new URL(".", url)] : []),
});
registerRoute(({ url }) => tables.includes(url.href), new CacheFirst({ cacheName: tablesCache }));
clientsClaim();

async function dropOldTables() {
  const cache = await caches.open(tablesCache);
  const old = (await cache.keys()).filter(({ url }) => !tables.includes(url));
  await Promise.all(old.map((request) => cache.delete(request)));
}

/** @param {MessagePort} asker */
async function takeOverIfAlone(asker) {
  const pages = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = pages.filter(({ url }) => url.startsWith(scope.registration.scope)).length <= 1;
  asker.postMessage(alone);
  if (alone) await scope.skipWaiting();
}

scope.addEventListener("activate", (event) => event.waitUntil(dropOldTables()));
scope.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));
