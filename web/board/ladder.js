// Draws the ladder: the rungs, the words waiting, the row being typed and the target.
import { button, byId, fill, h, unseen } from "../dom.js";
import { canDefine, showDefinition } from "../parts/definition.js";
import { describe, plainRung, tile, tiles, wordTiles } from "../parts/tiles.js";

/** @typedef {import("./session.js").Session} Session */

/** What each drawn rung shows, so that a move redraws two rungs and not the whole ladder.
 * @type {string[]} */
let drawn = [];
/** @type {Session | undefined} */
let drawnFor;

/** The last rung's tiles are buttons: tap one, then type its replacement.
 * @param {Session} session @param {Rung} rung */
function swappableTiles(session, rung) {
  const buttons = [...rung.word].map((letter, at) => {
    const face = tile(rung, at);
    face.classList.toggle("hinted", at === session.view?.hint?.position);
    function onclick() {
      session.swap(at);
      byId("entry").focus({ preventScroll: true });
    }
    const label = `Change letter ${at + 1}, ${letter.toUpperCase()}`;
    return h("button", { type: "button", "aria-label": label, onclick }, face);
  });
  const define = h(
    "button",
    {
      type: "button",
      class: "define",
      "aria-label": `Define ${rung.word}`,
      onclick: () => showDefinition(rung.word),
    },
    h("span", { "aria-hidden": "true" }, "?"),
  );
  return [h("div", { class: "tiles" }, ...buttons), canDefine(rung.word) && define];
}

/** @param {Session} session @param {BoardView} view */
function drawRungs(session, view) {
  const list = byId("ladder");
  const last = view.ending ? -1 : view.rungs.length - 1;
  const wanted = view.rungs.map((rung, step) =>
    [rung.word, rung.changed, rung.matches, step === last && `@${view.hint?.position}`].join(),
  );
  if (drawnFor !== session) drawn = [];
  view.rungs.forEach((rung, step) => {
    if (wanted[step] === drawn[step]) return;
    const item = h(
      "li",
      { class: "rung", "data-rung": rung.word },
      h("span", { class: "step", "aria-hidden": "true" }, step ? String(step) : ""),
      unseen(describe(rung, step)),
      ...(step === last ? swappableTiles(session, rung) : [wordTiles(rung)]),
    );
    if (list.children[step]) list.children[step].replaceWith(item);
    else list.append(item);
  });
  while (list.children.length > wanted.length) list.lastChild?.remove();
  [drawn, drawnFor] = [wanted, session];
}

/** @param {Session} session @param {number} length */
function drawDraft({ draft, swapping, legal }, length) {
  const row = tiles(plainRung(draft.padEnd(length)));
  row[swapping ?? draft.length]?.classList.add(swapping === null ? "caret" : "swapping");
  fill(byId("draft-tiles"), ...row);
  byId("draft").dataset.legal = String(legal);
  byId("legality").textContent = legal === null ? "" : legal ? "✓" : "✕";
  const entry = /** @type {HTMLInputElement} */ (byId("entry"));
  if (entry.value !== draft) entry.value = draft;
}

/** @param {string} word @param {number} length */
function waitingRow(word, length) {
  const row = tiles(plainRung(word.padEnd(length)));
  return h(
    "li",
    { class: "rung", "data-waiting": word },
    unseen(word),
    h("div", { class: "tiles", "aria-hidden": "true" }, ...row),
  );
}

/** @param {Session} session */
function drawRefused(session) {
  const chips = session.refused.map(({ word, reason }) =>
    button(word.toUpperCase(), () => session.setDraft(word, null, reason), "chip"),
  );
  fill(byId("refused"), chips.length > 0 && "Refused. Tap to edit:", ...chips);
}

/** @param {Session} session */
export function drawLadder(session) {
  const { view } = session;
  const { target = "" } = view ?? {};
  byId("course").style.setProperty("--letters", String(target.length || 4));
  byId("draft").hidden = !session.playing;
  byId("gap").hidden = byId("goal").hidden = !view || Boolean(view.ending?.solved);
  fill(byId("waiting"), ...session.waiting.map((word) => waitingRow(word, target.length)));
  drawRefused(session);
  if (!view) {
    drawnFor = undefined;
    return fill(byId("ladder"));
  }
  drawRungs(session, view);
  drawDraft(session, target.length);
  if (byId("goal").dataset.target === target) return;
  byId("goal").dataset.target = target;
  const goal = tiles({ word: target, changed: null, matches: [...Array(target.length).keys()] });
  fill(
    byId("goal"),
    unseen(`Target: ${target}`),
    h("div", { class: "tiles", "aria-hidden": "true" }, ...goal),
  );
}

export function keepRowInView() {
  const climb = byId("climb");
  climb.scrollTop = climb.scrollHeight;
}
