// Which words are listed: all that the page knows of the rules before the core is up.

import { plainForm } from "../../base/letters.js";
import { fetchTable } from "../../core/tables.js";

/** Each length's words. The daily game's come with the page, as a stem and its last letters.
 * @type {Map<number, Set<string>>} */
const lists = new Map([[SITE.target.length, new Set(SITE.words.split(" ").flatMap(wordsOfStem))]]);
const impolite = new Set(SITE.impolite.split(" "));

/** @param {string} group */
function wordsOfStem(group) {
  const stem = group.slice(0, SITE.target.length - 1);
  return [...group.slice(stem.length)].map((letter) => stem + letter);
}

/** @param {number} length */
export const hasList = (length) => lists.has(length);

/** From the core's own table. Without it, words wait for the core. @param {number} length */
export async function loadList(length) {
  const table = await fetchTable(`words-${length}.csv`).catch(() => null);
  if (table === null) return;
  const rows = [...table.matchAll(/^([^,\n]+),(\d)$/gm)];
  lists.set(length, new Set(rows.map(([, word]) => word)));
  for (const [, word, tier] of rows) if (Number(tier) === SITE.impoliteTier) impolite.add(word);
}

/** @param {string} word */
export const isListed = (word) => Boolean(lists.get(word.length)?.has(word));

/** @param {string} word */
export const isPolite = (word) => isListed(word) && !impolite.has(word);

/** A typed word with the final form or the look-alike letters that the list gives it.
 * @param {string} word */
export function asListed(word) {
  const plain = word.replace(/./g, plainForm);
  const spellings = [word, plain.replace(/.$/, (last) => SITE.finalForms[last] ?? last), plain];
  for (const [one, other] of SITE.lookAlikes) {
    spellings.push(
      ...spellings.flatMap((it) => [it.replaceAll(one, other), it.replaceAll(other, one)]),
    );
  }
  return spellings.find(isListed) ?? word;
}

/** @param {string} word @param {string} other */
export function differences(word, other) {
  return word.split("").flatMap((letter, at) => (letter === other[at] ? [] : [at]));
}
