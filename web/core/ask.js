// Puts a request to the core, gives it the saved text and tables it asks for, and saves its writes.
import { noteChange, onChange } from "../base/changes.js";
import { noteRepairs } from "../base/notices.js";
import { spareId } from "../base/spare-id.js";
import * as storage from "../base/storage.js";
import { runtime, send } from "./runtime.js";
import { fetchTable } from "./tables.js";

const KEYS_SENT_UNASKED = 20;
const KEYS_ALWAYS_SENT = ["settings", "early"];
const FOLDER = new URL(".", location.href).href;

/** The keys that the core last asked for. It will probably want them again. @type {string[]} */
let likelyKeys = [];
/** Until it has, each request carries every key, so that it finds what an older release left. */
let coreHasSeenAll = false;
let unanswered = 0;
onChange((cause) => (coreHasSeenAll &&= cause !== "other tab"));

/**
 * Rejects with an error whose message is meant for the player.
 * @template {keyof Operations} Name
 * @param {Name} op @param {Operations[Name]["args"]} args
 * @returns {Promise<Operations[Name]["view"]>}
 */
export function ask(op, args) {
  unanswered++;
  return converse(op, args).finally(() => unanswered--);
}

/** Whether an answer is about to come, which may change what is on the screen. */
export const isBusy = () => unanswered > 0 && runtime.phase === "ready";

/** @param {keyof Operations} op @param {object} args */
async function converse(op, args) {
  /** @type {Record<string, string>} */
  const tables = {};
  /** @type {Map<string, unknown>} */
  const failures = new Map();
  /** @type {Record<string, string | null>} */
  let saved = {};
  /** @type {Record<string, string | null>} */
  let conflicts = {};
  /** @type {string[]} */
  const needed = [];
  let complete = !coreHasSeenAll;

  function compose() {
    conflicts = storage.conflicts();
    const keys = complete
      ? storage.everyKey()
      : [...KEYS_ALWAYS_SENT, ...likelyKeys, ...needed, ...Object.keys(conflicts)];
    saved = Object.fromEntries(keys.map((key) => [key, storage.read(key)]));
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const world = { now: Date.now(), seed, spareId, site: FOLDER };
    const unavailable = [...failures.keys()];
    return JSON.stringify({ op, args, saved, complete, conflicts, tables, unavailable, ...world });
  }

  /** The core may do without a table, and asks a second time if it cannot. @param {string} name */
  async function supply(name) {
    if (failures.has(name)) throw failures.get(name);
    try {
      tables[name] = await fetchTable(name);
    } catch (failure) {
      failures.set(name, failure);
    }
  }

  /** False if another tab wrote while the core was thinking. @param {[string, unknown]} write */
  const stillApplies = ([key]) =>
    !(complete || key in saved) || storage.read(key) === (saved[key] ?? null);

  for (;;) {
    const reply = JSON.parse(await send(compose));
    if (reply.error) throw new Error(reply.error);
    if (reply.needsKeys?.includes("*")) complete = true;
    else if (reply.needsKeys) needed.push(...reply.needsKeys);
    else if (reply.needsTable) await supply(reply.needsTable);
    else if (reply.writes.every(stillApplies)) {
      likelyKeys = [...likelyKeys, ...needed]
        .filter((key) => !storage.isFriends(key))
        .slice(-KEYS_SENT_UNASKED);
      coreHasSeenAll ||= complete;
      storage.write(reply.writes, conflicts);
      noteRepairs(reply);
      if (reply.writes.length) noteChange(op);
      return reply.view;
    }
  }
}
