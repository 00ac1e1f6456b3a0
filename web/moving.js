// Follows the site to a new address, with the player's history in the link. Nothing here is ever
// deleted, since a redirect may be a passing one.

import { everyKey } from "./base/storage.js";
import { ask } from "./core/ask.js";
import { runtime } from "./core/runtime.js";

/** The service worker lets this query through. Its value defeats a remembered redirect. */
const atTheHost = () => `./?moved=${Math.random().toString(36).slice(2)}`;

/** A page can see that it is redirected, though not where to. */
export async function isRedirected() {
  const response = await fetch(atTheHost(), { redirect: "manual", cache: "no-store" });
  return response.type === "opaqueredirect";
}

/** The address that is open now, behind the history's code. Rejects if no link will hold that. */
export async function addressWithHistory() {
  if (!everyKey().length) return location.hash;
  if (runtime.phase === "failed") throw new Error(runtime.failure);
  const code = (await ask("carry_home", { moving: true })).replace("import/", "moved/");
  return `#/${[code, location.hash.replace(/^#\/?/, "")].filter(Boolean).join("/")}`;
}

/** A navigation follows the redirect, and keeps its fragment. @param {string} fragment */
export function goToNewAddress(fragment) {
  // Back leads to this copy, in case the redirect leads to no game. A frame adds no history.
  location[window.top === window ? "assign" : "replace"](atTheHost() + fragment);
}

/** A reload with the query would miss the offline copy. */
export function dropMovingQuery() {
  const address = new URL(location.href);
  if (!address.searchParams.has("moved")) return;
  address.searchParams.delete("moved");
  history.replaceState(history.state, "", address);
}
