// The standings for a week, or for all time.
import { useState } from "preact/hooks";
import { rangeName } from "../../base/dates.js";
import { h } from "../../base/dom.js";
import { say } from "../../base/text.js";
import { useAnswer, whenAnswered } from "../../parts/answers.js";
import { shareButton } from "../../parts/share.js";
import { radios } from "../forms.js";
import { nameTag } from "./names.js";

/** @typedef {Required<Operations["standings"]["args"]>} Span */

const PERIODS = { week: say("Week"), all: say("All time") };

/** @param {string} points The last column's heading. @param {Standing[]} rows */
function table(points, rows) {
  const headings = ["#", say("Player"), say("Days"), points];
  const body = rows.map((row) =>
    h(
      "tr",
      { class: row.own && "own" },
      h("td", {}, `${row.place ?? "–"}`),
      h("th", { scope: "row" }, nameTag(row.name), row.note && h("small", {}, row.note)),
      h("td", {}, `${row.played}`),
      h("td", {}, row.points),
    ),
  );
  return h(
    "table",
    { class: "ranking", "aria-label": say("Standings") },
    h("thead", {}, h("tr", {}, ...headings.map((text) => h("th", { scope: "col" }, text)))),
    h("tbody", {}, body),
  );
}

export function Standings() {
  const [span, setSpan] = useState(/** @type {Span} */ ({ period: "week", back: 0 }));
  const answer = useAnswer("standings", span);
  const { period, back } = span;
  /** @param {string} name @param {string} sign @param {number} by @param {boolean} isOff */
  function arrow(name, sign, by, isOff) {
    const onclick = () => isOff || setSpan({ period, back: back + by });
    const state = { "aria-label": name, "aria-disabled": isOff };
    return h("button", { type: "button", class: "button", ...state, onclick }, sign);
  }
  const weeks = h(
    "div",
    { class: "month", hidden: period === "all" },
    arrow(say("Earlier"), "‹", 1, !answer.view?.hasEarlier),
    h(
      "h3",
      { "aria-live": "polite" },
      answer.view && rangeName(answer.view.first, answer.view.last),
    ),
    arrow(say("Later"), "›", -1, back === 0),
  );
  return h(
    "section",
    {},
    h(
      "fieldset",
      { class: "choice", "aria-label": say("Standings") },
      radios("period", PERIODS, period, (period) => setSpan({ period, back: 0 })),
    ),
    weeks,
    whenAnswered(answer, ({ rule, smallPrint, rows, share }) => [
      table(period === "all" ? say("Average") : say("Points"), rows),
      h("p", { class: "rule" }, rule, h("small", {}, smallPrint)),
      shareButton(say("Share the standings"), share),
    ]),
  );
}
