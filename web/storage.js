// Keeps what it is handed. What the browser will not take waits in this tab, and is tried again.

/** @typedef {"localStorage" | "sessionStorage"} Area */

const CACHE = "cache:";

/** @param {Area} area @param {string} key */
function load(area, key) {
  try {
    return window[area].getItem(SITE.storagePrefix + key);
  } catch {
    return null;
  }
}

/** @param {Area} area @param {string} key @param {string | null} text */
function store(area, key, text) {
  try {
    if (text === null) window[area].removeItem(SITE.storagePrefix + key);
    else window[area].setItem(SITE.storagePrefix + key, text);
    return true;
  } catch {
    return false;
  }
}

/** A value that the shell cached for itself, or null. @param {Area} area @param {string} name */
export function cached(area, name) {
  try {
    return JSON.parse(load(area, CACHE + name) ?? "null");
  } catch {
    return null;
  }
}

/** Losing a cached value costs nothing, but a stale one misleads.
 * @param {Area} area @param {string} name @param {unknown} value */
export function cache(area, name, value) {
  if (!store(area, CACHE + name, JSON.stringify(value))) store(area, CACHE + name, null);
}

/**
 * Writes not yet made, oldest first, each with the text that it is meant to replace.
 * Session storage has a quota of its own, so they can outlive a reload there.
 * @type {Map<string, { text: string | null, replaces: string | null }>}
 */
const unsaved = new Map(Object.entries(cached("sessionStorage", "unsaved") ?? {}));

/** @type {(canSave: boolean) => void} */
let report = () => {};

function flush() {
  const backlog = unsaved.size;
  for (const [key, { text, replaces }] of unsaved) {
    const current = load("localStorage", key);
    if (current !== replaces && current !== text) continue; // Another tab's result: leave it be.
    // Stop at a failure: a damaged record may go only once its copy is safe.
    if (!store("localStorage", key, text)) break;
    unsaved.delete(key);
  }
  if (backlog) cache("sessionStorage", "unsaved", Object.fromEntries(unsaved));
  report(unsaved.size === 0);
}

/** @param {string} key */
export function read(key) {
  const waiting = unsaved.get(key);
  return waiting ? waiting.text : load("localStorage", key);
}

export function everyKey() {
  let names = /** @type {string[]} */ ([]);
  try {
    names = Object.keys(localStorage).filter((name) => name.startsWith(SITE.storagePrefix));
  } catch {
    // Storage is blocked, so only the unsaved keys exist.
  }
  const keys = names.map((name) => name.slice(SITE.storagePrefix.length));
  return [...keys.filter((key) => !key.startsWith(CACHE)), ...unsaved.keys()];
}

/** @param {[key: string, text: string | null][]} writes */
export function write(writes) {
  if (!writes.length) return;
  for (const [key, text] of writes) {
    const { replaces } = unsaved.get(key) ?? { replaces: load("localStorage", key) };
    unsaved.set(key, { text, replaces });
  }
  flush();
}

export function hasUnsaved() {
  return unsaved.size > 0;
}

/** Tells `listener` now, and after every write, whether saving works.
 * @param {(canSave: boolean) => void} listener */
export function watchSaving(listener) {
  report = listener;
  flush();
  if (!store("localStorage", `${CACHE}probe`, "x".repeat(200))) listener(false);
  store("localStorage", `${CACHE}probe`, null);
}

/** @param {() => void} listener */
export function onOtherTabWrite(listener) {
  let timer = 0;
  addEventListener("storage", ({ key }) => {
    const ours = key?.startsWith(SITE.storagePrefix) && !key.startsWith(SITE.storagePrefix + CACHE);
    if (key !== null && !ours) return;
    clearTimeout(timer); // An import writes hundreds of keys at once.
    timer = window.setTimeout(listener, 20);
  });
}

/** Asks the browser never to evict our data, except in Firefox, where asking raises a prompt. */
export function askToPersist() {
  if (!/\bGecko\/\d/.test(navigator.userAgent)) navigator.storage?.persist?.().catch(() => {});
}
