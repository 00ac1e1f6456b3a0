// How the game's letters are shown, and which of them a player meant by what they typed.

/** @type {Record<string, string>} */
const LIGATURES = { œ: "oe", æ: "ae" };

/** The core's own, since the browser would turn ß into SS, and both ı and i into I.
 * @param {string} word */
export function capitals(word) {
  return [...word].map((letter) => SITE.capitals?.[letter] ?? letter.toUpperCase()).join("");
}

/** What a tile, key or chip holds. For A to Z a style makes the capitals. A vowel sign that stands
 * alone needs a ring to sit on. @param {string} text */
export function face(text) {
  return SITE.capitals ? capitals(text).replace(/^\p{M}/u, "◌$&") : text;
}

/** An accent that the game's words never have is dropped, a full-width letter is narrowed, and ß or
 * Œ is two letters. @param {string} typed One character. @returns {string | undefined} */
export function letterFor(typed) {
  const [lower] = Object.entries(SITE.capitals ?? {}).find(([, capital]) => capital === typed) ?? [
    typed.toLowerCase(),
  ];
  // By way of capitals, Turkish's dotless ı becomes i.
  const bare = typed.toUpperCase().toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "");
  const alike = SITE.lookAlikes.filter((pair) => pair.includes(lower)).flat();
  const forms = [lower, ...alike, bare, SITE.finalForms[bare], plainForm(bare), LIGATURES[bare]];
  return forms.find((form) => form && [...form].every((it) => SITE.alphabet.includes(it)));
}

/** A Greek or Hebrew letter as it is written inside a word. @param {string} letter */
export function plainForm(letter) {
  return Object.keys(SITE.finalForms).find((plain) => SITE.finalForms[plain] === letter) ?? letter;
}

/** On a layout for another alphabet, a key stands for the Latin letter printed beside its own.
 * @param {{ key: string, code: string }} event */
export function letterOfKey({ key, code }) {
  return letterFor(key) ?? (/^Key[A-Z]$/.test(code) ? letterFor(code[3]) : undefined);
}

/** What each character of some text is played as, or null if it is in another alphabet.
 * @param {string} text */
export function lettersOf(text) {
  const typed = text.normalize("NFC").match(/[\p{L}\p{M}]/gu) ?? [];
  const letters = typed.map((each) => letterFor(each) ?? (/\p{M}/u.test(each) ? "" : undefined));
  return letters.includes(undefined) ? null : letters.flatMap((letter) => letter || []);
}
