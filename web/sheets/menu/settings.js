// The settings sheet.

import { createElement } from "preact";
import { HAS_TOUCH } from "../../base/device.js";
import { actions, h, link } from "../../base/dom.js";
import { changeSettings, settings } from "../../base/settings.js";
import { say } from "../../base/text.js";
import { radios, switchField } from "../forms.js";
import { OwnName } from "../friends/names.js";
import { nudgeButton, possibleNudges } from "../nudges.js";

/** @param {"theme" | "layout"} name @param {string} legend @param {Record<string, string>} labels */
function choice(name, legend, labels) {
  const options = radios(name, labels, settings()[name], (value) =>
    changeSettings({ [name]: value }),
  );
  return h("fieldset", { class: "choice" }, h("legend", {}, legend), options);
}

/** @param {"sound" | "vibration" | "hard" | "contrast" | "words_only" | "bare_link"} name @param {string} label @param {string} detail */
function toggle(name, label, detail) {
  const checked = settings()[name];
  return switchField(label, detail, {
    checked,
    onchange: () => changeSettings({ [name]: !checked }),
  });
}

/** @returns {Sheet} */
export function settingsSheet() {
  const nudges = possibleNudges().filter((nudge) => nudge !== "backup");
  const habits = nudges.map((nudge) => nudgeButton(nudge, "button"));
  return {
    title: say("Settings"),
    body: [
      toggle(
        "sound",
        say("Sound"),
        SITE.lavatory
          ? say("A plop for each word, and a flush for a win.")
          : say("A note for each word, and a longer one for a win."),
      ),
      "vibrate" in navigator &&
        HAS_TOUCH &&
        toggle("vibration", say("Vibration"), say("A light buzz with each word.")),
      toggle(
        "hard",
        say("Hard mode"),
        say("No undo and no hints. A game already begun keeps its mode."),
      ),
      toggle("contrast", say("High contrast"), say("Stronger outlines and plainer colours.")),
      toggle(
        "words_only",
        say("Share in words"),
        say("A sentence in place of squares, for screen readers."),
      ),
      toggle(
        "bare_link",
        say("Share the bare address"),
        say("No name, id or ladder, so no place in friends' tables."),
      ),
      choice("theme", say("Theme"), {
        system: say("System"),
        light: say("Light"),
        dark: say("Dark"),
      }),
      !SITE.keyboard.length &&
        choice("layout", say("Keyboard"), { qwerty: "QWERTY", azerty: "AZERTY", qwertz: "QWERTZ" }),
      createElement(OwnName, { atFirst: null }),
      actions(link(say("Backup"), "backup"), ...habits),
    ],
  };
}
