// Starts the page: paints the board, starts the core, and shows what each address asks for.
import { currentSession, openGame, refreshBoard, startBoard } from "./board/board.js";
import { onNewDay } from "./clock.js";
import { runtime, startRuntime, watchRuntime } from "./core/runtime.js";
import { byId } from "./dom.js";
import { noteSaving } from "./notices.js";
import { checkForUpdate, goOffline } from "./offline.js";
import { go, startRouter } from "./router.js";
import { applyTheme } from "./settings.js";
import { closeSheet, openSheet } from "./sheets/sheets.js";
import { onOtherTabWrite, watchSaving } from "./storage.js";

/** @param {import("./router.js").Route} route */
function show({ game, sheet, words }) {
  // The history entry remembers the game beneath a sheet, for a reload or Back.
  openGame(game ?? history.state?.game ?? currentSession()?.path ?? "");
  const { path, view } = currentSession();
  history.replaceState({ game: path }, "");
  // A tab left on yesterday's result should open on today's board.
  const premature = (sheet === "result" || sheet === "review") && view && !view.ending;
  if (premature) go(path, { replace: true });
  else if (sheet) openSheet(sheet, words);
  else closeSheet();
}

function start() {
  byId("stuck").remove();
  byId("app").hidden = false;
  watchSaving(noteSaving);
  startBoard();
  startRouter(show);
  requestAnimationFrame(() => performance.mark("board-painted"));

  // Caching waits for the core, so that it takes no bandwidth from the first game.
  watchRuntime(() => runtime.phase === "ready" && goOffline());
  startRuntime();
  onOtherTabWrite(refreshBoard);
  onNewDay(() => {
    refreshBoard();
    checkForUpdate();
  });
}

applyTheme();
if (location.protocol === "file:") {
  byId("stuck").className = "certain";
  byId("stuck-reason").textContent =
    `${SITE.name} cannot run from a file on disk. Open it from a web server: ` +
    "python3 build.py serve starts one.";
} else {
  start();
}
