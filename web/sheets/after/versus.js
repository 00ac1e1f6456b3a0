// A finished game beside others: the day's table, and the player's other attempts.
import { createElement } from "preact";
import { actions, h, link } from "../../base/dom.js";
import { say } from "../../base/text.js";
import { below } from "../../navigation/address.js";
import { currentScreen } from "../../navigation/router.js";
import { live } from "../../parts/answers.js";
import { shareButton } from "../../parts/share.js";
import { smallLadder } from "../../parts/tiles.js";
import { DayTable } from "../friends/day-table.js";
import { unsavedNotice } from "../friends/paste.js";

/** @param {string} name @param {Side} side */
function column(name, { score, extras, rungs }) {
  const manner = score ? extras.join(" · ") || say("unaided") : say("never finished");
  return h(
    "div",
    {},
    h("p", {}, h("b", {}, name, score && ` ${score}`), h("small", {}, manner)),
    smallLadder(rungs, name),
  );
}

/** @param {ComparisonView} comparison @param {DayTableView} table */
function drawComparison({ ours, others, challenge }, table) {
  const attempts = [column(say("Scored"), ours), ...others.map((it) => column(say("Another"), it))];
  const isDaily = table.day !== null;
  const heading = table.outcome ?? say("The table for {puzzle}", { puzzle: table.name });
  return [
    unsavedNotice(),
    table.rows.length > 0
      ? h("div", { class: "stack" }, h("h3", {}, heading), createElement(DayTable, { table }))
      : isDaily && h("p", {}, say("Open the link in a friend's result, and they appear here.")),
    isDaily && actions(link(say("Standings"), "friends"), link(say("Paste the chat"), "paste")),
    others.length > 0 &&
      h(
        "section",
        {},
        h("h3", {}, say("Your attempts")),
        h("div", { class: "versus" }, ...attempts),
      ),
    actions(
      shareButton(say("Challenge a friend"), challenge),
      link(say("Your result"), below(currentScreen().board.path, "result")),
    ),
  ];
}

/** @returns {Sheet} */
export function tableSheet() {
  const address = currentScreen().board;
  const body = live("comparison", { address }, (comparison) =>
    live("day_table", { address }, (table) => drawComparison(comparison, table)),
  );
  return { title: say("You and your friends"), body: [body] };
}
