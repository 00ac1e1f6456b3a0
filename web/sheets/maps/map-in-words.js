// A route map for the ear.

import { h } from "../../base/dom.js";
import { cited, counted, say } from "../../base/text.js";

/** @param {MapWord[]} words */
function named(words) {
  const known = words.filter(({ word }) => word);
  const blanks = words.length - known.length;
  const names = known.map(({ word }) => cited(word));
  // Translators: A word of the map that is still to be found.
  if (blanks) names.push(counted("{count} blank", "{count} blanks", blanks));
  return names.reduce((words, word) => say("{words} or {word}", { words, word }));
}

/** @param {MapView} map */
export function inWords({ words }) {
  const lines = words
    .filter(({ word, next }) => word && next.length)
    .map(({ word, left, next, standing }) => {
      const slots = { word: cited(word), left, words: named(next.map((to) => words[to])) };
      if (standing === "found")
        return say("From {word} ({left} to go, found), play {words}.", slots);
      if (standing === "shown")
        return say("From {word} ({left} to go, shown), play {words}.", slots);
      return say("From {word} ({left} to go), play {words}.", slots);
    });
  const items = lines.map((line) => h("li", {}, line));
  return h("details", {}, h("summary", {}, say("The map in words")), h("ul", {}, ...items));
}

/** All that the picture tells of a blank. @param {MapView} map @param {number} number */
export function blankName({ words }, number) {
  const { standing, left, next } = words[number];
  const name =
    standing === "blank"
      ? say("Blank, {left} to go.", { left })
      : say("Bonus blank, {left} to go.", { left });
  const beside = words
    .filter((near, at) => near.word && (near.next.includes(number) || next.includes(at)))
    .map(({ word }) => word);
  if (!beside.length) return name;
  const all = beside.reduce((words, word) => say("{words} and {word}", { words, word }));
  return `${name} ${say("One letter from {words}.", { words: all })}`;
}
