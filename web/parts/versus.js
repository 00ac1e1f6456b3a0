// Finished games side by side.
import { h } from "../dom.js";
import { smallLadder } from "./tiles.js";

/** @param {string} name @param {Side} side */
function column(name, { score, extras, rungs }) {
  return h(
    "div",
    {},
    h("p", {}, h("b", {}, `${name} ${score}`), h("small", {}, extras.join(" · ") || "unaided")),
    smallLadder(rungs, name),
  );
}

/** @param {string} heading @param {Child[]} columns */
function sideBySide(heading, ...columns) {
  return h("section", {}, h("h3", {}, heading), h("div", { class: "versus" }, ...columns));
}

/** How the player did against other people. @param {ResultView} result */
export function company({ versus }) {
  return (
    versus &&
    sideBySide(versus.outcome, column("You", versus.ours), column("Friend", versus.theirs))
  );
}

/** @param {ResultView} result */
export function otherAttempts({ others }) {
  const columns = others.map((side) => column("Also", side));
  return others.length > 0 && sideBySide("Your other attempts", ...columns);
}
