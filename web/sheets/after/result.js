// A finished game's result: how it went, a way to tell someone, and one thing to do next.

import { createElement } from "preact";
import { useRef } from "preact/hooks";
import { IN_AN_APP } from "../../base/device.js";
import { actions, button, classes, GAME_WORDS, h, link, list } from "../../base/dom.js";
import { capitals } from "../../base/letters.js";
import { counted, say } from "../../base/text.js";
import { playAfresh } from "../../board/ending.js";
import { below } from "../../navigation/address.js";
import { currentScreen } from "../../navigation/router.js";
import { live, useAnswer } from "../../parts/answers.js";
import { countdown } from "../../parts/countdown.js";
import { mascot, moodOf } from "../../parts/mascot.js";
import { newsLink, useNews } from "../../parts/news.js";
import { shareButton } from "../../parts/share.js";
import { starRow } from "../../parts/stars.js";
import { showWayHome } from "../../parts/way-home.js";
import { OwnName } from "../friends/names.js";
import { unsavedNotice } from "../friends/paste.js";
import { nudgeButton, possibleNudges } from "../nudges.js";
import { worksheetLink } from "../worksheet/opening.js";
import { difficultyBadge } from "./coach.js";
import { retryButton } from "./hunt.js";

/** @param {ResultView} result @param {ProgressView | undefined} progress @param {NewsView} news */
function trophy(
  { ending, title, extras, difficulty, answer, parLater },
  progress,
  { lines, nudge },
) {
  const notes = ending.mark === "spotless" && !extras.length ? [say("No undo, no hint")] : extras;
  const words = answer?.map(({ word }) =>
    h("li", { "data-word": word, ...GAME_WORDS }, capitals(word)),
  );
  const streak =
    progress?.streak &&
    h(
      "b",
      { class: classes({ streak: 1, milestone: progress.isMilestone }) },
      counted("{count}-day streak", "{count}-day streak", progress.streak),
    );
  const offer = IN_AN_APP
    ? button(say("Take this to my usual browser"), showWayHome, "news")
    : nudge && nudgeButton(nudge);
  return h(
    "div",
    {
      class: classes({ trophy: 1, won: ending.solved }),
      "data-rays": Boolean(ending.mark || ending.isFirst) || null,
    },
    mascot(moodOf(ending), ending.mark),
    h("h3", {}, ending.verdict),
    h(
      "p",
      {},
      ending.summary,
      notes.length > 0 && h("small", {}, notes.join(", ")),
      parLater && h("small", {}, parLater),
    ),
    words &&
      h(
        "figure",
        { class: "answer" },
        h("figcaption", {}, say("A par ladder")),
        list({ class: "way" }, words),
      ),
    h(
      "p",
      { class: "facts" },
      h("b", {}, title),
      difficulty && difficultyBadge(difficulty),
      streak,
    ),
    h("div", { class: "tidings" }, newsLink(lines), offer),
  );
}

/** @param {string} [style] */
function nextPuzzleButton(style) {
  const { path } = currentScreen().board;
  return button(say("Next puzzle"), () => playAfresh({ path, replay: false }), style);
}

/** @param {Ending} ending @param {string[]} meanings */
function childsResult({ solved, verdict }, meanings) {
  const words = list({ class: "meanings" }, ...meanings.map((line) => h("li", {}, line)));
  const style = classes({ trophy: 1, won: solved, plain: 1 });
  return [
    h("div", { class: style }, h("h3", {}, verdict), starRow(), words),
    unsavedNotice(),
    nextPuzzleButton("button primary onward"),
    worksheetLink(),
  ];
}

/** One thing to do next: what would save the streak, else another try, else the next puzzle.
 * @param {ResultView} result */
function nextThing({ owed, retry, next, nextIsOwn }) {
  if (owed) return link(owed.label, owed.path);
  const onward = next ? link(next.label, next.path) : nextPuzzleButton();
  return retry ? [retryButton(retry), nextIsOwn && onward] : onward;
}

/** @param {{ result: ResultView }} props */
function Result({ result }) {
  const { ending, friends, owed } = result;
  const address = currentScreen().board;
  // These two read the whole history, so the result does not wait for them.
  const { view: progress } = useAnswer("progress", { address });
  const [news] = useNews({ address, can_offer: IN_AN_APP ? [] : possibleNudges() });
  // The field stays once a name has been typed in it.
  const asked = useRef(result.name);
  asked.current ??= result.name;
  const text = progress?.share ?? ending.share ?? "";
  /** @param {string} label @param {string} sheet */
  const aside = (label, sheet) => link(label, below(address.path, sheet), "text-button");
  return [
    trophy(result, progress, news),
    unsavedNotice(),
    h(
      "div",
      { class: "sharing" },
      shareButton(say("Share"), text, "button primary"),
      asked.current &&
        createElement(OwnName, { atFirst: asked.current, label: say("Your name, for friends") }),
    ),
    owed && h("p", { class: "owed" }, owed.text),
    actions(nextThing(result)),
    h(
      "p",
      { class: "asides" },
      aside(say("Coach"), "review"),
      aside(say("Map"), "map"),
      friends && aside(friends, "table"),
    ),
    ending.countdown && !owed && countdown(),
  ];
}

/** @returns {Sheet} */
export function resultSheet() {
  const body = live("result", { address: currentScreen().board }, (result) =>
    result.meanings
      ? childsResult(result.ending, result.meanings)
      : createElement(Result, { result }),
  );
  return { title: say("Result"), body: [body] };
}
