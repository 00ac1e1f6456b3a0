// Starts the page: paints the board, starts the core, and shows what each address asks for.
import { boardIsAtRest, openBoard, startBoard } from "./board/board.js";
import { greet } from "./board/greeting.js";
import { noteChange } from "./changes.js";
import { onNewPeriod } from "./clock.js";
import { runtime, startRuntime, watchRuntime } from "./core/runtime.js";
import { byId } from "./dom.js";
import { noteSaving, noteSeparateStorage } from "./notices.js";
import { checkForUpdate, goOffline, watchForUpdates } from "./offline.js";
import { dismissPopups } from "./parts/popup.js";
import { pause } from "./pause.js";
import { startRouter } from "./router.js";
import { applyTheme } from "./settings.js";
import { loadSheets, showSheet } from "./sheet-frame.js";
import { onOtherTabWrite, watchSaving } from "./storage.js";

/** Another length's step table goes ahead of the runtime, but does not hold it up for long. */
const HEAD_START_MS = 1000;

let boardIsSet = Promise.resolve();

/** @type {Parameters<typeof startRouter>[0]} */
function show(address, route) {
  dismissPopups();
  boardIsSet = openBoard(address);
  greet(address);
  showSheet(route);
}

applyTheme();
byId("stuck").remove();
byId("app").hidden = false;
watchSaving(noteSaving);
noteSeparateStorage();
startBoard();
startRouter(show);
requestAnimationFrame(() => performance.mark("board-painted"));

// What the board does not need comes after it, and caching comes last of all.
watchRuntime(() => {
  if (runtime.downloaded > 0 || runtime.phase === "failed") loadSheets();
  if (runtime.phase === "ready") goOffline();
});
const headStart = Promise.race([boardIsSet, pause(HEAD_START_MS)]);
Promise.all([headStart, watchForUpdates(boardIsAtRest)]).then(startRuntime);
onOtherTabWrite(() => noteChange("other tab"));
onNewPeriod(() => {
  noteChange("clock");
  checkForUpdate();
});
