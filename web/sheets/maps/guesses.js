// What the player types into a map, and what came of the last word. The board's input drives it.

import { playEffect } from "../../base/sound.js";
import { Draft } from "../../board/draft.js";
import { ask } from "../../core/ask.js";

export class Guesses {
  playing = true;
  draft = new Draft();
  /** What an input method is showing, until it is done. @type {string | null} */
  composing = null;
  /** Why the last word or key was refused. A new object each time, so that it is felt each time.
   * @type {{ reason: string, word?: string } | null} */
  refusal = null;
  /** The last word that was taken, and what it earned. @type {{ word: string, news: string[] } | null} */
  taken = null;
  /** The word or blank that was tapped, by its number on the map or as a bonus word.
   * @type {number | string | null} */
  picked = null;
  #lastWord = Promise.resolve();
  #address;
  #redraw;

  /** @param {Address} address @param {string} start @param {() => void} redraw */
  constructor(address, start, redraw) {
    this.tip = start;
    this.#address = address;
    this.#redraw = redraw;
  }

  /** A refused word can be mended, or typed over. @param {string[]} letters */
  type(letters, afresh = false) {
    const isOver = this.refusal?.word?.length === this.tip.length;
    if (afresh || isOver) this.draft.set("");
    this.#edited(this.draft.type(letters, this.tip));
  }

  /** @param {string} text */
  setDraft(text, reason = "") {
    this.draft.set(text);
    this.#edited(reason);
  }

  /** @param {string | null} text */
  compose(text) {
    this.composing = text;
    this.#redraw();
  }

  erase() {
    this.draft.erase();
    this.#edited();
  }

  /** @param {number | string} picked */
  pick(picked) {
    if (this.refusal?.word) this.draft.set("");
    this.picked = picked;
    this.#edited();
  }

  /** The row is free at once, and words are judged in the order that they were entered. */
  submit() {
    const word = this.draft.text;
    if (!word) return;
    this.setDraft("");
    this.#lastWord = this.#lastWord.then(() => this.#judge(word)).then(this.#redraw);
  }

  /** @param {string} word */
  async #judge(word) {
    const address = this.#address;
    const reason = await ask("guess", { address, word }).catch(({ message }) => message);
    playEffect(reason ? "bump" : "plop");
    if (reason) {
      this.refusal = this.draft.text ? { reason } : { reason, word };
      if (this.refusal.word) this.draft.set(word);
      return;
    }
    if (this.refusal?.word) this.draft.set("");
    Object.assign(this, { refusal: null, picked: null, taken: { word, news: [] } });
    this.#redraw();
    // What is not told now is told on the result.
    const news = await ask("news", { address }).catch(() => null);
    this.taken = { word, news: news?.lines ?? [] };
  }

  /** @param {string} [reason] */
  #edited(reason) {
    this.refusal = reason ? { reason } : null;
    this.#redraw();
  }
}
