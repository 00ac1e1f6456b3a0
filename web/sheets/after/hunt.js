// The map as something to answer: tap a blank, read its clue, and type the word.

import { createElement } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { actions, button, byId, h, link } from "../../base/dom.js";
import { playEffect } from "../../base/sound.js";
import { cited, counted, say } from "../../base/text.js";
import { playAfresh } from "../../board/ending.js";
import { ask } from "../../core/ask.js";
import { below } from "../../navigation/address.js";
import { currentScreen, go } from "../../navigation/router.js";
import { live, problem } from "../../parts/answers.js";
import { canDefine } from "../../parts/definition.js";
import { mascot } from "../../parts/mascot.js";
import { newsLink, useNews } from "../../parts/news.js";
import { dismissPopup, popup, tell } from "../../parts/popup.js";
import { form, submitButton, wordField, wordIn } from "../forms.js";
import { RouteMap } from "../maps/route-map.js";
import { unlessSpoiler } from "../spoiler.js";

/** The mark keeps a ladder in order when its words run right to left. */
const ARROW = " →\u200e ";

/** The control that has the focus is about to go. */
const focusTitle = () => byId("sheet-title").focus({ preventScroll: true });

/** @param {Retry} retry */
export function retryButton({ label, resumes }) {
  const { path } = currentScreen().board;
  return button(label, () =>
    resumes ? go(below(path, "replay")) : playAfresh({ path, replay: true }),
  );
}

function askToReveal() {
  function act() {
    focusTitle();
    const address = currentScreen().board;
    ask("reveal", { address }).catch(({ message }) => tell(say("Not revealed"), message));
  }
  const warning = say("That fills in every blank, and this map can no longer be completed.");
  tell(say("Reveal the rest?"), warning, { yes: say("Reveal"), no: say("Keep looking"), act });
}

/** @param {{ onFound: () => void }} props */
function GuessForm({ onFound }) {
  const [refusal, setRefusal] = useState("");
  useLayoutEffect(() => queueMicrotask(() => byId("guess").focus()), []);
  /** @param {FormData} fields */
  async function guess(fields) {
    const args = { address: currentScreen().board, word: wordIn(fields, "word") };
    const reason = await ask("guess", args).catch(({ message }) => message);
    playEffect(reason ? "bump" : "plop");
    if (reason) return setRefusal(reason);
    dismissPopup();
    focusTitle();
    onFound();
  }
  const field = wordField("word", say("The word"), "", {
    id: "guess",
    oninput: () => setRefusal(""),
  });
  return form(guess, field, refusal && problem(refusal), submitButton(say("Fill it in")));
}

/** @param {MapView} map @param {number} number @param {() => void} onFound */
function askForWord({ words }, number, onFound) {
  const beside = words.filter(
    ({ word, next }, at) => word && (next.includes(number) || words[number].next.includes(at)),
  );
  const names = beside.slice(0, 3).map(({ word }) => cited(word));
  const all = () => names.reduce((words, word) => say("{words} and {word}", { words, word }));
  const near = names.length > 0 && say("One letter from {words}.", { words: all() });
  const blank = { address: currentScreen().board, number };
  popup(words[number].standing === "blank" ? say("Fill the blank") : say("A rare word"), () => [
    canDefine(words[0].word) &&
      live("blank_clue", blank, (text) => text && h("p", { class: "clue" }, text)),
    near && h("p", { class: "small" }, near),
    createElement(GuessForm, { onFound }),
  ]);
}

/** @param {HuntView} hunt @param {string[]} news */
function heading({ ladders, tally, complete }, news) {
  if (!tally) return h("h3", {}, ladders);
  const words = complete
    ? [h("h3", {}, say("Map complete!")), h("small", {}, tally.text)]
    : [h("h3", {}, tally.text), h("small", {}, say("Tap a blank and type its word."))];
  const bar = h("progress", { value: tally.found, max: tally.total, "aria-hidden": "true" });
  const row = h(
    "div",
    { class: "hunt-tally" },
    h("div", {}, words),
    complete ? mascot("proud") : bar,
  );
  return h("div", { class: "stack", role: "status" }, row, newsLink(news));
}

/** @param {{ hunt: HuntView }} props */
function Hunt({ hunt }) {
  const { map, finds, retry, canReveal } = hunt;
  const address = currentScreen().board;
  const [news, askForNews] = useNews();
  const ladders = finds.map((ladder) => h("li", {}, ladder.map(cited).join(ARROW)));
  const trailNote = map.stepsCut
    ? counted(
        "The thick line is your ladder, less {count} step of detours.",
        "The thick line is your ladder, less {count} steps of detours.",
        map.stepsCut,
      )
    : say("The thick line is your ladder.");
  /** @param {number} number */
  const onBlank = (number) => askForWord(map, number, () => askForNews({ address }));
  return [
    heading(hunt, news.lines),
    createElement(RouteMap, { map, trailNote, onBlank }),
    ladders.length > 1 &&
      h(
        "details",
        {},
        h("summary", {}, say("Your par ladders")),
        h("ul", { class: "finds" }, ladders),
      ),
    actions(
      retry && retryButton(retry),
      // Translators: A noun: the screen that reviews each step of a game.
      link(say("Coach"), below(address.path, "review")),
      canReveal && button(say("Reveal the rest"), askToReveal),
    ),
  ];
}

/** @returns {Sheet} */
export function mapSheet() {
  const address = currentScreen().board;
  const body = unlessSpoiler("hunt", { address }, (hunt) => createElement(Hunt, { hunt }));
  return { title: say("Map"), body: [body] };
}
