// The whole page, as a function of the address, the game on the board and the settings.

import { createElement } from "preact";
import { classes, h, icon, steady, unseen } from "./base/dom.js";
import { say } from "./base/text.js";
import { announcer } from "./board/announce.js";
import { currentSession } from "./board/board.js";
import { endingPanel } from "./board/ending.js";
import { facts } from "./board/facts.js";
import { keyboard } from "./board/keyboard.js";
import { ladder } from "./board/ladder.js";
import { status } from "./board/status.js";
import { tools } from "./board/tools.js";
import { noticeBoard } from "./notice-board.js";
import { mascot, moodOf, sparesChild } from "./parts/mascot.js";
import { currentPopup } from "./parts/popup.js";
import { SheetFrame } from "./sheet-frame.js";

/** @param {string} name @param {string} path @param {string} drawing */
function iconLink(name, path, drawing) {
  return h("a", { class: "icon-button", href: `#/${path}` }, unseen(name), icon(drawing));
}

const sheetLinks = steady(() => [
  iconLink(say("Statistics"), "stats", "M6 19v-6M12 19V5M18 19V9"),
  iconLink(say("Menu"), "menu", "M4 6.5h16M4 12h16M4 17.5h16"),
]);

export function app() {
  const session = currentSession();
  const { view, message, playing } = session;
  const figure = () => mascot(message ? "oops" : moodOf(view?.ending), view?.ending?.mark);
  const seat = { class: "seat", hidden: sparesChild(view) };
  const header = h(
    "header",
    {},
    h(
      "h1",
      { translate: false },
      h("a", { href: "#/" }, h("span", { id: "logo", ...seat }, figure()), SITE.name),
    ),
    sheetLinks(),
  );
  const controls = h(
    "div",
    { id: "controls" },
    h("div", { id: "stand-in", ...seat }, figure()),
    !playing && status(session),
    view && tools(session, view),
    playing && keyboard(session),
    endingPanel(view),
  );
  const main = h(
    "main",
    { class: classes({ "no-game": !view }), style: { "--letters": (view ?? SITE).target.length } },
    noticeBoard(session),
    facts(view),
    ladder(session),
    controls,
    announcer(),
  );
  return [header, main, createElement(SheetFrame, {}), currentPopup()];
}
