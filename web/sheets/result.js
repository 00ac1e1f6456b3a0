// A finished game's result, and the statistics on their own.
import { currentSession, playDay } from "../board/board.js";
import { today } from "../clock.js";
import { ask } from "../core/ask.js";
import { button, h, link, svg } from "../dom.js";
import { countdown } from "../parts/countdown.js";
import { whenAnswered } from "../parts/loading.js";
import { shareButton } from "../parts/share.js";
import { statistics } from "../parts/statistics.js";
import { smallLadder } from "../parts/tiles.js";
import { below, go } from "../router.js";

/** @param {ResultView} result */
function trophy({ solved, onPar, verdict, title, score, summary, extras }) {
  const crown = svg(
    "svg",
    { class: "crown", viewBox: "0 0 48 36", "aria-hidden": "true" },
    svg("path", { d: "M7 32 3 9l12 9 9-15 9 15 12-9-4 23z" }),
  );
  return h(
    "div",
    { class: solved ? "trophy won" : "trophy" },
    h("div", { class: "mascot" }, h("img", { src: SITE.mascot, alt: "" }), onPar && crown),
    h("h3", {}, verdict),
    h("p", { class: "final-score" }, `${title} `, h("b", {}, score)),
    h("p", {}, summary, extras.length > 0 && h("small", {}, extras.join(" · "))),
  );
}

/** @param {NonNullable<ResultView["versus"]>} versus */
function sideBySide({ outcome, ours, theirs }) {
  /** @param {string} name @param {Side} side */
  const column = (name, { score, extras, rungs }) =>
    h(
      "div",
      {},
      h("p", {}, h("b", {}, `${name} ${score}`), h("small", {}, extras.join(" · ") || "unaided")),
      smallLadder(rungs, name),
    );
  const columns = h("div", { class: "versus" }, column("You", ours), column("Friend", theirs));
  return h("section", {}, h("h3", {}, outcome), columns);
}

/** @param {ResultView} result @returns {Child} */
function whatNext({ mode, day }) {
  if (mode === "archive") return link("Back to the archive", "archive");
  if (mode === "challenge") return link("Play today's puzzle", "");
  if (mode === "unlimited") {
    return button("Next puzzle", () => {
      currentSession().load({ fresh: true });
      go(currentSession().path);
    });
  }
  const play = button("Play today's puzzle", () => playDay(today()));
  const timer = countdown(() => {
    play.hidden = day === today();
  });
  return h("div", { class: "stack" }, play, timer);
}

/** @param {ResultView} result @param {string} path @returns {Child[]} */
function drawResult(result, path) {
  const { answer, stats } = result;
  const parLadder =
    answer &&
    h(
      "section",
      { class: "beside" },
      smallLadder(answer, "A par ladder"),
      h(
        "div",
        { class: "stack" },
        h("h3", {}, "A par ladder"),
        h("p", {}, result.ladders),
        link("Review and map", below(path, "review")),
      ),
    );
  const reminder = h(
    "p",
    { class: "notice" },
    h("span", {}, "That streak is worth keeping, and it lives only in this browser."),
    link("Back up", "backup", "text-button"),
  );
  return [
    trophy(result),
    result.versus && sideBySide(result.versus),
    !result.solved && parLadder,
    h(
      "p",
      { class: "actions" },
      shareButton("Share", result.share, "button primary"),
      shareButton("Challenge a friend", result.challenge),
    ),
    whatNext(result),
    result.offerBackup && reminder,
    result.solved && parLadder,
    stats && h("section", {}, h("h3", {}, "Statistics"), statistics(stats, result.bar)),
  ];
}

/** @returns {Sheet} */
export function resultSheet() {
  const { address } = currentSession();
  const body = whenAnswered(ask("result", address), (view) => drawResult(view, address.path));
  return { title: "Result", body: [body] };
}

/** @returns {Sheet} */
export function statsSheet() {
  const body = whenAnswered(ask("stats"), (stats) => [
    statistics(stats),
    h("p", { class: "small" }, "Only daily puzzles count. The bars show steps over par."),
    countdown(),
    h("p", { class: "actions" }, link("Archive", "archive"), link("Back up", "backup")),
  ]);
  return { title: "Statistics", body: [body] };
}
