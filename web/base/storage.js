// Keeps what it is handed. What the browser will not take waits in this tab, and is tried again.

/** @typedef {"localStorage" | "sessionStorage"} Area */

const CACHE = "cache:";
/** To the core, a larger number is damage. */
const LAST_VERSION = 1e9;

export const saving = {
  /** Some of the player's own data is not being stored: storage is blocked or full. */
  fails: false,
  /** A newer version of the game has saved here, so this page stores nothing. */
  newer: false,
  /** Some friends' results are in this tab alone, for want of room. */
  friendsAtRisk: false,
};

/** @type {Set<() => void>} */
const listeners = new Set();
/** Each record as last seen, to play on with if storage becomes blocked.
 * @type {Map<string, string>} */
const seen = new Map();
/** @type {Set<string>} */
const newerKeys = new Set();
/** Whether storage would take nothing when last tried. */
let isRefusing = false;

/** @param {string | null} text @returns {Record<string, any>} */
function fieldsOf(text) {
  try {
    return Object(JSON.parse(text ?? "{}"));
  } catch {
    return {};
  }
}

/** @param {string} key @param {string | null} text What local storage holds there. */
function see(key, text) {
  if (key.startsWith(CACHE) || text === (seen.get(key) ?? null)) return;
  if (text === null) seen.delete(key);
  else seen.set(key, text);
  const { v } = fieldsOf(text);
  const isNewer = Number.isInteger(v) && v > SITE.saveVersion && v <= LAST_VERSION;
  if (isNewer && !key.startsWith("damaged:")) newerKeys.add(key);
  else newerKeys.delete(key);
}

/** @param {Area} area @param {string} key */
function load(area, key) {
  try {
    const text = window[area].getItem(SITE.storagePrefix + key);
    see(key, text);
    return text;
  } catch {
    return seen.get(key) ?? null;
  }
}

/** @param {Area} area @param {string} key @param {string | null} text */
function store(area, key, text) {
  if (area === "localStorage" && newerKeys.size) return false;
  try {
    if (text === null) window[area].removeItem(SITE.storagePrefix + key);
    else window[area].setItem(SITE.storagePrefix + key, text);
    see(key, text);
    return true;
  } catch {
    return false;
  }
}

function storedKeys() {
  try {
    return Object.keys(localStorage)
      .filter((name) => name.startsWith(SITE.storagePrefix))
      .map((name) => name.slice(SITE.storagePrefix.length))
      .filter((key) => !key.startsWith(CACHE));
  } catch {
    return [...seen.keys()];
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

/** What another tab has stored under keys that this one has yet to write. The core merges them. */
export function conflicts() {
  /** @type {Record<string, string | null>} */
  const found = {};
  for (const [key, { text, replaces }] of unsaved) {
    const stored = load("localStorage", key);
    if (stored !== replaces && stored !== text) found[key] = stored;
  }
  return found;
}

/** @param {string} key */
export const isFriends = (key) => /^(damaged:)?friends/.test(key);

/** For want of room, the oldest of friends' results go back to waiting in this tab.
 * @param {string} key @param {string | null} text @returns {boolean} */
function storeAheadOfFriends(key, text) {
  if (store("localStorage", key, text)) return true;
  const [oldest] = storedKeys()
    .filter((each) => /^friends:\d/.test(each))
    .sort((one, other) => one.localeCompare(other, "en", { numeric: true }));
  // Storage that will not even take back what it holds is not merely full.
  if (!oldest || !store("localStorage", oldest, load("localStorage", oldest))) return false;
  unsaved.set(oldest, { text: read(oldest), replaces: null });
  return store("localStorage", oldest, null) && storeAheadOfFriends(key, text);
}

function report() {
  const newer = newerKeys.size > 0;
  const friendsAtRisk = !newer && hasUnsaved() && [...unsaved.keys()].every(isFriends);
  const state = {
    fails: !newer && !friendsAtRisk && (isRefusing || hasUnsaved()),
    newer,
    friendsAtRisk,
  };
  if (JSON.stringify(state) === JSON.stringify(saving)) return;
  Object.assign(saving, state);
  for (const listener of listeners) listener();
}

function flush() {
  const backlog = unsaved.size;
  const contested = conflicts();
  for (const [key, { text }] of unsaved) {
    if (isFriends(key)) continue;
    // Stop at the first that cannot be made: a record may go only once its copy is safe.
    if (key in contested || !storeAheadOfFriends(key, text)) break;
    unsaved.delete(key);
  }
  for (const [key, { text }] of unsaved) {
    if (isFriends(key) && !(key in contested) && store("localStorage", key, text))
      unsaved.delete(key);
  }
  if (backlog) cache("sessionStorage", "unsaved", Object.fromEntries(unsaved));
  report();
}

/** @param {string} key */
export function read(key) {
  const waiting = unsaved.get(key);
  return waiting ? waiting.text : load("localStorage", key);
}

/** A saved record's fields, for painting before the core is up. The core judges any damage.
 * @param {string} key @returns {Record<string, any>} */
export const peek = (key) => fieldsOf(read(key));

export const everyKey = () => [...storedKeys(), ...unsaved.keys()];

/**
 * @param {[key: string, text: string | null][]} writes
 * @param {Record<string, string | null>} merged The conflicts that these writes settle.
 */
export function write(writes, merged = {}) {
  if (!writes.length) return;
  for (const [key, text] of writes) {
    const { replaces } = unsaved.get(key) ?? { replaces: load("localStorage", key) };
    if (text === null) unsaved.delete(key); // A deletion goes to the back, behind any copy.
    unsaved.set(key, { text, replaces: key in merged ? merged[key] : replaces });
  }
  isRefusing = false; // These writes will show whether it still is.
  flush();
}

/** @param {(key: string) => boolean} matters */
export function hasUnsaved(matters = () => true) {
  return [...unsaved.keys()].some(matters);
}

/** @param {() => void} listener Called when `saving` changes. */
export function watchSaving(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** For when anything may have been stored, or room made, without this page's hearing of it. */
function takeStock() {
  for (const key of new Set([...seen.keys(), ...storedKeys()])) load("localStorage", key);
  flush();
  isRefusing = !store("localStorage", `${CACHE}probe`, "x".repeat(200));
  store("localStorage", `${CACHE}probe`, null);
  report();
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

takeStock();
addEventListener("pageshow", ({ persisted }) => persisted && takeStock());
addEventListener("storage", ({ key }) => {
  if (key === null) return takeStock();
  if (!key.startsWith(SITE.storagePrefix)) return;
  load("localStorage", key.slice(SITE.storagePrefix.length));
  report();
});
