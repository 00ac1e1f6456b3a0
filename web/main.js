// Starts the page: paints the board, starts the core, and draws again whenever anything changes.

import { render } from "preact";
import { app } from "./app.js";
import { noteChange, onChange } from "./base/changes.js";
import { onNewDay } from "./base/clock.js";
import { byId } from "./base/dom.js";
import { ignoreSecondTaps } from "./base/double-tap.js";
import { pause } from "./base/pause.js";
import { drawNow, drawWith, redraw } from "./base/redraw.js";
import { applyTheme } from "./base/settings.js";
import { wakeSound } from "./base/sound.js";
import { onOtherTabWrite, watchSaving } from "./base/storage.js";
import { loadTypeface } from "./base/typeface.js";
import { boardIsAtRest, currentSession, followDay, openBoard } from "./board/board.js";
import { keepWaitingLinks } from "./board/greeting.js";
import { listenForTyping } from "./board/input.js";
import { loadCelebration } from "./board/motion.js";
import { followRoom } from "./board/scrolling.js";
import { runtime, startRuntime, watchRuntime } from "./core/runtime.js";
import { startRouter } from "./navigation/router.js";
import { receiveShared } from "./navigation/shared.js";
import { dismissPopup } from "./parts/popup.js";
import { loadSheets } from "./sheet-frame.js";
import { watchForUpdates, watchSite } from "./update.js";

/** Another length's word list goes ahead of the runtime, but does not hold it up for long. */
const HEAD_START_MS = 1000;

let boardIsSet = Promise.resolve();

applyTheme();
if (navigator.serviceWorker?.controller) loadTypeface("block");
byId("stuck").remove();
byId("app").hidden = false;
drawWith(() => render(app(), byId("app")));
receiveShared();
keepWaitingLinks();
ignoreSecondTaps();
startRouter(() => {
  boardIsSet = openBoard();
  dismissPopup();
  drawNow();
});
requestAnimationFrame(() => performance.mark("board-painted"));

followRoom();
listenForTyping(currentSession);
for (const use of ["click", "keydown"]) addEventListener(use, wakeSound, true);
for (const watch of [watchRuntime, watchSaving, watchSite]) watch(redraw);
onChange((cause) => cause !== "move" && redraw()); // A move is drawn as it is ruled on.
onOtherTabWrite(() => noteChange("other tab"));
onNewDay(() => {
  followDay();
  noteChange("clock");
});
// A page that Back brings out of the browser's cache heard of nothing while it was there.
addEventListener("pageshow", ({ persisted }) => persisted && noteChange("other tab"));

// What the board does not need comes after it.
Promise.race([boardIsSet, pause(HEAD_START_MS)]).then(startRuntime);
watchRuntime(() => {
  if (runtime.downloaded === 0 && runtime.phase !== "failed") return;
  loadTypeface("swap");
  loadSheets();
  loadCelebration();
});
watchForUpdates(boardIsAtRest);
