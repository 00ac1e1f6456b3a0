// Every screen but the board is a sheet in one dialog, which keeps the focus and the keys.
import { currentSession } from "../board/board.js";
import { byId, fill, h, link } from "../dom.js";
import { go } from "../router.js";
import { answerSheet, archiveSheet } from "./archive.js";
import { backupSheet, importSheet } from "./backup.js";
import { challengeSheet } from "./challenge.js";
import { helpSheet } from "./help.js";
import { menuSheet, unlimitedSheet } from "./menu.js";
import { resultSheet, statsSheet } from "./result.js";
import { reviewSheet } from "./review.js";
import { settingsSheet } from "./settings.js";
import { solverSheet } from "./solver.js";

/** @type {Map<string, (words: string[]) => Sheet>} */
const SHEETS = new Map(
  Object.entries({
    answer: answerSheet,
    archive: archiveSheet,
    backup: backupSheet,
    challenge: challengeSheet,
    help: helpSheet,
    import: importSheet,
    menu: menuSheet,
    result: resultSheet,
    review: reviewSheet,
    settings: settingsSheet,
    solver: solverSheet,
    stats: statsSheet,
    unlimited: unlimitedSheet,
  }),
);
const PAGE_TITLE = document.title;

const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));

/** @returns {Sheet} */
function lostSheet() {
  const body = [h("p", {}, "There is nothing at this address."), link("Today's puzzle", "")];
  return { title: "Not found", body };
}

/** @param {string} name @param {string[]} words The rest of the address. */
export function openSheet(name, words) {
  const { title, body } = (SHEETS.get(name) ?? lostSheet)(words);
  byId("sheet-title").textContent = title;
  document.title = `${title} · ${SITE.name}`;
  fill(byId("sheet-body"), ...body);
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  byId("sheet-title").focus();
}

export function closeSheet() {
  document.title = PAGE_TITLE;
  dialog.close();
  fill(byId("sheet-body"));
}

// Android's Back closes a dialog. If leaving added an entry, the next Back would reopen it for ever.
const leave = () => go(currentSession().path, { replace: true });

byId("sheet-close").onclick = leave;
dialog.addEventListener("cancel", ({ target }) => target === dialog && leave());
// A browser may close the dialog without asking, which leaves its body in place.
dialog.addEventListener("close", () => !dialog.open && byId("sheet-body").firstChild && leave());
dialog.addEventListener("pointerdown", ({ target, clientX, clientY }) => {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  const outside = clientX < left || clientX > right || clientY < top || clientY > bottom;
  if (target === dialog && outside) dialog.addEventListener("click", leave, { once: true });
  else dialog.removeEventListener("click", leave);
});
