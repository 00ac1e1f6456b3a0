// The help page.

import { IN_A_FRAME } from "../../base/device.js";
import { h, link } from "../../base/dom.js";
import { cited, say, weave } from "../../base/text.js";
import { canDefine } from "../../parts/definition.js";
import { smallLadder } from "../../parts/tiles.js";
import { appleStorageAdvice } from "../storage-advice.js";
import { worksheetLink } from "../worksheet/opening.js";
import { HAS_PAIRS, NUMBER_TWO } from "./menu.js";

/** @param {string} heading @param {(Child | Child[])[]} sentences */
function topic(heading, ...sentences) {
  const text = sentences.filter(Boolean).flatMap((sentence) => [sentence, " "].flat());
  return h("details", { class: "topic" }, h("summary", {}, heading), h("p", {}, ...text));
}

/** @returns {Sheet} */
export function helpSheet() {
  const target = cited(SITE.target);
  const time = SITE.turningTime;
  return {
    title: say("How to play"),
    body: [
      h(
        "p",
        {},
        say("Turn the day's word into {target}, one letter at a time, using real words.", {
          target,
        }),
      ),
      smallLadder(SITE.example, say("An example")),
      h(
        "p",
        {},
        say("A filled tile matches {target}. Par is the fewest steps possible.", { target }),
      ),
      topic(
        // Translators: A heading: how a move is made.
        say("Moves"),
        say(
          "Type a word and press Enter, or tap a tile of the last word and type just its new letter.",
        ),
        say(
          "Tap {target}, or press the up or down arrow, to build from the other end: when the two ends touch, they join by the shortest way through your words, and any left out count as undos.",
          { target },
        ),
        say("Undo takes a step back. A bar marks the letter that changed."),
        canDefine(SITE.target)
          ? say("Hints tell you how far is left, which letter with a clue, then the word.")
          : say("Hints tell you how far is left, which letter, then the word."),
      ),
      topic(
        say("Scoring"),
        say("Par with no hint earns a crown, and with no undo either it is spotless."),
        say("Help costs no steps, but it shows in your result. Miss par, and you can try again."),
        say("A day counts if you solve its puzzle before the next day ends, at a second try too."),
        SITE.rampsUp
          ? say("A new one opens at {time}, easiest on Monday and hardest at the weekend.", {
              time,
            })
          : say("A new one opens at {time}.", { time }),
        HAS_PAIRS &&
          say(
            "{name} is a second puzzle each day, between two words that belong together. It is just for fun.",
            { name: NUMBER_TWO },
          ),
      ),
      topic(
        say("Which words count"),
        say(
          "Words from the game's list, plurals and verb forms included, and you may repeat them.",
        ),
        SITE.foldsAccents &&
          (/^[a-z]+$/.test(SITE.alphabet)
            ? say("Accents are dropped, so type the plain letter.")
            : say("Accents are dropped, except on the letters that have a key.")),
        say("Every daily puzzle can be solved at par in everyday words."),
        // Only our own word list comes with the Doublets.
        "doublets.txt" in SITE.tables &&
          say("British and American spellings both count; names and abbreviations do not."),
        SITE.definedLengths.length > 0 &&
          (SITE.definedLengths.join() === "3,4,5"
            ? say("Tap a word of three to five letters for its meaning.")
            : say("Tap a word for its meaning.")),
      ),
      topic(
        say("Friends"),
        weave(say("Open the link in a friend's result and they join {table}."), {
          // Translators: A link, which fills {table} in the sentence before: the friends' scores.
          table: link(say("your table"), "friends", ""),
        }),
        say(
          "Each ladder is checked against the rules, but results are not proof against cheating: anyone can look up an answer or make up a link.",
        ),
        say(
          "Your link gives whoever sees it your ladder, the help that you took, a lasting random id for each browser that you play in, and any name that you chose, with when you chose it.",
        ),
        say("It holds nothing of your friends. Settings can share the bare address instead."),
      ),
      topic(
        say("Your data"),
        say(
          "Your games are kept in this browser and sent nowhere. There is no account and no tracking.",
        ),
        weave(say("Clearing the browser's data erases them, so {backup} now and then."), {
          // Translators: A link, which fills {backup} in the sentence before.
          backup: link(say("make a backup"), "backup", ""),
        }),
        say("After one visit the whole game works offline."),
        appleStorageAdvice(),
      ),
      worksheetLink(),
      h(
        "p",
        { class: "small" },
        h(
          "a",
          { href: "notices.txt", target: IN_A_FRAME ? "_blank" : null },
          say("Credits and licences"),
        ),
      ),
    ],
  };
}
