// Ways to keep the habit: a daily reminder, installing the game, and a backup.

import { createElement } from "preact";
import { useEffect } from "preact/hooks";
import { timeName } from "../base/dates.js";
import { CAN_ADD_REMINDER, IN_A_FRAME, IN_SAFARI_TAB, installing } from "../base/device.js";
import { button, h, link } from "../base/dom.js";
import { say } from "../base/text.js";
import { once } from "../parts/answers.js";
import { popup } from "../parts/popup.js";
import { download } from "./download.js";
import { appleStorageAdvice } from "./storage-advice.js";

/** @typedef {NonNullable<NewsView["nudge"]>} Nudge */

/** @returns {Nudge[]} */
export function possibleNudges() {
  const canInstall = !IN_A_FRAME && (installing.offer || IN_SAFARI_TAB);
  const nudges = /** @type {const} */ ([
    CAN_ADD_REMINDER && "reminder",
    canInstall && "install",
    "backup",
  ]);
  return nudges.flatMap((nudge) => nudge || []);
}

/** @param {{ file: CalendarFile }} props */
function Reminder({ file: { name, text, first } }) {
  useEffect(() => download(text, name, "text/calendar"), []);
  const advice = say(
    "Open {file} from your downloads, and your calendar will remind you each day at {time}.",
    { file: name, time: timeName(first) },
  );
  return h("p", {}, advice);
}

function remind() {
  const now = new Date(Date.now());
  const local = new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  popup(say("A daily reminder"), () =>
    once("reminder", { local }, (file) => createElement(Reminder, { file })),
  );
}

function install() {
  const { offer } = installing;
  installing.offer = undefined; // A browser's offer works once.
  if (offer) return offer.prompt();
  const how = IN_SAFARI_TAB
    ? say("In Safari, tap Share, then Add to Home Screen. On a Mac, choose File, then Add to Dock.")
    : say("Choose Install from your browser's menu.");
  const advice = appleStorageAdvice();
  return popup(say("Install the game"), () => [
    h("p", {}, how),
    advice && h("p", { class: "small" }, advice),
  ]);
}

/** @param {Nudge} nudge */
export function nudgeButton(nudge, style = "news") {
  const why = IN_SAFARI_TAB
    ? say("Back up: Safari forgets in seven days")
    : say("Back up your streak");
  if (nudge === "backup") return link(why, "backup", style);
  if (nudge === "install") return button(say("Install the game"), install, style);
  return button(say("Remind me daily"), remind, style);
}
