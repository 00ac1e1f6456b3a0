// Draws the ladder: the rungs, the words waiting, the row being typed and the target.

import { GAME_WORDS, h, list, unseen } from "../base/dom.js";
import { capitals } from "../base/letters.js";
import { say } from "../base/text.js";
import { canDefine, defineButton } from "../parts/definition.js";
import { describe, plainRung, tile, tileRow, wordTiles } from "../parts/tiles.js";
import { rungOf, tipOf } from "./early/next-view.js";
import { entryField, returnToRow } from "./input.js";
import { intro, isNewcomer, learned } from "./intro.js";
import { pipe } from "./pipe.js";
import { markFolds } from "./scrolling.js";
import { hasStatus, status } from "./status.js";

/** @typedef {import("./session.js").Session} Session */

/** Any screen has room for this many. */
const FEWEST_ROWS = 4;

/** The last rung's tiles are buttons: tap one, then type its replacement.
 * @param {Session} session @param {Rung} rung */
function swappableTiles(session, rung) {
  const hinted = session.view?.hints[session.end]?.position;
  const buttons = [...rung.word].map((letter, at) => {
    function onclick() {
      session.swap(at);
      returnToRow();
    }
    const label = say("Change letter {number}, {letter}", {
      number: at + 1,
      letter: capitals(letter),
    });
    const face = tile(rung, at, { hinted: at === hinted });
    return h("button", { type: "button", "aria-label": label, onclick }, face);
  });
  const mark = h("span", { "aria-hidden": "true" }, "?");
  return [
    h("div", { class: "tiles" }, buttons),
    canDefine(rung.word) && defineButton(rung.word, mark, "define"),
  ];
}

/** Any other advice comes first.
 * @param {Session} session @param {BoardView} view @param {End} end The one that it leads to.
 * @param {string} arrow */
function signpost(session, view, end, arrow) {
  // Translators: Beside a row of tiles. Three lines, of up to eight letters each.
  const [up, down] = [say("or tap to\nbuild up\nfrom here"), say("tap to\ngo on\nfrom here")];
  const isWanted =
    !learned["built-up"] && (end === "start" || (isNewcomer(view) && !hasStatus(session)));
  const advice = isWanted && h("span", {}, end === "target" ? up : down);
  return h("small", { "aria-hidden": "true" }, h("b", {}, arrow), advice);
}

/** A rung that is the way to the other end.
 * @param {Session} session @param {Rung} rung @param {string} name @param {Child} sign
 * @param {import("../base/dom.js").Attributes} [more] */
function turningButton(session, rung, name, sign, more) {
  function onclick() {
    session.turn();
    returnToRow();
  }
  const attributes = { type: "button", class: "turn", onclick, ...more };
  return h("button", attributes, unseen(name), tileRow(rung), sign);
}

/** One end's rungs, top to bottom. @param {Session} session @param {BoardView} view @param {End} end */
function rungsAt(session, view, end) {
  const fromTarget = end === "target";
  const rungs = fromTarget ? view.back : view.rungs;
  /** @param {Rung} rung */
  function tip(rung) {
    if (end === session.end) return swappableTiles(session, rung);
    const sign =
      !(fromTarget && view.forChild) && signpost(session, view, end, fromTarget ? "↑" : "↓");
    return turningButton(session, rung, say("Go on from {word}", { word: rung.word }), sign);
  }
  const items = rungs.map((rung, at) => {
    const step = fromTarget ? at + 1 : at;
    return h(
      "li",
      { key: step + rung.word, class: "rung", "data-rung": rung.word },
      h("span", { class: "step", "aria-hidden": "true" }, step > 0 && String(step)),
      unseen(describe(rung, step, fromTarget)),
      at === rungs.length - 1 && session.playing ? tip(rung) : wordTiles(rung),
    );
  });
  return fromTarget ? items.reverse() : items;
}

/** @param {Session} session @param {number} length */
function draftRow(session, length) {
  const { draft, composing, legal, playing } = session;
  const text = composing?.slice(-length) ?? draft.text;
  const swapping = composing === null ? draft.swapping : null;
  const rung = plainRung(text.padEnd(length));
  const tiles = [...rung.word].map((_, at) =>
    tile(rung, at, { swapping: at === swapping, caret: swapping === null && at === text.length }),
  );
  return h(
    "div",
    { id: "draft", class: "rung draft", hidden: !playing, "data-legal": String(legal) },
    h("div", { id: "draft-tiles", class: "tiles", "aria-hidden": "true" }, tiles),
    h("span", { id: "legality", "aria-hidden": "true" }, legal !== null && (legal ? "✓" : "✕")),
    entryField(session),
  );
}

/** The target is a button that changes ends, unless it is itself the last rung.
 * @param {Session} session @param {BoardView} view */
function goal(session, view) {
  const { target: word, back, forChild } = view;
  const { end, playing } = session;
  const rung = rungOf(word, null, word);
  const isActive = playing && end === "target";
  if (isActive && !back.length) {
    return [unseen(say("Target: {word}.", { word })), swappableTiles(session, rung)];
  }
  const sign = playing && !back.length && !forChild && signpost(session, view, "target", "↑");
  const name = say("Target: {word}. Build up from it", { word });
  return turningButton(session, rung, name, sign, { disabled: !playing, "aria-pressed": isActive });
}

/** @param {Session} session @param {number} length */
function waitingRows({ waiting }, length) {
  return waiting.map((word) =>
    h(
      "li",
      { class: "rung", "data-waiting": word },
      unseen(word),
      tileRow(plainRung(word.padEnd(length))),
    ),
  );
}

/** @param {Session} session */
function refusedWords(session) {
  const chips = session.refused.map(({ word, reason }) => {
    const onclick = () => session.setDraft(word, reason);
    return h("button", { type: "button", class: "chip", ...GAME_WORDS, onclick }, capitals(word));
  });
  return chips.length > 0 && [h("span", {}, say("Refused. Tap to edit:")), chips];
}

/** @param {Session} session */
export function ladder(session) {
  const { view, playing, waiting } = session;
  const { length } = (view ?? SITE).target;
  const showsGoal = Boolean(view && tipOf(view, "start") !== view.target);
  // The tiles shrink to keep every row in view, as far as they can.
  const rungs = view ? view.rungs.length + view.back.length + waiting.length : 0;
  const rows = Math.max(rungs + Number(playing) + Number(showsGoal), FEWEST_ROWS);
  const climb = h(
    "div",
    { id: "climb", "data-end": playing ? session.end : "start", onscroll: markFolds },
    view && intro(view),
    list(
      { id: "ladder", key: session.number, "aria-label": say("Your ladder") },
      view && rungsAt(session, view, "start"),
    ),
    list(
      { id: "waiting", "aria-label": say("Words waiting to be judged") },
      waitingRows(session, length),
    ),
    draftRow(session, length),
    playing && status(session), // A refusal or a clue belongs by the row being typed.
    h("div", { id: "refused" }, refusedWords(session)),
    view && (showsGoal || view.ending) && pipe(session, view),
    list(
      {
        id: "back",
        hidden: !view?.back.length,
        "aria-label": say("Your ladder up from the target"),
      },
      view && rungsAt(session, view, "target"),
    ),
  );
  return h(
    "div",
    {
      id: "puzzle",
      style: { "--rows": rows },
      "data-long": length > 4 ? "" : null,
      "data-playing": playing ? "" : null,
      "data-solved": view?.ending?.solved ? "" : null,
      "data-built-up": view?.back.length || session.end === "target" ? "" : null,
    },
    climb,
    h("div", { id: "goal", class: "rung", hidden: !showsGoal }, view && goal(session, view)),
  );
}
