// Says how far apart two words are as they are typed, and sets that ladder for a friend.

import { createElement } from "preact";
import { useState } from "preact/hooks";
import { actions, h, link } from "../../base/dom.js";
import { cited, say } from "../../base/text.js";
import { live } from "../../parts/answers.js";
import { shareButton } from "../../parts/share.js";
import { wordField, wordIn } from "../forms.js";

/** @param {Invitation} invitation @returns {Child[]} */
function drawInvitation({ distance, note, path, share, played }) {
  const play = link(played ? say("Your game") : say("Play it first"), path);
  const advice = played
    ? say("The link carries your ladder, hidden until your friend finishes.")
    : say("Play it first, and your link will carry your ladder too.");
  return [
    h("h3", {}, distance),
    note && h("p", {}, note),
    actions(shareButton(say("Share"), share, "button primary"), play),
    h("p", { class: "small" }, advice),
  ];
}

function Challenge() {
  const [words, setWords] = useState({ start: "", target: "" });
  const [isEntered, setEntered] = useState(false);
  /** @param {Event & { currentTarget: HTMLFormElement }} event */
  function follow(event) {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    setWords({ start: wordIn(fields, "start"), target: wordIn(fields, "target") });
    setEntered(event.type === "submit");
  }
  const target = words.target || SITE.target;
  // A word that is still being typed is no mistake yet.
  const isWhole = words.start && (isEntered || words.start.length === target.length);
  const waiting = say("Both words need the same number of letters, from 3 to 7.");
  return [
    h("p", {}, say("How far is your word from {target}?", { target: cited(SITE.target) })),
    h(
      "form",
      { class: "pair", oninput: follow, onsubmit: follow },
      wordField("start", say("From")),
      wordField("target", say("To"), "", { placeholder: SITE.target }),
      h("button", { hidden: true }),
    ),
    h(
      "div",
      { class: "distance", "aria-live": "polite" },
      // Made anew for each pair, so that no button is left from the one before.
      isWhole
        ? h("div", { key: `${words.start} ${target}` }, live("invite", words, drawInvitation))
        : h("p", { class: "small" }, waiting),
    ),
  ];
}

/** @returns {Sheet} */
export function challengeSheet() {
  return { title: say("Challenge a friend"), body: [createElement(Challenge, {})] };
}
