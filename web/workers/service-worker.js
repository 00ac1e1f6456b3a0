// Keeps one whole build for offline play. A new build waits until no page is using the old one.
import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { addPlugins, precacheAndRoute } from "workbox-precaching";

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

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
clientsClaim();

/** A tab of the credits, say, runs no code that an update could pull away. @param {Client} page */
function runsTheGame({ url }) {
  return url.replace(/[?#].*/s, "").replace(/index\.html$/, "") === scope.registration.scope;
}

/** @param {MessagePort} asker */
async function takeOverIfAlone(asker) {
  const pages = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = pages.filter(runsTheGame).length <= 1;
  asker.postMessage(alone);
  if (alone) await scope.skipWaiting();
}

// The first release kept its tables in a cache of their own.
const oldTables = `poople-tables-${scope.registration.scope}`;
scope.addEventListener("activate", (event) => event.waitUntil(caches.delete(oldTables)));
scope.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));
