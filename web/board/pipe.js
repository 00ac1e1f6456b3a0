// The pipe between the ladder's ends has a section for each step that par leaves. It goes by par and
// the steps taken alone, so it tells nothing of how far there is to go.

import { h } from "../base/dom.js";
import { counted, say } from "../base/text.js";

/** @param {BoardView} view */
export const stepsTaken = ({ rungs, back }) => rungs.length - 1 + back.length;

/** @param {number} left */
function caption(left) {
  // Translators: Beside the pipe, in a few words: the steps that may still be taken within par.
  if (left) return counted("{count} left for par", "{count} left for par", left);
  // Translators: Beside the pipe, once the player has taken as many steps as par, or more.
  return say("Par is used up");
}

/** The next section fills as its word is typed. With no par to show, the pipe is one plain length.
 * @param {import("./session.js").Session} session @param {BoardView} view */
export function pipe({ draft, playing }, view) {
  const { par, forChild, ending, target } = view;
  const left = par === null || forChild || ending ? null : Math.max(par - stepsTaken(view), 0);
  const full = left ? draft.text.length / target.length / left : Number(!!ending?.solved);
  const collars = Array.from({ length: left ?? 1 }, () => h("i"));
  return h(
    "div",
    { id: "pipe", key: left === null, "data-left": left, "aria-hidden": "true" },
    left !== 0 && h("div", { style: { "--full": full } }, collars),
    playing && left !== null && h("small", {}, caption(left)),
  );
}
