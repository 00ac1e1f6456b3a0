// Which sheet each address has.

import { h, link } from "../base/dom.js";
import { say } from "../base/text.js";
import { mapSheet } from "./after/hunt.js";
import { resultSheet } from "./after/result.js";
import { reviewSheet } from "./after/review.js";
import { tableSheet } from "./after/versus.js";
import { friendsSheet } from "./friends/friends.js";
import { pasteSheet } from "./friends/paste.js";
import { answerSheet, archiveSheet } from "./menu/archive.js";
import { backupSheet } from "./menu/backup.js";
import { challengeSheet } from "./menu/challenge.js";
import { doubletsSheet } from "./menu/doublets.js";
import { helpSheet } from "./menu/help.js";
import { importSheet, movedSheet } from "./menu/import.js";
import { menuSheet, unlimitedSheet } from "./menu/menu.js";
import { settingsSheet } from "./menu/settings.js";
import { solverSheet } from "./menu/solver.js";
import { statsSheet } from "./menu/stats.js";
import { worksheetSheet } from "./worksheet/opening.js";

/** @type {Map<string, (words: string[]) => Sheet>} */
const SHEETS = new Map(
  Object.entries({
    answer: answerSheet,
    archive: archiveSheet,
    backup: backupSheet,
    challenge: challengeSheet,
    friends: friendsSheet,
    doublets: "doublets.txt" in SITE.tables ? doubletsSheet : lostSheet,
    help: helpSheet,
    import: importSheet,
    map: mapSheet,
    menu: menuSheet,
    moved: movedSheet,
    paste: pasteSheet,
    result: resultSheet,
    review: reviewSheet,
    settings: settingsSheet,
    solver: solverSheet,
    stats: statsSheet,
    table: tableSheet,
    unlimited: unlimitedSheet,
    worksheet: worksheetSheet,
  }),
);

/** @returns {Sheet} */
function lostSheet() {
  const body = [
    h("p", {}, say("There is nothing at this address.")),
    link(say("Today's puzzle"), ""),
  ];
  return { title: say("Not found"), body };
}

/** @param {string} name @param {string[]} words The rest of the address. */
export function sheetFor(name, words) {
  return (SHEETS.get(name) ?? lostSheet)(words);
}
