// The mascot, in a mood and a hat. Each is a view, named by a fragment, into one picture.
import { h } from "../base/dom.js";
import { settings } from "../base/settings.js";
import { currentScreen } from "../navigation/router.js";

/** @typedef {"" | "oops" | "happy" | "proud" | "sad"} Mood */

/** @param {Ending | null | undefined} ending @returns {Mood} */
export function moodOf(ending) {
  if (!ending) return "";
  return ending.mark ? "proud" : ending.solved ? "happy" : "sad";
}

/** A child's board does without the lavatory's mascot and sound, from before its puzzle is dealt.
 * @param {BoardView | null} view */
export function sparesChild(view) {
  const isStarter = () => /^unlimited\/starter(\/|$)/.test(currentScreen().board.path);
  return SITE.lavatory && (view?.forChild ?? isStarter());
}

/** @param {Mood} mood @param {string | null} [mark] A crown, which is worn as well as the hat.
 * @param {string} hat */
export function mascot(mood, mark, hat = settings().hat) {
  const worn = [hat !== "none" && hat, mark].filter(Boolean);
  return h(
    "span",
    { class: "mascot", "data-mood": mood },
    h("img", { src: mood ? `${SITE.mascot}#${mood}` : SITE.mascot, alt: "" }),
    worn.map((it) => h("img", { class: "hat", src: `${SITE.hats}#${it}`, alt: "" })),
  );
}
