import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { coreArrives, stored } from "./page.js";

const storage = await import("../../web/base/storage.js");
const { noteChange } = await import("../../web/base/changes.js");
const { ask } = await import("../../web/core/ask.js");
const { startRuntime } = await import("../../web/core/runtime.js");

await startRuntime();
coreArrives();

const { saving } = storage;
const address = { path: "" };
const saveAgain = () => dispatchEvent(Object.assign(new Event("pageshow"), { persisted: true }));

function otherTabWrites(name, text) {
  const key = `poople:${name}`;
  localStorage[key] = text;
  dispatchEvent(Object.assign(new Event("storage"), { key }));
}

async function play(words, at = address) {
  for (const word of words.split(" ")) {
    await ask("move", { address: at, move: { action: "enter", word } });
  }
}

beforeEach(() => {
  localStorage.clear();
  saveAgain();
  assert.equal(storage.hasUnsaved(), false);
});

test("a write that fails waits in the tab, and is made when there is room", async () => {
  localStorage.refuse(() => true);
  await play("song");
  assert.deepEqual([stored("daily:499"), storage.peek("daily:499").ladder], [null, "sang-song"]);
  assert.match(sessionStorage["poople:cache:unsaved"], /sang-song/);
  localStorage.refuse(() => false);
  saveAgain();
  assert.equal(stored("daily:499").ladder, "sang-song");
});

test("a failed write whose key another tab then changed is merged, and saving goes on", async () => {
  localStorage.refuse(() => true);
  await play("song sons cons coos coop poop");
  localStorage.refuse(() => false);
  localStorage["poople:daily:499"] = '{"v":2,"target":"poop","ladder":"sang-sing","par":6}';
  await play("cot", { path: "challenge/cat/dog" });
  const { ladder, others } = stored("daily:499");
  assert.deepEqual([ladder, others[0].ladder], ["sang-song-sons-cons-coos-coop-poop", "sang-sing"]);
  assert.equal(stored("challenge:cat:dog").ladder, "cat-cot");
});

test("a migration that meets full storage leaves the old record in place", async () => {
  const old = '{"v":1,"target":"poop","ladder":"cold-hold","par":4}';
  localStorage["poople:archive:4"] = old;
  noteChange("other tab");
  localStorage.refuse(() => true);
  await play("hood hoop", { path: "archive/4" });
  assert.equal(localStorage["poople:archive:4"], old);
  localStorage.refuse(() => false);
  saveAgain();
  assert.deepEqual([stored("archive:4"), stored("daily:4").ladder], [null, "cold-hold-hood-hoop"]);
});

test("a deletion waits for the copy that was written after it was first changed", () => {
  localStorage["poople:early"] = "1";
  localStorage.refuse(() => true);
  storage.write([["early", "2"]]);
  storage.write([
    ["daily:1", "3"],
    ["early", null],
  ]);
  assert.equal(stored("early"), 1);
  localStorage.refuse(() => false);
  saveAgain();
  assert.deepEqual([stored("early"), stored("daily:1")], [null, 3]);
});

test("storage that is blocked in mid-game keeps the game, and says that saving fails", async () => {
  await play("song");
  const real = localStorage;
  const refuse = () => assert.fail("SecurityError");
  globalThis.localStorage = new Proxy({}, { get: refuse, ownKeys: refuse });
  assert.ok(storage.everyKey().includes("daily:499"));
  await play("sons");
  assert.deepEqual([storage.peek("daily:499").ladder, saving.fails], ["sang-song-sons", true]);
  globalThis.localStorage = real;
  saveAgain();
  assert.deepEqual([stored("daily:499").ladder, saving.fails], ["sang-song-sons", false]);
});

test("a newer version's record stops every write, for as long as it is there", () => {
  otherTabWrites("unknown:1", JSON.stringify({ v: SITE.saveVersion + 1 }));
  assert.deepEqual(saving, { fails: false, newer: true, friendsAtRisk: false });
  localStorage["poople:friends:0"] = "1";
  const before = { ...localStorage };
  storage.write([
    ["settings", "2"],
    ["friends:0", null],
  ]);
  storage.cache("localStorage", "id", 3);
  assert.deepEqual({ ...localStorage }, before);
  otherTabWrites("unknown:1", "{}");
  saveAgain();
  assert.deepEqual([stored("settings"), saving.newer], [2, false]);
});

test("a newer record is found even if the page has not heard of it", () => {
  localStorage["poople:settings"] = JSON.stringify({ v: SITE.saveVersion + 1 });
  storage.write([["settings", "2"]]);
  assert.deepEqual([stored("settings"), saving.newer], [{ v: SITE.saveVersion + 1 }, true]);
  localStorage["poople:settings"] = "2";
  saveAgain();
});

test("damage and cached values are not taken for a newer version's records", () => {
  for (const key of ["damaged:daily:1", "cache:board"]) otherTabWrites(key, '{"v":99}');
  for (const text of ['{"v":"99"}', '{"v":99.5}', '{"v":1e12}', '{"v":99', '{"a":{"v":99}}']) {
    otherTabWrites("daily:1", text);
    assert.equal(saving.newer, false, text);
  }
});

test("friends' oldest results give way to a game, stay readable, and are said to be at risk", () => {
  for (const batch of [9, 10]) localStorage[`poople:friends:${batch}`] = `${batch}`;
  localStorage.refuse((key) => !(key in localStorage) && Object.keys(localStorage).length >= 2);
  let told = 0;
  const stop = storage.watchSaving(() => told++);
  storage.write([["daily:1", "1"]]);
  stop();
  assert.deepEqual(["daily:1", "friends:9", "friends:10"].map(stored), [1, null, 10]);
  assert.deepEqual([saving, told], [{ fails: false, newer: false, friendsAtRisk: true }, 1]);
  assert.equal(storage.read("friends:9"), "9");
  localStorage.refuse(() => false);
  saveAgain();
  assert.deepEqual([stored("friends:9"), saving.friendsAtRisk], [9, false]);
});

test("friends' results stay put when making room would not help", () => {
  localStorage["poople:friends:9"] = "9";
  localStorage.refuse(() => true);
  storage.write([["daily:1", "1"]]);
  assert.deepEqual([stored("friends:9"), saving.fails], [9, true]);
  localStorage.refuse(() => false);
  saveAgain();
});
