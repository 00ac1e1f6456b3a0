// A messenger's own browser has storage of its own. This leads out of it, with what was played there.

import { createElement } from "preact";
import { inUsualBrowser } from "../base/device.js";
import { actions, h, link } from "../base/dom.js";
import { everyKey, isFriends } from "../base/storage.js";
import { say } from "../base/text.js";
import { below } from "../navigation/address.js";
import { currentScreen } from "../navigation/router.js";
import { useAnswer, whenAnswered } from "./answers.js";
import { popup } from "./popup.js";
import { selectableText, shareButton } from "./share.js";

/** Copying comes first: an app that will not hand a link on may show an error in the page's place.
 * @param {string} games The path that brings them, if there are any. */
function waysOut(games) {
  const home = new URL(`#/${below(games, currentScreen().board.path)}`, location.href).href;
  return [
    h("p", {}, say("Copy this link, and paste it in your usual browser.")),
    selectableText(home, say("Text to copy")),
    actions(
      shareButton(say("Copy the link"), home, "button primary", { copies: true }),
      h("a", { class: "button", href: inUsualBrowser(home) }, say("Try to open it")),
    ),
  ];
}

function WithGames() {
  const answer = useAnswer("carry_home", {}, () => false);
  return [whenAnswered(answer, waysOut), answer.error && link(say("Back up"), "backup")];
}

export function showWayHome() {
  const hasPlayed = everyKey().some((key) => !isFriends(key) && key !== "settings");
  popup(say("Your usual browser"), () => (hasPlayed ? createElement(WithGames, {}) : waysOut("")));
}
