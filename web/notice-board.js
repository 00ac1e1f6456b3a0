// Standing notices above the board. They are rare, and most concern the player's data.

import { onChange } from "./base/changes.js";
import { IN_AN_APP, IN_SAFARI_APP } from "./base/device.js";
import { button, h, link } from "./base/dom.js";
import { notices } from "./base/notices.js";
import { redraw } from "./base/redraw.js";
import { cache, cached, everyKey, saving } from "./base/storage.js";
import { say } from "./base/text.js";
import { greeting } from "./board/greeting.js";
import { currentScreen } from "./navigation/router.js";
import { showWayHome } from "./parts/way-home.js";
import { applyUpdate, followMove, site } from "./update.js";

/** Only one kind of browser can apply. Once dismissed, its notice stays away. */
let isApart =
  (IN_AN_APP || (IN_SAFARI_APP && !everyKey().length)) && !cached("localStorage", "app-told");

function dismissApart() {
  cache("localStorage", "app-told", true);
  isApart = false;
  redraw();
}

onChange((cause) => cause === "import_history" && IN_SAFARI_APP && dismissApart());

/** @param {string} id @param {string} text @param {Child[]} remedies */
function notice(id, text, ...remedies) {
  return h("p", { key: id, id, class: "notice" }, h("span", {}, text), ...remedies);
}

/** @param {string} label @param {() => unknown} act */
const remedy = (label, act) => button(label, () => act(), "text-button");
const backUp = () => link(say("Back up"), "backup", "text-button");

/** It goes wherever the player is looking: on the board, or on the sheet over it. */
export function updateNotice() {
  if (!site.hasUpdate && !saving.newer) return null;
  const text = saving.newer
    ? say("A newer version of the game has saved here. Update to go on.")
    : say("There is a new version of the game.");
  const attributes = {
    id: "update",
    type: "button",
    class: "button",
    onclick: () => applyUpdate(),
  };
  return notice("newer", text, h("button", attributes, say("Update ready")));
}

function savingNotice() {
  if (saving.fails) {
    const text = say("This browser cannot save your games: its storage is blocked or full.");
    return notice("cannot-save", text, backUp());
  }
  const text = say("Some friends' results cannot be saved, and will be lost when this tab closes.");
  return saving.friendsAtRisk && notice("friends-at-risk", text, backUp());
}

function moveNotice() {
  if (site.moveFailure) {
    const text = say(
      "This game has moved, and your games could not be taken along. Save a backup file, and restore it there.",
    );
    const alone = remedy(say("Go without them"), () => followMove({ alone: true }));
    return notice("moved", text, backUp(), alone);
  }
  const text = say("This game has moved to a new address.");
  return (
    site.hasMoved && notice("moved", text, remedy(say("Take my games there"), followMove), backUp())
  );
}

function apartNotice() {
  const ok = remedy(say("OK"), dismissApart);
  if (IN_AN_APP) {
    const way = remedy(say("Open in browser"), showWayHome);
    return notice("in-app", say("This app keeps a separate streak."), way, ok);
  }
  const text = say(
    "Played in Safari? This app has storage of its own. Copy a backup link there, and paste it here.",
  );
  return notice("separate", text, link(say("Restore"), "backup", "text-button"), ok);
}

/** @param {import("./board/session.js").Session} session */
export function noticeBoard(session) {
  const repairs = [...notices].map(([id, text]) =>
    notice(
      id,
      text,
      remedy(say("OK"), () => notices.delete(id) && redraw()),
    ),
  );
  return h(
    "div",
    { id: "notices", role: "alert" },
    !currentScreen().sheet && updateNotice(),
    moveNotice(),
    savingNotice(),
    isApart && apartNotice(),
    repairs,
    greeting(session),
  );
}
