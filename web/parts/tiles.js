// Words as rows of tiles. A filled tile matches the target; a bar marks the changed letter.

import { classes, GAME_WORDS, h, list, unseen } from "../base/dom.js";
import { capitals, face } from "../base/letters.js";
import { say } from "../base/text.js";
import { canDefine, defineButton } from "./definition.js";

/** @param {string} word @returns {Rung} */
export function plainRung(word) {
  return { word, changed: null, matches: [] };
}

/** @param {Rung} rung @param {number} at @param {Record<string, boolean>} [marks] More classes. */
export function tile({ word, changed, matches }, at, marks) {
  const style = classes({
    tile: 1,
    match: matches.includes(at),
    changed: at === changed,
    ...marks,
  });
  return h("span", { class: style, ...GAME_WORDS }, face([...word][at].trim()));
}

/** A word's tiles, which a screen reader passes over. @param {Rung} rung */
export function tileRow(rung) {
  const tiles = [...rung.word].map((_, at) => tile(rung, at));
  return h("span", { class: "tiles", "aria-hidden": "true" }, tiles);
}

/** A row of tiles that shows its word's definition on a tap, if it can have one.
 * @param {Rung} rung */
export function wordTiles(rung) {
  return canDefine(rung.word) ? defineButton(rung.word, tileRow(rung)) : tileRow(rung);
}

/** All that a rung's tiles show, in words. @param {Rung} rung @param {number} step */
export function describe({ word, changed, matches }, step, fromTarget = false) {
  const slots = { step, word, spelled: [...capitals(word)].join(" ") };
  const place = !step
    ? say("Start: {word}, {spelled}.", slots)
    : fromTarget
      ? say("Step {step} up from the target: {word}, {spelled}.", slots)
      : say("Step {step}: {word}, {spelled}.", slots);
  const change = changed !== null && say("Letter {number} changed.", { number: changed + 1 });
  const numbers = matches.map((at) => at + 1).join(", ");
  const inPlace = numbers
    ? say("Letters in place: {numbers}.", { numbers })
    : say("Letters in place: none.");
  return [place, change, inPlace].filter(Boolean).join(" ");
}

/** @param {Rung[]} rungs @param {string} label */
export function smallLadder(rungs, label) {
  const items = rungs.map((rung) =>
    h(
      "li",
      { "data-word": rung.word },
      !canDefine(rung.word) && unseen(rung.word),
      wordTiles(rung),
    ),
  );
  const style = { "--letters": rungs[0].word.length };
  return list({ class: "small-ladder", style, "aria-label": label }, items);
}
