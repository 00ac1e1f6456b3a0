// The help page.
import { h, link } from "../dom.js";
import { smallLadder } from "../parts/tiles.js";

/** @param {string} heading @param {Child[]} text */
function topic(heading, ...text) {
  return h("section", {}, h("h3", {}, heading), h("p", {}, ...text));
}

/** @returns {Sheet} */
export function helpSheet() {
  const target = SITE.target.toUpperCase();
  return {
    title: "How to play",
    body: [
      h("p", {}, `Turn the day's word into ${target}, one letter at a time, using real words.`),
      smallLadder(SITE.example, "An example"),
      h("p", {}, `A filled tile matches ${target}. A bar marks the letter that changed.`),
      topic(
        "Moves",
        "Type a word and press Enter, or tap a tile of the last word and type just its new letter. ",
        "Undo takes a step back. Hints come in three steps: how far is left, which letter, the word.",
      ),
      topic(
        "Scoring",
        "Par is the shortest ladder possible, so 6/5 is six steps against a par of five. ",
        "Undos and hints cost no steps, but they show in your result. ",
        "Solve the daily puzzle on days running to build a streak. ",
        "A new one opens at 08:00 UTC, easiest on Monday and hardest at the weekend.",
      ),
      topic(
        "Which words count",
        "Words from the game's list, plurals and verb forms included, and you may repeat them. ",
        "Every daily puzzle can be solved at par in everyday words. ",
        "definitions.txt" in SITE.tables &&
          "British and American spellings both count; names, abbreviations and slurs do not. " +
            "Tap a four-letter word for its meaning.",
      ),
      topic(
        "Friends",
        "Open the link in a friend's result and they join ",
        link("your table", "friends", ""),
        ". Each ladder is checked against the rules, but results are not proof against cheating: ",
        "anyone can look up an answer or make up a link. ",
        "Your link gives whoever sees it your ladder, the help that you took, a random id that is ",
        "the same every day, and any name that you chose, with when you chose it. ",
        "It holds nothing of your friends. Settings can share the bare address instead.",
      ),
      topic(
        "Your data",
        "Your games are kept in this browser and sent nowhere. There is no account and no tracking. ",
        "Clearing the browser's data erases them, so ",
        link("make a backup", "backup", ""),
        " now and then. After one visit the daily puzzle works offline.",
      ),
      h("p", { class: "small" }, h("a", { href: "notices.txt" }, "Credits and licences")),
    ],
  };
}
