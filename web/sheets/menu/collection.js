// The collection as a picture: hats to wear, ways into the target and rare words.

import { h, list, unseen } from "../../base/dom.js";
import { changeSettings, settings } from "../../base/settings.js";
import { cited, counted, say } from "../../base/text.js";
import { wordChip } from "../../parts/definition.js";
import { mascot } from "../../parts/mascot.js";

/** @param {HatView[]} hats */
function hatStand(hats) {
  const pegs = hats.map(({ id, name, earnedBy, earned }) => {
    const picture = [mascot("", null, id), h("small", {}, earned ? name : earnedBy)];
    if (!earned)
      return h(
        "div",
        { class: "locked" },
        unseen(`${say("{hat}, to earn:", { hat: name })} `),
        ...picture,
      );
    const isWorn = settings().hat === id;
    const onclick = () => changeSettings({ hat: isWorn ? "none" : id });
    return h(
      "button",
      { type: "button", "data-hat": id, "aria-pressed": isWorn, onclick },
      picture,
    );
  });
  return h("div", { class: "hats", role: "group", "aria-label": say("Hats to wear") }, ...pegs);
}

/** @param {(string | null)[]} words @param {string} label */
function shelf(words, label) {
  const blank = () => h("span", { class: "word blank" }, "?");
  const items = words.map((word) => h("li", {}, word ? wordChip(word) : blank()));
  return list({ class: "shelf", "aria-label": label }, ...items);
}

/** @param {CollectionView} collection @returns {Child[]} */
export function drawCollection({ hats, waysIn, rare }) {
  const ways = {
    target: cited(SITE.target),
    found: waysIn.filter(Boolean).length,
    all: waysIn.length,
  };
  return [
    h(
      "h3",
      {},
      hats.some(({ earned }) => earned) ? say("Tap a hat to wear it") : say("Hats to earn"),
    ),
    hatStand(hats),
    h("h3", {}, say("Ways into {target}: {found} of {all}", ways)),
    shelf(waysIn, say("Ways into {target}", ways)),
    rare.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, counted("Your {count} rare word", "Your {count} rare words", rare.length)),
        shelf(rare, say("Rare words")),
      ),
  ];
}
