// All that a player reads passes through here. The build puts the site's language in place of each
// literal that `say` and `counted` are given, so a sentence is one literal with named slots.

import { capitals } from "./letters.js";

/** @typedef {Record<string, string | number>} Slots */

/** Stands unseen on either side of a word of the game, in the core's sentences and the shell's. */
export const CITED = "\u2063";

const SLOT = /\{(\w+)\}/g;

/** A slot that is given no value stays, for `weave`. @param {string} message @param {Slots} slots */
export function say(message, slots = {}) {
  return message.replace(SLOT, (slot, name) => String(slots[name] ?? slot));
}

/**
 * The form that suits `count`, which fills the slot of that name.
 * @param {string} one @param {string | string[]} many A language may have more forms than two.
 * @param {number} count @param {Slots} slots
 */
export function counted(one, many, count, slots = {}) {
  const form = Number(SITE.plurals[count < 200 ? count : 100 + (count % 100)]);
  return say([one, many].flat()[form], { count: figure(count), ...slots });
}

/** The first use of a locale is slow, and a move needs none. @param {number} number */
export function figure(number) {
  return number < 1000 ? String(number) : number.toLocaleString(SITE.locale);
}

/** A word of the game, for a slot. @param {string} word */
export function cited(word) {
  return CITED + capitals(word) + CITED;
}

/** A message with elements in its slots. @param {string} message @param {Record<string, Child>} slots */
export function weave(message, slots) {
  return message.split(SLOT).map((part, at) => (at % 2 ? slots[part] : part));
}
