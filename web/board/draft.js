// The row being typed: a whole word, or the last rung with one letter being replaced.
import { cited, say } from "../base/text.js";
import { asListed, differences } from "./early/word-list.js";

export class Draft {
  text = "";
  /** The position that is being replaced. @type {number | null} */
  swapping = null;
  /** What has been typed since the tile was tapped. */
  #typed = "";

  /** @param {string} text @param {number | null} swapping */
  set(text, swapping = null) {
    Object.assign(this, { text, swapping });
    this.#typed = "";
  }

  /** Gives the reason, if a key could not be played.
   * @param {string[]} keys What each is played as, which is two letters for ß.
   * @param {string} last The rung that the word will follow. */
  type(keys, last) {
    const misfit = keys.find((letters) => !this.#press(letters, last));
    return (
      misfit &&
      say("That letter is played as {letters}, which does not fit.", { letters: cited(misfit) })
    );
  }

  /** False if there is room for only half of the key. @param {string} letters @param {string} last */
  #press(letters, last) {
    const room = this.swapping === null ? last.length - this.text.length : 1;
    if (letters.length > room) return room === 0;
    this.#add(letters, last);
    if (this.text.length === last.length) this.text = asListed(this.text);
    return true;
  }

  /** @param {string} letter @param {string} last */
  #add(letter, last) {
    const at = this.swapping;
    if (at === null) return this.set(this.text + letter);
    // A second letter is a change of mind, unless the two could begin the whole next word.
    const typed = this.#typed + letter;
    if (typed.length === 2 && differences(typed, last).length < 2) return this.set(typed);
    this.text = last.slice(0, at) + letter + last.slice(at + 1);
    this.#typed = letter;
  }

  erase() {
    this.set(this.swapping === null ? this.text.slice(0, -1) : "");
  }

  /** @param {number} at @param {string} last */
  swap(at, last) {
    if (at === this.swapping) this.set("");
    else this.set(last, at);
  }
}
