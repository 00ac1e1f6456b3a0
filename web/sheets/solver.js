// The shortest ladders between any two words.
import { today } from "../clock.js";
import { ask } from "../core/ask.js";
import { button, fill, h, link, plural } from "../dom.js";
import { form, submitButton, switchField, wordField } from "../parts/fields.js";
import { whenAnswered } from "../parts/loading.js";
import { routeMap } from "../parts/route-map.js";
import { shareButton } from "../parts/share.js";
import { smallLadder } from "../parts/tiles.js";
import { go, note, noted } from "../router.js";

/** @param {Solution | Spoiler} solution @param {() => void} showAnyway @returns {Child[]} */
function drawSolution(solution, showAnyway) {
  if ("warning" in solution) {
    return [
      h("p", { class: "notice", role: "alert" }, solution.warning),
      h(
        "p",
        { class: "actions" },
        link("Play it", solution.path),
        button("Show it anyway", showAnyway),
      ),
    ];
  }
  const { ladder, map, notice } = solution;
  const headline = `${plural(ladder.length - 1, "step")}, ${plural(map.count, "shortest ladder")}`;
  return [
    h("div", { role: "alert" }, h("h3", {}, headline)),
    notice && h("p", { class: "notice" }, notice),
    shareButton("Share", solution.link),
    smallLadder(ladder, "A shortest ladder"),
    ladder.length > 1 &&
      h("section", {}, h("h3", {}, "Route map"), routeMap(map, "the ladder above")),
  ];
}

/** @param {string[]} words @returns {Sheet} */
export function solverSheet([from = "", to = SITE.target, option = ""]) {
  const [start, target] = [wordField("From", from), wordField("To", from && to, SITE.target)];
  let everyday = option === "everyday";
  const outcome = h("div");

  function search() {
    const pair = [start.word(), target.word() || SITE.target];
    const path = pair.map((word) => encodeURIComponent(word.toLowerCase().replaceAll("/", "-")));
    // This entry's boxes go back to its own words, which is what Back should show.
    if (from) for (const field of ["From", "To"]) note(field, undefined);
    go(["solver", ...path, ...(everyday ? ["everyday"] : [])].join("/"));
  }

  function showAnyway() {
    note("spoil", today());
    solve();
  }

  function solve() {
    const spoil = noted("spoil") === today();
    const answer = ask("solve", { start: from, target: to, everyday, spoil });
    fill(
      outcome,
      whenAnswered(answer, (solution) => drawSolution(solution, showAnyway)),
    );
  }

  const onlyEveryday = switchField(
    "Everyday words only",
    "The ladder may be longer",
    everyday,
    (on) => {
      everyday = on;
      if (from && start.input.value) search();
    },
  );
  if (from) solve();
  const pair = h("div", { class: "pair" }, start.element, target.element);
  return {
    title: "Solver",
    body: [form(search, pair, onlyEveryday, submitButton("Solve")), outcome],
  };
}
