import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { coreArrives, stored } from "./page.js";

const storage = await import("../../web/base/storage.js");
const { ask } = await import("../../web/core/ask.js");
const { startRuntime } = await import("../../web/core/runtime.js");

await startRuntime();
coreArrives();

const address = { path: "" };
const act = (move) => ask("move", { address, move });

const saveAgain = () => storage.write([["settings", null]]);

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
    [stored("daily:499").ladder, stored("friends"), storage.saving.fails],
    ["sang-sing", null, false],
  );
  localStorage.refuse(() => false);
  saveAgain();
  assert.ok(stored("friends:15").results["00ff00ff00.0"]);
});
