import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { HOUR, noon, opensAt, seeded, setClock } from "./page.js";

/** A tab's history, which goes back a moment after it is asked to, as a browser's does. */
class Tab {
  entries = [];
  at = 0;
  #listeners = {};
  static #loads = 0;

  static async open(fragment = "") {
    const tab = new Tab();
    tab.entries.push({ state: null, url: `https://example.org/${fragment}` });
    return tab.load();
  }

  async load() {
    this.#listeners.pagehide?.();
    globalThis.history = this;
    globalThis.addEventListener = (name, listener) => {
      this.#listeners[name] = listener;
    };
    location.href = this.entries[this.at].url;
    this.router = await import(`../../web/router.js?${Tab.#loads++}`);
    this.router.startRouter((board, { sheet, words }) => {
      this.board = board;
      this.screen = [board.path, board.replay ? "replay" : "", sheet, ...words].join("|");
    });
    return this;
  }

  get state() {
    return structuredClone(this.entries[this.at].state);
  }

  get length() {
    return this.entries.length;
  }

  replaceState(state, _, url = location.href) {
    location.href = new URL(url, location.href).href;
    this.entries[this.at] = { state: structuredClone(state), url: location.href };
  }

  pushState(state, _, url) {
    this.entries.length = ++this.at;
    this.replaceState(state, "", url);
  }

  go(steps) {
    setImmediate(() => {
      this.at += steps;
      location.href = this.entries[this.at].url;
      this.#listeners.popstate();
    });
  }

  /** As when an address is typed, or a link is opened into this tab. */
  visit(path) {
    if (location.hash === `#/${path}`) this.replaceState(null);
    else this.pushState(null, "", `#/${path}`);
    this.#listeners.popstate();
  }

  use() {
    this.#listeners.keydown();
  }

  async follow(...paths) {
    for (const path of paths) path === "close" ? this.router.closeSheets() : this.router.go(path);
    return this.settled();
  }

  async settled() {
    for (let turn = 0; turn < 4; turn++) await new Promise(setImmediate);
    return this;
  }
}

test("closed sheets leave no press of Back behind", async () => {
  const tab = await Tab.open();
  await tab.follow("menu", "settings", "close", "stats", "close", "menu", "", "result", "close");
  assert.deepEqual([tab.at, tab.screen], [0, "||"]);
});

test("a sheet that was opened directly closes to its board", async () => {
  const tab = await Tab.open("#/archive/3/answer");
  await tab.follow("stats", "close");
  assert.deepEqual([tab.at, location.hash], [0, "#/archive/3"]);
});

test("an address that turns out to be the board before it leaves one entry", async () => {
  const tab = await Tab.open();
  await tab.follow("archive/499");
  tab.router.amendBoard({ ...tab.board, path: "" });
  assert.deepEqual([(await tab.settled()).at, tab.screen], [0, "||"]);
});

test("a browser that will not go back still gets its sheet closed", async () => {
  const tab = await Tab.open();
  await tab.follow("menu");
  tab.go = () => {};
  await tab.follow("close", "stats");
  await pause(700);
  assert.equal(tab.screen, "||stats");
});

test("after any wandering, a reload changes nothing and every press of Back does", async () => {
  const paths = [
    "",
    "menu",
    "stats",
    "archive",
    "archive/2026-03",
    "archive/3",
    "archive/3/result",
  ];
  paths.push("result", "review", "replay", "unlimited/easy", "unlimited/easy/result");
  for (let seed = 0; seed < 40; seed++) {
    const chance = seeded(seed);
    const tab = await Tab.open();
    for (let step = 0; step < 30; step++) {
      const [roll, path] = [chance(), paths[Math.floor(chance() * paths.length)]];
      if (roll < 0.5) await tab.follow(path);
      else if (roll < 0.65) tab.visit(path);
      else if (roll < 0.85 && tab.router.currentRoute().sheet) await tab.follow("close");
      else if (roll < 0.95 && tab.at) tab.go(-1);
      else assert.equal(tab.screen, (await tab.load()).screen);
      await tab.settled();
    }
    while (tab.at) {
      const before = tab.screen;
      tab.go(-1);
      assert.notEqual((await tab.settled()).screen, before, `seed ${seed}`);
    }
  }
});

test("a reload keeps the day's board across the rollover, but not overnight", async () => {
  const opened = opensAt(500) - 60_000;
  setClock(opened);
  const tab = await (await Tab.open()).follow("result");
  setClock(opensAt(500) + HOUR - 1);
  assert.deepEqual([(await tab.load()).board.opened, tab.screen], [opened, "||result"]);
  setClock(noon(500));
  tab.use();
  assert.equal((await tab.load()).board.opened, opened);
  setClock(noon(500) + HOUR);
  assert.equal((await tab.load()).board.opened, noon(500) + HOUR);
});

test("a link to the bare board means today's, and a closed sheet means the board beneath", async () => {
  setClock(noon(499));
  const tab = await Tab.open();
  setClock(noon(500));
  assert.equal((await tab.follow("archive", "close")).board.opened, noon(499));
  assert.deepEqual([(await tab.follow("archive", "")).board.opened, tab.at], [noon(500), 0]);
});

test("notes outlive a reload and Back", async () => {
  const tab = await Tab.open("#/challenge");
  tab.router.note("From", "cat");
  await (await tab.load()).follow("challenge/cat/dog");
  assert.equal(tab.router.noted("From"), undefined);
  tab.go(-1);
  assert.equal((await tab.settled()).router.noted("From"), "cat");
});
