// Which of the game's letters a player meant by what they typed.

/** An accent that the game's words never have is dropped, and a full-width letter narrowed.
 * @param {string} typed One character. @returns {string | undefined} */
export function letterFor(typed) {
  const lower = typed.toLowerCase();
  // By way of capitals, Turkish's dotless ı becomes i.
  const bare = typed.toUpperCase().toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "");
  return [lower, bare].find((form) => [...form].length === 1 && SITE.alphabet.includes(form));
}

/** On a layout for another alphabet, a key stands for the Latin letter printed beside its own.
 * @param {{ key: string, code: string }} event */
export function letterOfKey({ key, code }) {
  return letterFor(key) ?? (/^Key[A-Z]$/.test(code) ? letterFor(code[3]) : undefined);
}

/** The letters of some text, or null if it is in another alphabet. @param {string} text */
export function lettersOf(text) {
  const typed = text.normalize("NFC").match(/\p{L}/gu) ?? [];
  const letters = typed.map(letterFor);
  return letters.includes(undefined) ? null : letters.join("");
}
