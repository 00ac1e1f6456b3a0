import assert from "node:assert/strict";
import { test } from "node:test";
import "./page.js";

const { codeIn, routeOf } = await import("../../web/navigation/address.js");
const { letterOfKey, lettersOf } = await import("../../web/base/letters.js");

const ROUTES = {
  "": ["", null],
  "#/result": ["", "result"],
  "#/archive": [null, "archive"],
  "#/archive/2026-03": [null, "archive"],
  "#/archive/12/answer": ["archive/12", "answer"],
  "#/unlimited": [null, "unlimited"],
  "#/unlimited/easy/review": ["unlimited/easy", "review"],
  "#/challenge/cold/result": ["challenge/cold", "result"],
  "#/challenge/result": ["challenge/result", null],
  "#/challenge/resort/result": ["challenge/resort/result", null],
  "#/challenge/resort/result/result": ["challenge/resort/result", "result"],
  "#/challenge/cat/dog/1abc).": ["challenge/cat/dog/1abc", null],
  "#/challenge/%C3%A9t%C3%A9": ["challenge/été", null],
  "#/challenge/cold/warm?utm_source=chat": ["challenge/cold/warm", null],
  "#/stats&fbclid=a/b": [null, "stats"],
  "#/map": ["", "map"],
  "#/unlimited/three/cat/map": ["unlimited/three/cat/map", null],
  "#/unlimited/three/cat/map/map": ["unlimited/three/cat/map", "map"],
  "#/unlimited/five/cable/table/table": ["unlimited/five/cable/table", "table"],
  "#/unlimited/easy/map": ["unlimited/easy", "map"],
  "#/archive/480/map": ["archive/480", "map"],
  "#/day/499/2abc/map": ["day/499/2abc", "map"],
  "#/challenge/cold/map": ["challenge/cold", "map"],
  "#/challenge/cold/warm/map": ["challenge/cold/warm", "map"],
  "#/challenge/map": ["challenge/map", null],
  "#/challenge/cat/map": ["challenge/cat/map", null],
  "#/challenge/cat/map/map": ["challenge/cat/map", "map"],
  "#/solver/cat/map": [null, "solver"],
  "#/constructor": [null, "constructor"],
};

for (const [fragment, expected] of Object.entries(ROUTES)) {
  test(`"${fragment}" has its game and its sheet`, () => {
    const { game, sheet } = routeOf(fragment);
    assert.deepEqual([game?.path ?? null, sheet], expected);
  });
}

test("a replay is a board, and can have a map over it", () => {
  const game = { path: "archive/3", replay: true };
  assert.deepEqual(routeOf("#/archive/3/replay"), { game, sheet: null, words: [] });
  assert.deepEqual(routeOf("#/archive/3/replay/map"), { game, sheet: "map", words: [] });
});

test("only a day's or a challenge's path carries a result", () => {
  const paths = [
    "day/4/2ab",
    "challenge/cat/dog/2ab",
    "challenge/cat/dog",
    "unlimited/three/cat/dog",
  ];
  assert.deepEqual(paths.map(codeIn), ["2ab", "2ab", undefined, undefined]);
});

test("a key gives the letter that was meant, on any layout", () => {
  const keys = { С: "KeyC", р: "KeyH", ı: "KeyI", İ: "Quote", ν: "KeyN", a: "KeyQ", é: "Digit2" };
  const letters = Object.entries(keys).map(([key, code]) => letterOfKey({ key, code }));
  assert.equal(letters.join(""), "chiinae");
  assert.equal(letterOfKey({ key: "ж", code: "Semicolon" }), undefined);
});

test("accents and full-width letters are read as the listed word", () => {
  const texts = [" CAFÉ\n", "cafe\u0301", "ｃａｆｅ", "CHİN", "сршт", "Fuß", "Œuf"];
  assert.deepEqual(
    texts.map((text) => lettersOf(text)?.join("")),
    ["cafe", "cafe", "cafe", "chin", undefined, "fuss", "oeuf"],
  );
});
