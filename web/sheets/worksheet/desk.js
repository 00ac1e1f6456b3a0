// Takes a teacher's changes to the core one at a time, and keeps the address and the paper in step.

import { cache, cached } from "../../base/storage.js";
import { ask } from "../../core/ask.js";
import { routeOf } from "../../navigation/address.js";
import { amend } from "../../navigation/router.js";
import { setPrintedCopy } from "./paper.js";

/** Long enough not to deal at every letter, and to keep within Safari's limit on history calls. */
const TYPING_MS = 350;

export class Desk {
  /** What the fields show, which may be ahead of the view. @type {WorksheetForm} */
  form = { text: "", age: 7, title: "", large: false };
  /** Null while there is an error, so that a stale sheet is never printed. @type {WorksheetView | null} */
  view = null;
  error = "";
  advice = "";
  /** The fields wait for an address's sheet, or they would be typed over. */
  isOpening = false;

  #code = "";
  #isTouched = false;
  #isClosed = false;
  #timer = 0;
  #work = Promise.resolve();
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** The bare address leads to this tab's last sheet, so closing it loses nothing.
   * @param {string} path */
  open(path) {
    const code = routeOf(path).words[0] ?? cached("sessionStorage", "worksheet") ?? "";
    this.#code = code;
    this.#isTouched = false;
    this.isOpening = Boolean(code);
    this.change({});
    this.#redraw();
  }

  close() {
    if (this.#timer) this.change({});
    this.#isClosed = true;
    setPrintedCopy(null);
  }

  /** @param {Partial<WorksheetForm>} fields */
  type(fields) {
    this.form = { ...this.form, ...fields };
    this.#isTouched = true;
    this.advice = "";
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.change({}), TYPING_MS);
  }

  /** @param {Partial<WorksheetForm>} fields */
  choose(fields) {
    this.type(fields);
    this.change({});
    this.#redraw();
  }

  /** @param {string} advice */
  advise(advice) {
    this.advice = advice;
    this.#redraw();
  }

  /** @param {WorksheetChange} change */
  change(change) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#work = this.#work.then(() => this.#send(change));
  }

  async print() {
    if (this.#timer) this.change({});
    await this.#work;
    if (this.view) window.print();
  }

  /** @param {WorksheetChange} change */
  async #send(change) {
    const sent = this.form;
    const form = this.#isTouched ? sent : undefined;
    try {
      const view = await ask("worksheet", { code: this.#code, change: { ...change, form } });
      if (this.form === sent) this.form = view.form;
      Object.assign(this, { view, error: "" });
      this.#code = view.code;
      cache("sessionStorage", "worksheet", view.code);
      if (!this.#isClosed) amend(`worksheet/${view.code}`);
    } catch (error) {
      Object.assign(this, { view: null, error: /** @type {Error} */ (error).message });
      if (this.isOpening) this.#code = ""; // So that a new list can be typed.
    }
    this.isOpening = false;
    if (this.#isClosed) return;
    setPrintedCopy(this.view?.paper ?? null);
    this.#redraw();
  }
}
