// The two sheets that only lead elsewhere.

import { today } from "../../base/clock.js";
import { h } from "../../base/dom.js";
import { cited, say } from "../../base/text.js";
import { menuItem } from "../forms.js";

const HAS_DOUBLETS = "doublets.txt" in SITE.tables;

/** @returns {Sheet} */
export function menuSheet() {
  const starter = SITE.levels.find(({ name }) => name === "starter");
  const practice = HAS_DOUBLETS
    ? say("Practice, and Carroll's Doublets")
    : say("Practise as much as you like");
  const rows = [
    menuItem("", say("Today's puzzle"), say("#{day}, the same for everyone", { day: today() })),
    // Translators: The name of the practice mode.
    menuItem("unlimited", say("Unlimited"), practice),
    starter && menuItem("unlimited/starter", starter.title, starter.description),
    menuItem("archive", say("Archive"), say("Every past puzzle")),
    menuItem("friends", say("Friends"), say("Standings, chats and challenges")),
    menuItem("solver", say("Solver"), say("The shortest way between two words")),
    menuItem("settings", say("Settings"), say("Sound, hard mode, backup")),
    menuItem("help", say("How to play"), say("Rules, scoring and words")),
  ];
  const menu = h("nav", { class: "menu", "aria-label": say("Menu") }, rows);
  return { title: say("Menu"), body: [menu] };
}

/** @param {string} heading @param {Level[]} levels */
function levelGroup(heading, levels) {
  const items = levels.map(({ name, title, description }) =>
    menuItem(`unlimited/${name}`, title, description),
  );
  const menu = h("nav", { class: "menu", "aria-label": heading }, ...items);
  return levels.length > 0 && h("div", { class: "stack" }, h("h3", {}, heading), menu);
}

/** @returns {Sheet} */
export function unlimitedSheet() {
  return {
    title: say("Unlimited"),
    body: [
      h(
        "p",
        {},
        say(
          "Puzzles that you have not played, some of them past daily ones. They never touch your streak.",
        ),
      ),
      levelGroup(
        // Translators: A heading over the levels whose ladders end at this word.
        say("To {target}", { target: cited(SITE.target) }),
        SITE.levels.filter((level) => !level.anyTarget),
      ),
      levelGroup(
        say("To any word"),
        SITE.levels.filter((level) => level.anyTarget),
      ),
      HAS_DOUBLETS &&
        h(
          "div",
          { class: "menu" },
          menuItem("doublets", say("Doublets"), say("Lewis Carroll's own puzzles")),
        ),
    ],
  };
}
