import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { coreArrives, HOUR, noon, seeded, setClock, stored, wordsOf } from "./page.js";

const { today } = await import("../../web/base/clock.js");
const { cited } = await import("../../web/base/text.js");
const { ask } = await import("../../web/core/ask.js");
const { startRuntime } = await import("../../web/core/runtime.js");
const { Session } = await import("../../web/board/session.js");
const { endsMeet, nextView, tipOf } = await import("../../web/board/early/next-view.js");
const { lasting } = await import("../../web/navigation/address.js");
const { isListed, loadList } = await import("../../web/board/early/word-list.js");

await startRuntime();
coreArrives();

/** A board whose core is held back until `arrive`. One that never arrives is a closed tab. */
async function openBoard(path = "") {
  let release;
  const gate = new Promise((resolve) => {
    release = resolve;
  });
  const core = { ready: false, isReady: () => core.ready };
  core.ask = (op, args) => gate.then(() => ask(op, args));
  const session = new Session(lasting({ path, replay: false }), core, () => {});
  await session.open();
  return Object.assign(session, {
    enter(words) {
      for (const word of words.split(" ")) {
        session.type([...word]);
        session.submit();
      }
    },
    async arrive() {
      core.ready = true;
      release();
      await session.load();
      await session.load();
    },
  });
}

const tick = () => new Promise((resolve) => setTimeout(resolve));

beforeEach(async () => {
  await tick();
  localStorage.clear();
  sessionStorage.clear();
  setClock(noon(499));
});

test("before the core is up, words are judged, marked, refused and undone", async () => {
  const board = await openBoard();
  board.enter("song sing");
  board.act("undo");
  board.enter("sxng");
  assert.equal(wordsOf(board.view.rungs), "sang song");
  assert.deepEqual([board.draft.text, board.legal], ["sxng", false]);
  assert.equal(board.message, `${cited("sxng")} is not in the word list.`);
  board.setDraft("sons");
  assert.equal(board.legal, true);
  const painted = board.view;
  await board.arrive();
  assert.deepEqual([board.view, board.draft.text], [painted, "sons"]);
  assert.deepEqual([stored("daily:499").undos, stored("early")], [1, null]);
});

for (const path of ["", "archive/499", "challenge/sang"]) {
  test(`a game at "${path}" in a tab closed before the core counts for its day`, async () => {
    (await openBoard(path)).enter("song sons");
    const reopened = await openBoard();
    reopened.enter("cons coos coop poop");
    assert.deepEqual([reopened.awaitsResult, reopened.view.ending], [true, null]);
    setClock(noon(510));
    assert.equal((await ask("stats", {})).solved, 1);
  });
}

test("any number of taps on Hint while loading buy one hint, and a move cancels it", async () => {
  const board = await openBoard();
  board.act("hint");
  board.enter("song");
  assert.equal(board.wish, null);
  for (let tap = 0; tap < 3; tap++) board.act("hint");
  await board.arrive();
  assert.deepEqual([board.view.hints.start.step, stored("daily:499").hints], [1, 1]);
});

test("giving up waits for the core, and so does the join of two ends", async () => {
  const board = await openBoard();
  board.act("give_up");
  assert.deepEqual([board.playing, stored("early")], [true, null]);
  await board.arrive();
  assert.equal(board.view.ending.solved, false);

  const other = await openBoard("challenge/cold/warm");
  other.enter("cord card");
  other.turn();
  other.enter("ward wart");
  assert.deepEqual([other.awaitsResult, wordsOf(other.view.back)], [true, "ward"]);
  await other.arrive();
  assert.equal(wordsOf(other.view.rungs), "cold cord card ward warm");
});

test("a key that is played as two letters is never cut in half", async () => {
  const board = await openBoard();
  board.type(["w", "e", "i", "ss", "e"]);
  assert.equal(board.draft.text, "wei");
  assert.match(board.message, /played as .SS., which does not fit/);
  board.swap(3);
  board.type(["ss"]);
  assert.equal(board.draft.text, "sang");
  board.type(["f", "u", "ss"], true);
  assert.deepEqual([board.draft.text, board.message], ["fuss", ""]);
});

test("hard mode holds before the core is up", async () => {
  localStorage["poople:settings"] = '{"v":2,"hard":true}';
  const board = await openBoard();
  board.enter("song");
  localStorage["poople:settings"] = '{"v":2}';
  for (const tool of ["undo", "hint"]) {
    board.act(tool);
    assert.match(board.message, new RegExp(`Hard mode has no ${tool}`));
  }
  await board.arrive();
  assert.equal(stored("daily:499").hard, true);
});

test("a saved game is painted and played on a return visit, from either end", async () => {
  const first = await openBoard("challenge/black/white");
  await first.arrive();
  first.turn();
  first.enter("whine");
  first.type(["s"]);
  await first.load();
  await tick();
  const second = await openBoard("challenge/black/white");
  second.enter("hine");
  assert.deepEqual([wordsOf(second.view.back), second.view.par], ["whine shine", first.view.par]);
  await second.arrive();
  assert.equal(stored("challenge:black:white").back, "whine-shine");
});

test("the page's list is the core's, word for word", () => {
  const table = readFileSync(
    new URL("../../poople_core/data/words-4.csv", import.meta.url),
    "utf8",
  );
  const words = [...table.matchAll(/^(\w+),\d/gm)].map(([, word]) => word);
  const longer = (stems) => stems.flatMap((stem) => [...SITE.alphabet].map((it) => stem + it));
  assert.deepEqual(longer(longer(longer(longer([""])))).filter(isListed), words.sort());
});

test("a rude or unlisted challenge is not painted", async () => {
  for (const path of [
    "challenge/shit/poop",
    "challenge/zzzz",
    "challenge/cat/poop",
    "archive/500",
  ]) {
    assert.equal((await openBoard(path)).view, null, path);
  }
});

test("tapping a tile takes one letter, a change of mind, or a whole word", async () => {
  const board = await openBoard();
  for (const [typed, draft] of Object.entries({
    o: "song",
    xo: "song",
    sing: "sing",
    bang: "bang",
  })) {
    board.setDraft("");
    board.swap(1);
    board.type([...typed]);
    assert.equal(board.draft.text, draft);
  }
});

function randomMove(view, chance) {
  const pick = (items) => items[Math.floor(chance() * items.length)];
  const end = pick(["start", "target"]);
  const tip = tipOf(view, end);
  const near = [...tip].flatMap((_, at) =>
    [...SITE.alphabet].map((letter) => tip.slice(0, at) + letter + tip.slice(at + 1)),
  );
  const legal = near.filter((word) => word !== tip && isListed(word));
  const word = pick(pick([legal, legal, legal, near, ["fire", "so", view.target]]));
  return { action: chance() < 0.15 ? "undo" : "enter", word, end };
}

test("an early move's view is the core's own answer, over random play from both ends", async () => {
  await loadList(5);
  const paths = ["", "challenge/cool/poop", "challenge/pool/coop", "challenge/share/stare"];
  let met = 0;
  for (let seed = 0; seed < 120; seed++) {
    localStorage.clear();
    localStorage["poople:settings"] = JSON.stringify({ v: 2, hard: seed % 3 === 0 });
    const chance = seeded(seed);
    const address = { path: paths[seed % paths.length] };
    let view = await ask("board", { address });
    for (let turn = 0; turn < 16 && !view.ending; turn++) {
      const move = randomMove(view, chance);
      const expected = nextView(view, move);
      const { board, refusal } = await ask("move", { address, move });
      const shown = ({ rungs, back, hard }) => [rungs, back, hard];
      if (typeof expected === "string") assert.equal(refusal, expected);
      else if (board.ending) met += endsMeet(expected);
      else
        assert.deepEqual(
          [shown(board), refusal, endsMeet(expected)],
          [shown(expected), null, false],
        );
      view = board;
    }
  }
  assert.ok(met > 30);
});

test("what is painted before the core is up is what the core then shows, on any history", async () => {
  const shown = (view) => [
    ...["key", "opensAt", "target", "rungs", "back"].map((field) => view[field]),
    ...["hard", "peeked", "begun"].map((field) => view[field]),
    view.ending?.solved,
  ];
  const chance = seeded(1);
  const pick = (items) => items[Math.floor(chance() * items.length)];
  let [now, painted] = [0, 0];
  for (let visit = 0; visit < 600; visit++) {
    if (visit % 12 === 0) {
      localStorage.clear();
      now = noon(pick([499, SITE.pars.length + 1]));
    }
    now += pick([0, 0, 0, 0, 0.5, 20.25, 24, 48]) * HOUR;
    setClock(now);
    const day = today() - pick([0, 1, 1, 2, 3]);
    const start = SITE.starts.slice((day % SITE.pars.length) * 4).slice(0, 4);
    const path = pick(["", "", `archive/${day}`, `challenge/${start}`, "challenge/cool/poop"]);
    if (chance() < 0.1) localStorage["poople:settings"] = `{"v":2,"hard":${chance() < 0.5}}`;
    if (chance() < 0.1) await ask("answer", { address: { path }, spoil: true }).catch(() => {});
    sessionStorage.clear();
    const board = await openBoard(path);
    for (let moves = pick([0, 0, 1, 3]); moves && board.playing; moves--) {
      const { action, word, end } = randomMove(board.view, chance);
      if (end !== board.end) board.turn();
      board.setDraft(word);
      if (action === "enter") board.submit();
      else board.act("undo");
    }
    if (chance() < 0.2) continue; // The tab is closed first.
    const [early, awaitsResult] = [board.view, board.awaitsResult];
    await board.arrive();
    if (awaitsResult) assert.ok(board.view.ending.solved);
    else if (early && (early.ending || !board.view.ending))
      assert.deepEqual(shown(early), shown(board.view));
    painted += Boolean(early);
    await tick();
  }
  assert.ok(painted > 200);
});

test("early moves whose clearing was not saved are not played a second time", async () => {
  (await openBoard()).enter("song sons");
  const early = localStorage["poople:early"];
  for (let visit = 0; visit < 3; visit++) {
    localStorage["poople:early"] = early;
    const board = await openBoard();
    await board.arrive();
    assert.equal(wordsOf(board.view.rungs), "sang song sons");
  }
});

for (const key of ["daily:499", "early"]) {
  test(`a game solved early in full storage outlives another tab's write to ${key}`, async () => {
    (await openBoard()).enter("sing");
    if (key !== "early") await ask("stats", {});
    const theirs = localStorage[`poople:${key}`];
    localStorage.clear();
    localStorage.refuse(() => true);
    const board = await openBoard();
    board.enter("song sons cons coos coop poop");
    localStorage.refuse(() => false);
    localStorage[`poople:${key}`] = theirs;
    await board.arrive();
    const { ladder, others } = stored("daily:499");
    assert.deepEqual(
      [ladder, others[0].ladder],
      ["sang-song-sons-cons-coos-coop-poop", "sang-sing"],
    );
    assert.equal(stored("early"), null);
  });
}
