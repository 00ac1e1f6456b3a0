// The map as a game: words are typed one after another, and each lands in its place.

import { createElement } from "preact";
import { useLayoutEffect, useReducer, useState } from "preact/hooks";
import { prefersStillness } from "../../base/device.js";
import { actions, button, byId, GAME_WORDS, h, link } from "../../base/dom.js";
import { face } from "../../base/letters.js";
import { playEffect } from "../../base/sound.js";
import { cited, say } from "../../base/text.js";
import { playAfresh } from "../../board/ending.js";
import { listenForTyping, returnToRow } from "../../board/input.js";
import { keyboard } from "../../board/keyboard.js";
import { ask } from "../../core/ask.js";
import { below } from "../../navigation/address.js";
import { currentScreen, go } from "../../navigation/router.js";
import { canDefine } from "../../parts/definition.js";
import { tell } from "../../parts/popup.js";
import { FIELD, newsLine, typedRow } from "../maps/dock.js";
import { Guesses } from "../maps/guesses.js";
import { blankName, inWords } from "../maps/map-in-words.js";
import { cheer, land, shake } from "../maps/map-motion.js";
import { leftOut, mapPicture } from "../maps/route-map.js";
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

/** Nothing is at stake on a complete map. @param {boolean} complete */
function reveal(complete) {
  function act() {
    focusTitle();
    const address = currentScreen().board;
    ask("reveal", { address }).catch(({ message }) => tell(say("Not revealed"), message));
  }
  if (complete) return act();
  const warning = say("That fills in every blank, and this map can no longer be completed.");
  tell(say("Reveal the rest?"), warning, { yes: say("Reveal"), no: say("Keep looking"), act });
}

/** @param {Guesses} guesses @param {number | string} which */
function picker(guesses, which) {
  return () => {
    guesses.pick(which);
    if (guesses.playing) returnToRow(FIELD);
  };
}

/** @param {string} word @param {string} style @param {() => void} onclick */
function knownChip(word, style, onclick) {
  const attributes = { key: word, class: style, "data-word": word, ...GAME_WORDS };
  if (!canDefine(word)) return h("span", attributes, face(word));
  return h("button", { type: "button", ...attributes, onclick }, face(word));
}

/** @param {MapView} map @param {Guesses} guesses */
function picture(map, guesses) {
  /** @param {number} number @param {string} style */
  function chip(number, style) {
    const [{ word, standing }, onclick] = [map.words[number], picker(guesses, number)];
    if (word) return knownChip(word, style, onclick);
    const blank = { type: "button", class: style, "aria-label": blankName(map, number), onclick };
    return h("button", blank, standing === "blank" ? "?" : "+");
  }
  return mapPicture(map, chip, typeof guesses.picked === "number" ? guesses.picked : undefined);
}

/** All that is below the picture. @param {HuntView} hunt @param {Guesses} guesses */
function notes({ map, bonus, finds }, guesses) {
  /** @param {MapWord["standing"]} wanted */
  const has = (wanted) => map.words.some(({ standing }) => standing === wanted);
  const key = [
    map.trail.length > 0 && say("Thick lines are your own steps."),
    has("shown") && say("Plain words were shown to you."),
    has("bonus blank") && say("Each + is a rare word, for a bonus."),
    leftOut(map),
  ];
  const chips = bonus.map((word) => knownChip(word, "word found", picker(guesses, word)));
  const ladders = finds.map((ladder) => h("li", {}, ladder.map(cited).join(ARROW)));
  return [
    chips.length > 0 && h("p", { class: "bonus-words" }, h("b", {}, say("Bonus words")), chips),
    h("p", { class: "small" }, key.filter(Boolean).join(" ")),
    map.drawn > 0 && inWords(map),
    ladders.length > 1 &&
      h(
        "details",
        {},
        h("summary", {}, say("Your par ladders")),
        h("ul", { class: "finds" }, ladders),
      ),
  ];
}

/** @param {MouseEvent} event */
function showNotes({ target }) {
  const notes = /** @type {Element} */ (target).closest(".hunt-map");
  notes?.scrollTo({ top: notes.scrollHeight, behavior: prefersStillness() ? "auto" : "smooth" });
}

/** @param {HuntView} hunt */
function onward({ retry, canReveal, complete }) {
  return actions(
    retry && retryButton(retry),
    // Translators: A noun: the screen that reviews each step of a game.
    link(say("Coach"), below(currentScreen().board.path, "review")),
    canReveal && button(say("Reveal the rest"), () => reveal(complete)),
  );
}

/** @param {HuntView} hunt */
function useGuesses({ start, isOpen }) {
  const [, redraw] = useReducer((draws) => draws + 1, 0);
  const [guesses] = useState(() => new Guesses(start, () => redraw(null)));
  guesses.playing = isOpen;
  useLayoutEffect(() => listenForTyping(() => guesses, FIELD), []);
  useLayoutEffect(() => {
    if (!isOpen && document.activeElement === document.body) focusTitle(); // The row has gone.
  }, [isOpen]);
  return guesses;
}

/** A word lands when the map has it, which is a moment after it is taken.
 * @param {HuntView} hunt @param {Guesses} guesses */
function useMotion({ map, bonus, complete }, { taken, refusal }) {
  /** @param {string} selector */
  const find = (selector) => byId("sheet-body").querySelector(selector);
  const isDrawn = map.words.some(({ word }) => word === taken?.word);
  const landed = taken && (isDrawn || bonus.includes(taken.word)) && taken.word;
  useLayoutEffect(() => {
    const place = landed && find(isDrawn ? `.map [data-word="${landed}"]` : ".hunt-bonus");
    if (place) land(find(".hunt-row .tiles") ?? place, place);
  }, [landed]);
  useLayoutEffect(() => {
    const row = refusal && find(".hunt-row .tiles");
    if (row) shake(row);
  }, [refusal]);
  useLayoutEffect(() => {
    if (!complete || !taken) return;
    playEffect("soar");
    cheer([...byId("sheet-body").querySelectorAll(".map > div")]);
  }, [complete]);
}

/** @param {{ hunt: HuntView }} props */
function Hunt({ hunt }) {
  const guesses = useGuesses(hunt);
  useMotion(hunt, guesses);
  const { map, isOpen } = hunt;
  // Translators: A button that scrolls down from the map to its notes.
  const more = isOpen && button(say("More"), showNotes, "text-button");
  return h(
    "div",
    { class: "hunt" },
    h(
      "div",
      { class: "hunt-map" },
      h("div", { class: "hunt-picture" }, map.drawn > 0 && picture(map, guesses), more),
      ...notes(hunt, guesses),
      isOpen && onward(hunt),
    ),
    h(
      "div",
      { class: "hunt-dock" },
      newsLine(hunt, guesses),
      isOpen ? [typedRow(hunt, guesses), keyboard(guesses)] : onward(hunt),
    ),
  );
}

/** @returns {Sheet} */
export function mapSheet() {
  const address = currentScreen().board;
  const body = unlessSpoiler("hunt", { address }, (hunt) => createElement(Hunt, { hunt }));
  return { title: say("Map"), body: [body] };
}
