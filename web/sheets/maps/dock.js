// What stays below a map that is being filled in: a line of news, and the row being typed.

import { createElement } from "preact";
import { h, unseen } from "../../base/dom.js";
import { cited, counted, say } from "../../base/text.js";
import { currentSession } from "../../board/board.js";
import { entryField } from "../../board/input.js";
import { currentScreen } from "../../navigation/router.js";
import { useAnswer } from "../../parts/answers.js";
import { mascot, sparesChild } from "../../parts/mascot.js";
import { plainRung, tile } from "../../parts/tiles.js";

/** @typedef {import("./guesses.js").Guesses} Guesses */

export const FIELD = "guess";

/** @param {{ number: number, isBonus: boolean }} props */
function Clue({ number, isBonus }) {
  const { view, error } = useAnswer("blank_clue", { address: currentScreen().board, number });
  const clue = view ?? error?.message;
  const kind = clue && isBonus && h("b", {}, say("A rare word"), ": ");
  return h("p", { class: "clue" }, kind, clue);
}

/** @param {{ word: string }} props */
function Meaning({ word }) {
  const { view, error } = useAnswer("define", { word });
  const meaning = view === null ? say("We have no definition for this word.") : view;
  return h(
    "p",
    {},
    meaning ? say("{word}: {meaning}", { word: cited(word), meaning }) : error?.message,
  );
}

/** @param {HuntView} hunt */
function standing({ map, tally, complete, isOpen }) {
  if (complete) return isOpen && say("Any more words are a bonus.");
  if (tally) return say("Type the missing words in any order. Tap a blank for its clue.");
  if (isOpen) return say("Only bonus words are left. Find one to complete the map.");
  return counted(
    "There is only one way to make par.",
    "There are {count} ways to make par.",
    map.count,
  );
}

/** The map's own view has the last word on whether a word is in. @param {HuntView} hunt @param {string} word */
function landing({ map, tally, bonus }, word) {
  if (bonus.includes(word)) return say("{word} makes par too. A bonus!", { word: cited(word) });
  if (!tally || !map.words.some((each) => each.word === word)) return "";
  return say("{word} is in: {tally}.", { word: cited(word), tally: tally.text });
}

/** @param {HuntView} hunt @param {Guesses} guesses @returns {Child} */
function message(hunt, { refusal, picked, taken }) {
  if (refusal) return h("p", { key: refusal.number, class: "problem" }, refusal.reason);
  if (typeof picked === "string") return createElement(Meaning, { key: picked, word: picked });
  if (picked !== null && picked in hunt.map.words) {
    const { word, standing } = hunt.map.words[picked];
    if (word) return createElement(Meaning, { key: word, word });
    const isBonus = standing === "bonus blank";
    return createElement(Clue, { key: picked, number: picked, isBonus });
  }
  const news = taken?.news ?? [];
  const line = taken ? landing(hunt, taken.word) : standing(hunt);
  return [
    hunt.complete && h("h3", {}, say("Map complete!")),
    line && h("p", { class: news.length && hunt.complete ? "unseen" : "" }, line),
    news.map((prize) => h("p", { class: "advice" }, prize)),
  ];
}

/** @param {HuntView} hunt @param {Guesses} guesses */
export function newsLine(hunt, guesses) {
  const isCheered = hunt.complete && !sparesChild(currentSession().view);
  return h(
    "div",
    { class: "hunt-news" },
    isCheered && mascot("proud"),
    h("div", { role: "status" }, message(hunt, guesses)),
  );
}

/** @param {HuntView} hunt @param {Guesses} guesses */
export function typedRow({ tally, bonus }, guesses) {
  const { draft, composing, tip, isRefused } = guesses;
  const text = composing?.slice(-tip.length) ?? draft.text;
  const rung = plainRung(text.padEnd(tip.length));
  const tiles = [...rung.word].map((_, at) => tile(rung, at, { caret: at === text.length }));
  /** @param {string} seen @param {string} spoken */
  const figure = (seen, spoken) => [h("b", { "aria-hidden": "true" }, seen), unseen(spoken)];
  const extras = counted("{count} bonus word", "{count} bonus words", bonus.length);
  return h(
    "div",
    { class: "hunt-row draft", style: { "--letters": tip.length }, "data-refused": isRefused },
    h(
      "p",
      { class: "hunt-tally" },
      tally && figure(`${tally.found}/${tally.total}`, tally.text),
      tally && h("progress", { value: tally.found, max: tally.total, "aria-hidden": "true" }),
    ),
    h("div", { class: "tiles", "aria-hidden": "true" }, tiles),
    entryField(guesses, FIELD),
    h("p", { class: "hunt-bonus", hidden: !bonus.length }, figure(`+${bonus.length}`, extras)),
  );
}
