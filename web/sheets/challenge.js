// Makes a link that sets a friend a ladder.
import { ask } from "../core/ask.js";
import { fill, h, link } from "../dom.js";
import { form, submitButton, wordField } from "../parts/fields.js";
import { whenAnswered } from "../parts/loading.js";
import { selectableText, shareButton } from "../parts/share.js";

/** @param {Views["invite"]} invitation @returns {Child[]} */
function drawInvitation({ start, target, par, path, link: address }) {
  return [
    h("h3", {}, `${start.toUpperCase()} to ${target.toUpperCase()}, par ${par}`),
    selectableText(address, "Challenge link"),
    h("p", { class: "actions" }, shareButton("Share link", address), link("Play it first", path)),
    h(
      "p",
      { class: "small" },
      "Play it first, and the link you share will carry your ladder, hidden until your friend finishes.",
    ),
  ];
}

/** @returns {Sheet} */
export function challengeSheet() {
  const [start, target] = [wordField("From", ""), wordField("To", "", SITE.target)];
  const outcome = h("div", { "aria-live": "polite" });
  function invite() {
    const words = { start: start.input.value, target: target.input.value };
    fill(outcome, whenAnswered(ask("invite", words), drawInvitation));
  }
  const pair = h("div", { class: "pair" }, start.element, target.element);
  return {
    title: "Challenge",
    body: [
      h("p", {}, "Pick two words of the same length, from 3 to 7 letters."),
      form(invite, pair, submitButton("Make a link")),
      outcome,
    ],
  };
}
