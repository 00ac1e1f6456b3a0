// The two sheets that only lead elsewhere.
import { playDay } from "../board/board.js";
import { today } from "../clock.js";
import { button, h } from "../dom.js";
import { applyUpdate, updateIsWaiting } from "../offline.js";
import { menuItem } from "../parts/fields.js";

function updateOffer() {
  const text = h("span", { role: "status" }, "A new version is ready. Your games are kept.");
  async function update() {
    if (!(await applyUpdate())) text.textContent = `Close your other ${SITE.name} tabs first.`;
  }
  return h("p", { class: "notice" }, text, button("Update", update, "text-button"));
}

/** @returns {Sheet} */
export function menuSheet() {
  const daily = menuItem("", "Today's puzzle", `#${today()}, the same for everyone`);
  daily.onclick = (event) => {
    event.preventDefault();
    playDay(today());
  };
  const play = [
    daily,
    menuItem("unlimited", "Unlimited", "As many fresh puzzles as you like"),
    menuItem("archive", "Archive", "Every past puzzle"),
    menuItem("challenge", "Challenge", "Set a ladder for a friend"),
    menuItem("solver", "Solver", "The shortest way between any two words"),
  ];
  const more = [
    menuItem("stats", "Statistics", "Your streak and scores"),
    menuItem("backup", "Backup", "Keep your history, or move it"),
    menuItem("settings", "Settings", "Hard mode, theme, keyboard"),
    menuItem("help", "How to play", "Rules, scoring and words"),
  ];
  return {
    title: "Menu",
    body: [
      updateIsWaiting() && updateOffer(),
      h("nav", { class: "menu", "aria-label": "Ways to play" }, ...play),
      h("nav", { class: "menu", "aria-label": "More" }, ...more),
    ],
  };
}

/** @returns {Sheet} */
export function unlimitedSheet() {
  const levels = [
    menuItem("unlimited/easy", "Easy", "Par 4"),
    menuItem("unlimited/medium", "Medium", "Par 5"),
    menuItem("unlimited/hard", "Hard", "Par 6 or more"),
  ];
  return {
    title: "Unlimited",
    body: [
      h("p", {}, "Practise all you like. It never touches your streak."),
      h("nav", { class: "menu", "aria-label": "Difficulty" }, ...levels),
    ],
  };
}
