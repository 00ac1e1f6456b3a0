// Takes a teacher's changes to the core one at a time, and keeps the address and the paper in step.

import { cache, cached } from "../../base/storage.js";
import { ask } from "../../core/ask.js";
import { DownloadError } from "../../core/tables.js";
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
  /** @type {Error | null} */
  error = null;
  advice = "";
  /** The fields wait for an address's sheet, or they would be typed over. */
  isOpening = false;

  #path = "";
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
    if (path === this.#path) return;
    this.#path = path;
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
      Object.assign(this, { view, error: null });
      this.#code = view.code;
      cache("sessionStorage", "worksheet", view.code);
      this.#path = `worksheet/${view.code}`;
      if (!this.#isClosed) amend(this.#path);
    } catch (error) {
      Object.assign(this, { view: null, error });
      // A link that cannot be read must not stand in the way of a new list.
      if (this.isOpening && !(error instanceof DownloadError)) this.#code = "";
    }
    this.isOpening = false;
    if (this.#isClosed) return;
    setPrintedCopy(this.view?.paper ?? null);
    this.#redraw();
  }
}
