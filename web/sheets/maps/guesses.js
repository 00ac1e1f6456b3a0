// What the player types into a map, and what came of the last word. The board's input drives it.

import { playEffect } from "../../base/sound.js";
import { Draft } from "../../board/draft.js";
import { ask } from "../../core/ask.js";
import { currentScreen } from "../../navigation/router.js";

export class Guesses {
  playing = true;
  draft = new Draft();
  /** What an input method is showing, until it is done. @type {string | null} */
  composing = null;
  /** Why the last word or key was refused. Each has its own number, so that it is felt and spoken.
   * @type {{ number: number, reason: string, ofWord: boolean } | null} */
  refusal = null;
  /** Whether the row holds a refused word, which can be mended or typed over. */
  isRefused = false;
  /** The last word that was taken, and what it earned. @type {{ word: string, news: string[] } | null} */
  taken = null;
  /** The word or blank that was tapped, by its number on the map or as a bonus word.
   * @type {number | string | null} */
  picked = null;
  #refusals = 0;
  #lastWord = Promise.resolve();
  #redraw;

  /** @param {string} start @param {() => void} redraw */
  constructor(start, redraw) {
    this.tip = start;
    this.#redraw = redraw;
  }

  /** @param {string[]} letters */
  type(letters, afresh = false) {
    if (afresh || (this.isRefused && this.draft.text.length === this.tip.length))
      this.draft.set("");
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
    this.picked = picked;
    this.setDraft(this.isRefused ? "" : this.draft.text);
  }

  /** The row is free at once, and words are judged in the order that they were entered. */
  submit() {
    const word = this.draft.text;
    if (!word) return;
    this.setDraft("");
    const address = currentScreen().board;
    this.#lastWord = this.#lastWord.then(() => this.#judge(word, address)).then(this.#redraw);
  }

  /** @param {string} word @param {Address} address */
  async #judge(word, address) {
    const reason = await ask("guess", { address, word }).catch(({ message }) => message);
    playEffect(reason ? "bump" : "plop");
    if (this.isRefused) this.draft.set("");
    this.isRefused = Boolean(reason && !this.draft.text);
    if (this.isRefused) this.draft.set(word);
    if (reason) return this.#refuse(reason, true);
    Object.assign(this, { refusal: null, picked: null, taken: { word, news: [] } });
    this.#redraw();
    // What is not told now is told on the result.
    const news = await ask("news", { address }).catch(() => null);
    this.taken = { word, news: news?.lines ?? [] };
  }

  /** @param {string} reason */
  #refuse(reason, ofWord = false) {
    this.refusal = { number: this.#refusals++, reason, ofWord };
  }

  /** A word's refusal gives way only to a clue, since older news would be spoken as new.
   * @param {string} [reason] */
  #edited(reason) {
    this.isRefused = false;
    if (reason) this.#refuse(reason);
    else if (this.picked !== null || !this.refusal?.ofWord) this.refusal = null;
    this.#redraw();
  }
}
