// Which words are listed: all that the page knows of the rules before the core is up.

import { plainForm } from "../../base/letters.js";
import { fetchTable } from "../../core/tables.js";

/** Each length's words. The daily game's come with the page.
 * @type {Map<number, Set<string>>} */
const lists = new Map([[SITE.target.length, unpacked(SITE.words, SITE.target.length)]]);
const impolite = new Set(SITE.impolite.split(" "));

/** Reads what `_front_coded` in tools/site/facts.py wrote.
 * @param {string} coded @param {number} length */
function unpacked(coded, length) {
  const words = new Set();
  let stem = "";
  for (const [, shared, rest] of coded.matchAll(/(\d)(\D+)/g)) {
    const letters = stem.slice(0, Number(shared)) + rest;
    stem = letters.slice(0, length - 1);
    for (const last of letters.slice(length - 1)) words.add(stem + last);
  }
  return words;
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
