// Early play spells a typed word as the core does, where letters have final forms.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

const options = { cwd: new URL("../..", import.meta.url), stdio: "pipe" };
const [facts, board, rulings] = JSON.parse(
  execFileSync("python", ["-m", "tests.shell.final_forms"], options),
);
globalThis.SITE = facts;
const { CITED } = await import("../../web/base/text.js");
const { lettersOf } = await import("../../web/base/letters.js");
const { Draft } = await import("../../web/board/draft.js");
const { nextView } = await import("../../web/board/early/next-view.js");

test("every way to type a word gets the core's ruling", () => {
  assert.equal(rulings.αασ, "αας");
  for (const [word, ruling] of Object.entries(rulings)) {
    const view = nextView(board, { action: "enter", word, end: "start" });
    const said = typeof view === "string" ? view.replaceAll(CITED, "") : view.rungs.at(-1).word;
    assert.equal(said, ruling, word);
  }
});

test("the row takes a word's final form once it is full", () => {
  const draft = new Draft();
  draft.type(lettersOf("ΆΑΣ"), "ααα");
  assert.equal(draft.text, "αας");
  draft.swap(2, "ααα");
  draft.type(["σ"], "ααα");
  assert.equal(draft.text, "αας");
});

test("a final form that no word has is typed as its plain letter", () => {
  assert.equal(lettersOf("ףם").join(""), "פם");
});
