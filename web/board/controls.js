// Draws what surrounds the ladder: the score, the status line, the tools and a game's ending.
import { DownloadError } from "../core/ask.js";
import { runtime } from "../core/runtime.js";
import { button, byId, fill, h, link, plural } from "../dom.js";
import { countdown } from "../parts/countdown.js";
import { runtimeStatus } from "../parts/loading.js";
import { shareButton } from "../parts/share.js";
import { below } from "../router.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {(day: number) => void} PlayDay */

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

/** @type {Map<string, string>} */
const signatures = new Map();

/** Redraws an element only when what it shows has changed, so a focused button keeps its focus.
 * @param {string} id @param {unknown[]} shows @param {() => Child[]} make */
function drawOnChange(id, shows, make) {
  const element = byId(id);
  const signature = JSON.stringify(shows);
  if (signatures.get(id) === signature) return;
  signatures.set(id, signature);
  fill(element, ...make());
}

/** @param {BoardView} view */
function drawFacts({ label, opensAt, hard, rungs, par }) {
  const opened = opensAt !== null && new Date(opensAt);
  drawOnChange("puzzle-name", [label, hard, opensAt], () => [
    h("b", {}, label),
    opened && ` · ${opened.getUTCDate()} ${MONTHS[opened.getUTCMonth()]}`,
    hard && h("span", { class: "badge" }, "Hard"),
  ]);
  drawOnChange("score", [rungs.length, par], () => [
    `${plural(rungs.length - 1, "step")} · `,
    h("b", {}, `Par ${par}`),
  ]);
}

/** @param {Session} session @param {PlayDay} playDay @returns {Child[]} */
function status(session, playDay) {
  const { view, message, error } = session;
  if (runtime.phase !== "ready") return [runtimeStatus()];
  if (error) {
    const retry = error instanceof DownloadError && button("Retry", () => session.load());
    return [
      h("p", {}, error.message),
      h("p", { class: "actions" }, link("Today's puzzle", ""), retry),
    ];
  }
  if (message) return [h("p", { class: "problem" }, message)];
  if (!view) return [h("p", {}, "Setting out the puzzle…")];
  const { hint, offer } = view;
  return [
    hint && h("p", { class: "advice" }, hint.text),
    offer &&
      h(
        "p",
        {},
        `${offer.text} `,
        button(offer.label, () => playDay(offer.day), "chip"),
      ),
  ];
}

/** @param {Session} session @param {BoardView} view */
function drawTools({ path }, view) {
  // Not `disabled`: the button keeps the focus, and pressing it explains why it is off.
  byId("undo").setAttribute("aria-disabled", String(!view.canUndo));
  byId("hint").setAttribute("aria-disabled", String(!view.canHint));
  const hintLabel = ["Hint", "Hint: letter", "Hint: word", "Hint"][view.hint?.step ?? 0];
  drawOnChange("hint", [hintLabel], () => [hintLabel]);
  byId("give-up").hidden = view.mode === "replay";
  const detour = /** @type {HTMLAnchorElement} */ (byId("detour"));
  const replaying = view.mode === "replay";
  detour.hidden = !replaying && view.mode !== "archive";
  drawOnChange("detour", [replaying], () => [replaying ? "End replay" : "Answer"]);
  detour.href = `#/${replaying ? reviewOfReplay(path) : below(path, "answer")}`;
}

/** @param {string} path */
function reviewOfReplay(path) {
  return path.replace(/replay$/, "review");
}

/** @param {Session} session @param {BoardView} view @param {Ending} ending @returns {Child[]} */
function endingPanel(session, view, ending) {
  const again = () => session.load({ fresh: true });
  const actions = ending.share
    ? [
        shareButton("Share", ending.share, "button primary"),
        link("Result", below(session.path, "result")),
        view.mode === "unlimited" && button("Next puzzle", again),
      ]
    : [button("Find another", again, "button primary"), link("Map", reviewOfReplay(session.path))];
  return [
    h("h2", { tabindex: -1 }, ending.verdict),
    h("p", {}, ending.summary),
    h("p", { class: "actions" }, ...actions),
    view.mode === "daily" && countdown(),
  ];
}

/** @param {Session} session @param {PlayDay} playDay */
export function drawControls(session, playDay) {
  const { path, view, message, error } = session;
  const shown = [path, runtime.phase, message, error?.message, !view, view?.hint, view?.offer];
  drawOnChange("status", shown, () => status(session, playDay));
  byId("app").classList.toggle("no-game", !view);
  byId("tools").hidden = byId("keyboard").hidden = !session.playing;
  byId("ending").hidden = !view?.ending;
  drawOnChange("ending", [path, view?.ending], () =>
    view?.ending ? endingPanel(session, view, view.ending) : [],
  );
  if (!view) return;
  drawFacts(view);
  drawTools(session, view);
}
