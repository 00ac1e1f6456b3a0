// What a link says of itself, for the board to say before the core is up. The core has the last
// word, and poople_core/history/result_code.py has the format.

const DIGITS = "123456789BCDFGHJKLMNPQRSTVWXZbcdfghjklmnpqrstvwxz";
const CHECKS = 16777213;

/** Null unless the address has a sound code.
 * @param {string} path @param {{ start: string, target: string }} puzzle */
export function claimOf(path, { start, target }) {
  const digits = path.replace(/\s/g, "").match(/^.*\/2([^\W0]{1,2000})0/)?.[1] ?? "";
  let number = [...digits].reduce((sum, digit) => sum * 49n + BigInt(DIGITS.indexOf(digit)), 0n);
  /** @param {number} choices */
  function take(choices) {
    const value = Number(number % BigInt(choices));
    number /= BigInt(choices);
    return value;
  }
  const check = [...(start + target)].reduce(
    (sum, letter) => (sum * 131 + Number(letter.codePointAt(0))) % CHECKS,
    0,
  );
  if (!digits || take(CHECKS) !== check) return null;
  const [id, solved, steps, length] = [16 ** 10, 2, 501, 21].map(take);
  const [lowest, span] = [0, 0].map(() => take(2 ** take(32)));
  const points = Array.from({ length }, () => (lowest + take(span + 1)) & 0xfffff);
  const name = String.fromCodePoint(...points).replace(/[\p{Cc}\p{Bidi_C}]/gu, "");
  return { player: id.toString(16).padStart(10, "0"), solved, steps, name };
}
