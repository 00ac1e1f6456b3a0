// The two sheets that only lead elsewhere.

import { today } from "../../base/clock.js";
import { h, link } from "../../base/dom.js";
import { cited, say } from "../../base/text.js";
import { menuItem } from "../forms.js";
import { HAS_WORKSHEET } from "../worksheet/opening.js";

const HAS_DOUBLETS = "doublets.txt" in SITE.tables;
export const HAS_PAIRS = SITE.hasPairs;
export const NUMBER_TWO = SITE.lavatory ? say("Number Two") : say("Bonus pair");

/** @returns {Sheet} */
export function menuSheet() {
  const starter = SITE.levels.find(({ name }) => name === "starter");
  const practice = HAS_DOUBLETS
    ? say("Practice, and Carroll's Doublets")
    : say("Practise as much as you like");
  const dare = say("How far is your word from {target}?", { target: cited(SITE.target) });
  const rows = [
    menuItem("", say("Today's puzzle"), say("#{day}, the same for everyone", { day: today() })),
    HAS_PAIRS && menuItem("two", NUMBER_TWO, say("Today's second puzzle")),
    // Translators: The name of the practice mode.
    menuItem("unlimited", say("Unlimited"), practice),
    starter && menuItem("unlimited/starter", starter.title, starter.description),
    menuItem("archive", say("Archive"), say("Every past puzzle")),
    menuItem("friends", say("Friends"), say("Today's table, and the week's")),
    menuItem("challenge", say("Challenge a friend"), dare),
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
