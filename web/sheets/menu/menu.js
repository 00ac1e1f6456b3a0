// The two sheets that only lead elsewhere.

import { today } from "../../base/clock.js";
import { h, icon, link } from "../../base/dom.js";
import { cited, say } from "../../base/text.js";
import { menuItem } from "../forms.js";
import { HAS_WORKSHEET } from "../worksheet/opening.js";

const HAS_DOUBLETS = "doublets.txt" in SITE.tables;
export const HAS_PAIRS = SITE.hasPairs;
export const NUMBER_TWO = SITE.lavatory ? say("Number Two") : say("Bonus pair");

/** By address, as paths in a square of 24. @type {Record<string, string>} */
const PICTURES = {
  "": "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10",
  two: "M7.5 8.5a4.5 4.2 0 0 1 9 0c0 4-9 6.5-9 11h9.5",
  unlimited: "M12 12C8 5 3 8 3 12s5 7 9 0 9-4 9 0-5 7-9 0",
  "unlimited/starter": "m12 3 2.8 5.8 6.2.9-4.5 4.4 1 6.2-5.5-3-5.5 3 1-6.2L3 9.7l6.2-.9z",
  archive: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
  friends: "M9 5a3 3 0 1 0 .01 0M3 20c0-7 12-7 12 0M16 5.5a3 3 0 0 1 0 5.5M18 15c2 1 3 2.5 3 5",
  challenge: "M6 21V4h13l-3 4.5 3 4.5H6",
};

/** @param {string} path @param {string} name @param {string} detail */
function pictured(path, name, detail) {
  const label = [icon(PICTURES[path]), h("span", {}, name)];
  return menuItem(path, label, detail, "menu-item pictured");
}

/** @returns {Sheet} */
export function menuSheet() {
  const starter = SITE.levels.find(({ name }) => name === "starter");
  const practice = HAS_DOUBLETS
    ? say("Practice, and Carroll's Doublets")
    : say("Practise as much as you like");
  const dare = say("How far is your word from {target}?", { target: cited(SITE.target) });
  const rows = [
    pictured("", say("Today's puzzle"), say("#{day}, the same for everyone", { day: today() })),
    HAS_PAIRS && pictured("two", NUMBER_TWO, say("Today's second puzzle")),
    // Translators: The name of the practice mode.
    pictured("unlimited", say("Unlimited"), practice),
    starter && pictured("unlimited/starter", starter.title, starter.description),
    pictured("archive", say("Archive"), say("Every past puzzle")),
    pictured("friends", say("Friends"), say("Today's table, and the week's")),
    pictured("challenge", say("Challenge a friend"), dare),
  ];
  const tools = [
    link(say("Solver"), "solver", "text-button"),
    HAS_WORKSHEET && link(say("Worksheet"), "worksheet", "text-button"),
    link(say("Settings"), "settings", "text-button"),
    link(say("How to play"), "help", "text-button"),
  ];
  const menu = h(
    "nav",
    { class: "stack", "aria-label": say("Menu") },
    h("div", { class: "menu" }, ...rows),
    h("p", { class: "menu-tools" }, ...tools),
  );
  return { title: say("Menu"), body: [menu] };
}

/** @returns {Sheet} */
export function unlimitedSheet() {
  const levels = SITE.levels
    .filter(({ anyTarget }) => !anyTarget)
    .map(({ name, title, description }) => menuItem(`unlimited/${name}`, title, description));
  const doublets = menuItem("doublets", say("Doublets"), say("Lewis Carroll's own puzzles"));
  const target = cited(SITE.target);
  return {
    title: say("Unlimited"),
    body: [
      h("p", {}, say("More ladders to {target}. They never touch your streak.", { target })),
      h("nav", { class: "menu", "aria-label": say("Unlimited") }, ...levels),
      HAS_DOUBLETS && h("div", { class: "menu" }, doublets),
    ],
  };
}
