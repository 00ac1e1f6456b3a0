// Makes a link that sets a friend a ladder.

import { createElement } from "preact";
import { useState } from "preact/hooks";
import { actions, h, link } from "../../base/dom.js";
import { cited, say } from "../../base/text.js";
import { live } from "../../parts/answers.js";
import { selectableText, shareButton } from "../../parts/share.js";
import { form, submitButton, wordField, wordIn } from "../forms.js";

/** @param {Invitation} invitation @returns {Child[]} */
function drawInvitation({ start, target, par, note, path, link: address, share, played }) {
  const play = link(played ? say("Your game") : say("Play it first"), path);
  const advice = played
    ? say("The link carries your ladder, hidden until your friend finishes.")
    : say(
        "This link holds just the two words. Once you have played, your link will carry your ladder too.",
      );
  return [
    h(
      "h3",
      {},
      say("{start} to {target}, par {par}", {
        start: cited(start),
        target: cited(target),
        par,
      }),
    ),
    note && h("p", {}, note),
    selectableText(address, say("Challenge link")),
    actions(shareButton(say("Share link"), share), play),
    h("p", { class: "small" }, advice),
  ];
}

function Challenge() {
  const [words, setWords] = useState(/** @type {Operations["invite"]["args"] | null} */ (null));
  const pair = h(
    "div",
    { class: "pair" },
    wordField("start", say("From")),
    wordField("target", say("To"), "", { placeholder: SITE.target }),
  );
  /** @param {FormData} fields */
  const invite = (fields) =>
    setWords({ start: wordIn(fields, "start"), target: wordIn(fields, "target") });
  return [
    h("p", {}, say("Pick two words of the same length, from 3 to 7 letters.")),
    form(invite, pair, submitButton(say("Make a link"))),
    h("div", { "aria-live": "polite" }, words && live("invite", words, drawInvitation)),
  ];
}

/** @returns {Sheet} */
export function challengeSheet() {
  return { title: say("Challenge"), body: [createElement(Challenge, {})] };
}
