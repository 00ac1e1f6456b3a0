// One game on the board: the latest view of it, and what the player has typed since.
import { cache, cached } from "../base/storage.js";
import { Draft } from "./draft.js";
import { firstView, lengthAt, memoOf } from "./early/first-view.js";
import { endsMeet, nextView, tipOf } from "./early/next-view.js";
import { keepEarlyMove } from "./early/queue.js";
import { hasList, loadList } from "./early/word-list.js";

/** @typedef {"typed" | "entered" | "checked" | "loaded" | "refused" | "turned" | "wished" | "ended" | Move["action"]} Change */
/** @typedef {{ ask: typeof import("../core/ask.js").ask, isReady: () => boolean }} Core */

let sessions = 0;

export class Session {
  number = sessions++;
  /** Why there is no game at this address. @type {Error | null} */
  error = null;
  /** Why the last move was refused. */
  message = "";
  /** Whether the view is the core's own, and not the page's early one. */
  confirmed = false;
  /** The end that is being built from. @type {End} */
  end = "start";
  draft = new Draft();
  /** What an input method is showing, until it is done. @type {string | null} */
  composing = null;
  /** Whether the draft would be accepted, once that is known. @type {boolean | null} */
  legal = null;
  /** Asked for before the core was up. However many taps, it is done once.
   * @type {"hint" | "give_up" | null} */
  wish = null;
  /** Entered, and not yet judged. @type {string[]} */
  waiting = [];
  /** Refused when the row was already in use again. @type {{ word: string, reason: string }[]} */
  refused = [];
  #movesWithCore = 0;
  #lastTask = Promise.resolve();
  #core;
  #notify;

  /**
   * @param {BoardAddress} address @param {Core} core
   * @param {(session: Session, change: Change) => void} notify
   */
  constructor(address, core, notify) {
    this.address = address;
    this.view = firstView(address);
    this.#core = core;
    this.#notify = notify;
  }

  get awaitsResult() {
    return Boolean(!this.confirmed && this.view && !this.view.ending && endsMeet(this.view));
  }

  get playing() {
    return Boolean(this.view && !this.view.ending && !this.awaitsResult);
  }

  /** The word that the draft will follow. */
  get tip() {
    return this.view ? tipOf(this.view, this.end) : "";
  }

  get #identity() {
    return [this.view?.key, this.address.replay].join();
  }

  /** The board, if a move on it should be judged by the word list for want of the core. */
  get #earlyView() {
    const isEarly = !this.#core.isReady() && !this.#movesWithCore;
    return isEarly && this.view && hasList(this.view.target.length) ? this.view : null;
  }

  /** Loads the game, and takes up whatever was typed into it before a reload.
   * Resolves when all that can be done without the core has been. */
  async open() {
    const typed = cached("sessionStorage", "typed");
    const loaded = this.load();
    const length = lengthAt(this.address);
    if (!this.#core.isReady() && !hasList(length)) {
      await loadList(length);
      this.#repaint();
    }
    if (this.view) this.#resume(typed);
    else loaded.then(() => this.#resume(typed));
  }

  /** @param {any} typed */
  #resume(typed) {
    if (typed?.identity !== this.#identity || !this.playing || this.draft.text) return;
    this.end = typed.end;
    for (const word of typed.waiting) this.#play({ action: "enter", word });
    this.#edit(() => this.draft.set(typed.draft, typed.swapping));
  }

  /** Until the core is up, follows what has been saved, by another tab too. */
  #repaint() {
    if (this.confirmed || this.#movesWithCore) return;
    this.view = firstView(this.address) ?? this.view;
    this.#notify(this, "loaded");
  }

  /** For when what is saved, or the day, has changed. */
  refresh() {
    this.#repaint();
    this.load();
  }

  load() {
    return this.#inTurn(async () => {
      let view = null;
      try {
        view = await this.#core.ask("board", { address: this.address });
      } catch (error) {
        this.error = /** @type {Error} */ (error);
      }
      const wasPlayedEarly = !this.confirmed && this.view?.begun && !this.view.ending;
      this.#accept(view);
      this.#changed(wasPlayedEarly && view?.ending ? "ended" : "loaded");
      this.#check();
      if (this.wish) this.act(this.wish);
    });
  }

  /** @param {string[]} letters What each key is played as. @param {boolean} afresh */
  type(letters, afresh = false) {
    this.#edit(() => {
      if (afresh) this.draft.set("");
      return this.draft.type(letters, this.tip);
    });
  }

  /** @param {string | null} text */
  compose(text) {
    if (text === this.composing) return;
    this.composing = text;
    this.#notify(this, "typed");
  }

  erase() {
    this.#edit(() => this.draft.erase());
  }

  /** Copies the last rung into the row, for one letter to be typed over. @param {number} at */
  swap(at) {
    this.#edit(() => this.draft.swap(at, this.tip));
  }

  /** @param {string} text */
  setDraft(text, message = "") {
    this.#edit(() => {
      this.draft.set(text);
      return message;
    });
  }

  /** Goes to the ladder's other end. */
  turn() {
    if (!this.playing) return;
    if (this.draft.swapping !== null) this.draft.set("");
    const end = this.end === "start" ? "target" : "start";
    Object.assign(this, { end, message: "", legal: null, wish: null });
    this.#changed("turned");
    this.#check();
  }

  submit() {
    const { text: word, swapping } = this.draft;
    if (!this.playing || !word) return;
    this.#clear();
    this.#play({ action: "enter", word }, swapping);
  }

  /** @param {"undo" | "hint" | "give_up"} action */
  act(action) {
    if (!this.view || !this.playing) return;
    if (action === "undo" || this.#core.isReady()) return this.#play({ action });
    this.message = action === "hint" && this.view.hard ? SITE.refusals.hard_hint : "";
    this.wish = this.message ? null : action;
    this.#changed(this.message ? "refused" : "wished");
    if (this.confirmed) this.load();
  }

  /** @param {Move} partial @param {number | null} swapping */
  #play(partial, swapping = null) {
    const move = { ...partial, end: this.end };
    this.wish = null;
    const early = this.#earlyView;
    if (early) return this.#conclude(move, this.#playEarly(early, move), swapping);
    this.#movesWithCore++;
    if (move.word) {
      this.waiting.push(move.word);
      this.#changed("entered");
    }
    this.#inTurn(async () => {
      const reason = await this.#askToMove(move);
      this.#movesWithCore--;
      if (move.word) this.waiting.shift();
      this.#conclude(move, reason, swapping);
    });
  }

  /** Gives the reason for a refusal, or "". @param {BoardView} view @param {Move} move */
  #playEarly(view, move) {
    const after = nextView(view, move);
    if (typeof after === "string") return after;
    keepEarlyMove(view, this.address, move);
    if (this.confirmed) this.load(); // The worker died, and its successor must catch up.
    Object.assign(this, { view: after, confirmed: false });
    return "";
  }

  /** Resolves to the reason for a refusal, or to "". @param {Move} move */
  async #askToMove(move) {
    try {
      const { board, refusal } = await this.#core.ask("move", { address: this.address, move });
      this.#accept(board);
      return refusal ?? "";
    } catch (error) {
      return /** @type {Error} */ (error).message;
    }
  }

  /** @param {Move} move @param {string} reason @param {number | null} swapping */
  #conclude({ action, word }, reason, swapping) {
    if (!this.playing) this.#clear();
    if (reason && !this.playing) return this.#changed("loaded");
    if (this.view?.ending) return this.#changed("ended");
    if (reason || !word) this.message = reason;
    if (action === "undo" && this.draft.swapping !== null) this.draft.set("");
    if (reason && word && (this.draft.text || this.waiting.length)) {
      this.refused.push({ word, reason });
    } else if (reason && word) {
      this.draft.set(word, swapping);
      this.legal = false;
    }
    this.#changed(reason ? "refused" : action);
    if (!word) this.#check();
  }

  /** @param {() => unknown} change It may give a message. */
  #edit(change) {
    if (!this.playing) return;
    const { text, swapping } = this.draft;
    const message = change() ?? "";
    const isSame = text === this.draft.text && swapping === this.draft.swapping;
    if (!isSame || message) Object.assign(this, { message, legal: null });
    this.#changed("typed");
    if (!isSame) this.#check();
  }

  #check() {
    const { address, end } = this;
    const word = this.draft.text;
    if (!this.playing || word.length !== this.tip.length || word === this.tip) return;
    /** @param {boolean} legal */
    const mark = (legal) => {
      if (word !== this.draft.text || end !== this.end) return;
      this.legal = legal;
      this.#changed("checked");
    };
    const early = this.#earlyView;
    if (early) return mark(typeof nextView(early, { action: "enter", word, end }) !== "string");
    this.#inTurn(async () => {
      if (word !== this.draft.text) return;
      const ruling = await this.#core.ask("check", { address, word, end }).catch(() => null);
      if (ruling) mark(!ruling.refusal);
    });
  }

  /** @param {BoardView | null} view */
  #accept(view) {
    Object.assign(this, { view, confirmed: true });
    if (!view) return;
    Object.assign(this, { address: { ...this.address, ...view.address }, error: null });
    if (view.ending) this.#reset();
    setTimeout(memoOf(view));
  }

  #clear() {
    this.draft.set("");
    Object.assign(this, { legal: null, message: "", refused: [] });
  }

  #reset() {
    this.#clear();
    Object.assign(this, { end: "start", wish: null });
  }

  /** @param {() => Promise<void>} task */
  #inTurn(task) {
    this.#lastTask = this.#lastTask.then(task).catch(reportError);
    return this.#lastTask;
  }

  /** @param {Change} change */
  #changed(change) {
    const { waiting, end } = this;
    const { text: draft, swapping } = this.draft;
    cache("sessionStorage", "typed", { identity: this.#identity, draft, swapping, end, waiting });
    this.#notify(this, change);
  }
}
