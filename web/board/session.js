// One game on the board: the core's latest view of it, and what the player has typed since.
import { ask } from "../core/ask.js";
import { runtime } from "../core/runtime.js";
import { cache, cached } from "../storage.js";
import { boardToPaint, rememberBoard } from "./first-paint.js";

/** @typedef {"typed" | "entered" | "checked" | "loaded" | "refused" | "enter" | "undo" | "hint" | "give_up"} Change */

export class Session {
  /** Why there is no game at this address. @type {Error | null} */
  error = null;
  /** Why the last move was refused. */
  message = "";
  draft = "";
  /** The one letter of the last rung that is being replaced. @type {number | null} */
  swapping = null;
  /** Whether the draft would be accepted, once the core has said. @type {boolean | null} */
  legal = null;
  /** Entered, and not yet judged. @type {string[]} */
  waiting = [];
  /** Refused when the row was already in use again. @type {{ word: string, reason: string }[]} */
  refused = [];
  #lastTask = Promise.resolve();
  #notify;

  /**
   * @param {string} path @param {number | null} day
   * @param {(session: Session, change: Change) => void} notify
   */
  constructor(path, day, notify) {
    this.path = path;
    this.view = boardToPaint(path, day);
    this.day = day ?? this.view?.day ?? null;
    this.#notify = notify;
  }

  /** @returns {Address} */
  get address() {
    return { path: this.path, day: this.day };
  }

  get playing() {
    return Boolean(this.view && !this.view.ending);
  }

  get #identity() {
    return [this.path, this.view?.day, this.view?.rungs[0].word].join();
  }

  /** Loads the game, and takes up whatever was typed into it before a reload. */
  open() {
    const typed = cached("sessionStorage", "typed");
    this.load();
    if (typed?.identity !== this.#identity) return;
    for (const word of typed.waiting) this.#enter(word);
    this.setDraft(typed.draft);
  }

  load({ fresh = false } = {}) {
    return this.#inTurn(async () => {
      const before = this.#identity;
      try {
        this.#accept(await ask("board", { ...this.address, fresh }));
      } catch (error) {
        this.view = null;
        this.error = /** @type {Error} */ (error);
      }
      if (fresh || before !== this.#identity) this.#clear();
      this.#changed("loaded");
      this.#check();
    });
  }

  /** @param {string} letter */
  type(letter) {
    const at = this.swapping;
    if (at === null) this.setDraft(this.draft + letter);
    else this.setDraft(this.draft.slice(0, at) + letter + this.draft.slice(at + 1), at);
  }

  erase() {
    this.setDraft(this.swapping === null ? this.draft.slice(0, -1) : "");
  }

  /** Copies the last rung into the row, for one letter to be typed over. @param {number} at */
  swap(at) {
    if (at === this.swapping) this.setDraft("");
    else this.setDraft(this.view?.rungs.at(-1)?.word ?? "", at);
  }

  /** @param {string} text @param {number | null} swapping */
  setDraft(text, swapping = null, message = "") {
    if (!this.view || !this.playing) return;
    const draft = text.slice(0, this.view.target.length);
    if (draft === this.draft && swapping === this.swapping && !message) return;
    Object.assign(this, { draft, swapping, message, legal: null });
    this.#changed("typed");
    this.#check();
  }

  submit() {
    if (!this.playing || !this.draft) return;
    const { draft, swapping } = this;
    this.#clear();
    this.#enter(draft, swapping);
    this.#changed("entered");
  }

  /** @param {"undo" | "hint" | "give_up"} action */
  act(action) {
    return this.#inTurn(async () => {
      this.message = await this.#move({ action });
      if (this.swapping !== null && action === "undo") this.#clear();
      this.#changed(this.message ? "refused" : action);
      this.#check();
    });
  }

  /** @param {string} word @param {number | null} swapping */
  #enter(word, swapping = null) {
    this.waiting.push(word);
    this.#inTurn(async () => {
      const reason = await this.#move({ action: "enter", word });
      this.waiting.shift();
      if (!reason) return this.#changed("enter");
      if (!this.playing) return this.#changed("loaded");
      this.message = reason;
      if (this.draft || this.waiting.length) this.refused.push({ word, reason });
      else Object.assign(this, { draft: word, swapping, legal: false });
      this.#changed("refused");
    });
  }

  /** Resolves to the reason for a refusal, or to "". @param {object} move */
  async #move(move) {
    try {
      const { board, refusal } = await ask("move", { ...this.address, ...move });
      this.#accept(board);
      return refusal ?? "";
    } catch (error) {
      return /** @type {Error} */ (error).message;
    }
  }

  #check() {
    const word = this.draft;
    const unchanged = word === this.view?.rungs.at(-1)?.word;
    if (runtime.phase !== "ready" || word.length !== this.view?.target.length || unchanged) return;
    this.#inTurn(async () => {
      if (word !== this.draft) return;
      const verdict = await ask("check", { ...this.address, word }).catch(() => null);
      if (!verdict || word !== this.draft) return;
      this.legal = !verdict.refusal;
      this.#changed("checked");
    });
  }

  /** @param {BoardView} view */
  #accept(view) {
    Object.assign(this, { view, day: view.day, error: null });
    if (view.ending) this.#clear();
    rememberBoard(this.path, view);
  }

  #clear() {
    Object.assign(this, { draft: "", swapping: null, legal: null, message: "", refused: [] });
  }

  /** @param {() => Promise<void>} task */
  #inTurn(task) {
    this.#lastTask = this.#lastTask.then(task).catch(reportError);
    return this.#lastTask;
  }

  /** @param {Change} change */
  #changed(change) {
    const { draft, waiting } = this;
    cache("sessionStorage", "typed", { identity: this.#identity, draft, waiting });
    this.#notify(this, change);
  }
}
