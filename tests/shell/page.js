// Stands in for the browser around the shell's modules. The worker's part is played by the real
// core, in Python. Import this before any module of web/.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after } from "node:test";

const root = new URL("../..", import.meta.url);
const python = spawn("python", ["-m", "tests.shell.core"], {
  cwd: root,
  stdio: ["pipe", "pipe", "inherit"],
});
const replies = createInterface({ input: python.stdout })[Symbol.asyncIterator]();
const nextReply = async () => (await replies.next()).value;
const [facts, fiveLetterWords] = JSON.parse(await nextReply());
after(() => python.stdin.end());

/** Its items are its own enumerable properties, as a browser's are. */
class Storage {
  #refuses = () => false;
  refuse(test) {
    this.#refuses = test;
  }
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, text) {
    if (this.#refuses(key)) throw new Error("QuotaExceededError");
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
  clear() {
    for (const key of Object.keys(this)) delete this[key];
    this.refuse(() => false);
  }
}

class Worker {
  static latest;
  constructor() {
    Worker.latest = this;
  }
  async postMessage(request) {
    if (typeof request !== "string") return;
    python.stdin.write(`${request}\n`);
    this.onmessage({ data: { kind: "reply", text: await nextReply() } });
  }
  terminate() {}
}

const events = new EventTarget();

Object.assign(globalThis, {
  SITE: {
    ...facts,
    runtime: { core: { url: "core" } },
    tables: { "words-5.csv": { url: "words" } },
  },
  window: globalThis,
  navigator: globalThis.navigator ?? {},
  localStorage: new Storage(),
  sessionStorage: new Storage(),
  Worker,
  location: new URL("https://example.org/"),
  document: { documentElement: { dataset: {} } },
  addEventListener: events.addEventListener.bind(events),
  dispatchEvent: events.dispatchEvent.bind(events),
  matchMedia: () => new EventTarget(),
  fetch: async () => new Response(fiveLetterWords),
  reportError(error) {
    throw error;
  },
});

export const HOUR = 3_600_000;
export const opensAt = (day) => SITE.epoch + day * SITE.dayLength;
export const noon = (day) => opensAt(day) + 4 * HOUR;

export function setClock(moment) {
  Date.now = () => moment;
}

export const coreArrives = () => Worker.latest.onmessage({ data: { kind: "ready" } });

export const stored = (key) => JSON.parse(localStorage.getItem(`poople:${key}`));

export const wordsOf = (rungs) => rungs.map(({ word }) => word).join(" ");

/** The same numbers from 0 to 1 on every run. */
export function seeded(seed) {
  let state = seed + 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return (state % 9973) / 9973;
  };
}

setClock(noon(499));
