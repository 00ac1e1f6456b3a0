// Today's table, then the standings, then the list of friends.

import { createElement } from "preact";
import { button, h, link } from "../../base/dom.js";
import { counted, say } from "../../base/text.js";
import { live } from "../../parts/answers.js";
import { menuItem } from "../forms.js";
import { DayTable } from "./day-table.js";
import { change, friendSheet } from "./friend.js";
import { nameTag } from "./names.js";
import { unsavedNotice } from "./paste.js";
import { Standings } from "./standings.js";

const ROWS_AT_FIRST = 6;

/** @param {DayTableView} table @returns {Child[]} */
function drawToday(table) {
  const heading = h("h3", {}, say("Today, {puzzle}", { puzzle: table.name }));
  if (!table.rows.length) {
    return [heading, h("p", {}, say("Open the link in a friend's result, and they appear here."))];
  }
  return [
    heading,
    createElement(DayTable, { table, most: ROWS_AT_FIRST }),
    !table.finished && link(say("Play to see their ladders"), ""),
  ];
}

/** @param {FriendView} friend */
function record({ won, tied, lost }) {
  if (!(won + tied + lost)) return say("No day in common yet");
  return say("You won {won}, tied {tied}, lost {lost}", { won, tied, lost });
}

/** @param {FriendsView} view @returns {Child[]} */
function drawFriends({ friends, ownBrowsers, ownGames }) {
  const items = friends.map((friend) =>
    menuItem(`friends/${friend.ids[0]}`, nameTag(friend.name), record(friend)),
  );
  const separate = () => change({ friend: null, change: "separate" });
  const own = counted(
    "You marked {count} other browser as yours.",
    "You marked {count} other browsers as yours.",
    ownBrowsers,
  );
  return [
    unsavedNotice(),
    items.length > 0 && h("h3", {}, say("Head to head")),
    items.length > 0 && h("nav", { class: "menu", "aria-label": say("Friends") }, ...items),
    (ownBrowsers > 0 || ownGames) &&
      h(
        "p",
        { class: "notice" },
        ownBrowsers > 0 ? own : say("Some results here are your own."),
        ownGames && link(say("Add the games"), ownGames, "text-button"),
        ownBrowsers > 0 && button(say("Undo"), separate, "text-button"),
      ),
  ];
}

/** @param {string[]} words @returns {Sheet} */
export function friendsSheet([id]) {
  if (id) return friendSheet(id);
  return {
    title: say("Friends"),
    body: [
      live("day_table", { address: { path: "" } }, drawToday),
      link(say("Paste the chat"), "paste", "button primary"),
      createElement(Standings, {}),
      live("friends", {}, drawFriends),
      link(say("Set a challenge"), "challenge"),
    ],
  };
}
