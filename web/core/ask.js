// Puts a request to the core, gives it the saved text and tables it asks for, and saves its writes.
import { noteDamage } from "../notices.js";
import * as storage from "../storage.js";
import { send } from "./runtime.js";

const KEYS_SENT_UNASKED = 12;
const TABLE_TIMEOUT_MS = 30_000;

/** Unlike the core's own errors, this one is worth retrying. */
export class DownloadError extends Error {}

/** The keys that the core last asked for. It will probably want them again. */
let likelyKeys = ["settings"];

/** @param {string} name */
async function fetchTable(name) {
  const { url, integrity } = SITE.tables[name];
  const signal = AbortSignal.timeout(TABLE_TIMEOUT_MS);
  try {
    const response = await fetch(url, { integrity, signal }).catch(() =>
      fetch(url, { integrity, signal, cache: "reload" }),
    );
    return await response.text();
  } catch {
    throw new DownloadError(
      "This needs a word list that could not be downloaded. Check your connection.",
    );
  }
}

/**
 * Rejects with an error whose message is meant for the player.
 * @template {keyof Views} Operation
 * @param {Operation} op @param {object} args
 * @returns {Promise<Views[Operation]>}
 */
export async function ask(op, args = {}) {
  /** @type {Record<string, string>} */
  const tables = {};
  /** @type {Record<string, string | null>} */
  let saved = {};
  let complete = false;

  function compose() {
    const keys = complete ? storage.everyKey() : likelyKeys;
    saved = Object.fromEntries(keys.map((key) => [key, storage.read(key)]));
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const site = new URL(".", location.href).href;
    return JSON.stringify({ op, args, saved, complete, tables, now: Date.now(), seed, site });
  }

  /** False if another tab wrote while the core was thinking. @param {[string, unknown]} write */
  const stillApplies = ([key]) =>
    !(complete || key in saved) || storage.read(key) === (saved[key] ?? null);

  for (;;) {
    const reply = JSON.parse(await send(compose));
    if (reply.error) throw new Error(reply.error);
    if (reply.needsKey === "*") complete = true;
    else if (reply.needsKey) likelyKeys = [...likelyKeys, reply.needsKey].slice(-KEYS_SENT_UNASKED);
    else if (reply.needsTable) tables[reply.needsTable] = await fetchTable(reply.needsTable);
    else if (reply.writes.every(stillApplies)) {
      storage.write(reply.writes);
      if (reply.setAside) noteDamage();
      return reply.view;
    }
  }
}
