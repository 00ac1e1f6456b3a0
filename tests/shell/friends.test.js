import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { coreArrives, stored } from "./page.js";

const storage = await import("../../web/storage.js");
const { claimOf } = await import("../../web/board/claim.js");
const { ask } = await import("../../web/core/ask.js");
const { startRuntime } = await import("../../web/core/runtime.js");

await startRuntime();
coreArrives();

const address = { path: "" };
const puzzle = { start: "sang", target: "poop" };
const act = (move) => ask("move", { address, move });

let canSave = true;
const saveAgain = () => storage.watchSaving((can) => (canSave = can));

/** The path of a link from another browser. */
async function linkFrom(name, words) {
  localStorage["poople:player"] = '{"v":2,"ids":{"00ff00ff00":1}}';
  await ask("own_name", { name });
  for (const word of words.split(" ")) await act({ action: "enter", word });
  const { board } = await act({ action: "give_up" });
  localStorage.clear();
  return board.ending.share.split("#/")[1];
}

beforeEach(() => {
  localStorage.clear();
  saveAgain();
  localStorage.clear();
});

for (const name of ["", "Anna", "Светлана", "美咲 👩\u200d👧", "W".repeat(20)]) {
  test(`the shell reads what the core wrote in a link from "${name}"`, async () => {
    const path = await linkFrom(name, "sing song sons cons coos coop poop");
    const claim = { player: "00ff00ff00", solved: 1, steps: 7, name };
    assert.deepEqual(claimOf(path, puzzle), claim);
    assert.deepEqual(claimOf(`${path.slice(0, 20)}\n${path.slice(20)}then 10`, puzzle), claim);
  });
}

test("the shell says nothing of a link that is cut, changed or for another puzzle", async () => {
  const path = await linkFrom("Anna", "song");
  assert.equal(claimOf(path, puzzle).solved, 0);
  assert.equal(claimOf(path, { ...puzzle, start: "thin" }), null);
  for (let at = "day/499/".length; at < path.length; at++) {
    const changed = path.slice(0, at) + (path[at] === "b" ? "c" : "b") + path.slice(at + 1);
    assert.deepEqual([claimOf(path.slice(0, at), puzzle), claimOf(changed, puzzle)], [null, null]);
  }
});

test("a move is sent no friend's record, even straight after one was read", async (context) => {
  await ask("greet", { address: { path: await linkFrom("Anna", "song") } });
  await ask("greet", { address });
  const sent = context.mock.method(Worker.prototype, "postMessage");
  await act({ action: "enter", word: "sing" });
  assert.ok(sent.mock.callCount() > 0);
  for (const call of sent.mock.calls) assert.doesNotMatch(call.arguments[0], /friends/);
});

test("a friend's write that fails holds up no game, and is made when there is room", async () => {
  const path = await linkFrom("Anna", "song");
  localStorage.refuse((key) => key.includes("friends"));
  await ask("greet", { address: { path } });
  await act({ action: "enter", word: "sing" });
  assert.deepEqual(
    [stored("daily:499").ladder, stored("friends"), canSave],
    ["sang-sing", null, true],
  );
  localStorage.refuse(() => false);
  saveAgain();
  assert.ok(stored("friends:15").results["00ff00ff00.0"]);
});

test("in full storage the oldest of friends' results make way for a game, then return", async () => {
  for (const page of [10, 9, 15]) localStorage[`poople:friends:${page}`] = `${page}`;
  const pages = () => [9, 10, 15].map((page) => stored(`friends:${page}`));
  localStorage.refuse((key) => !(key in localStorage) && Object.keys(localStorage).length >= 3);
  await act({ action: "enter", word: "sing" });
  assert.deepEqual([stored("daily:499").ladder, pages()], ["sang-sing", [null, 10, 15]]);
  localStorage.refuse(() => false);
  saveAgain();
  assert.deepEqual(pages(), [9, 10, 15]);
});
