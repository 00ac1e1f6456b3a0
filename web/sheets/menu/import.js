// Brings a backup in, after showing all that it will change.

import { createElement } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { HAS_HOME_SCREEN, IN_SAFARI_TAB } from "../../base/device.js";
import { actions, button, h, link } from "../../base/dom.js";
import { askToPersist, everyKey, hasUnsaved } from "../../base/storage.js";
import { counted, say } from "../../base/text.js";
import { currentScreen, redirect } from "../../navigation/router.js";
import { bringIntoView, once, useAnswer, whenAnswered } from "../../parts/answers.js";
import { namedFigure, switchField } from "../forms.js";

/** @typedef {{ text: string, size?: number }} Source */

const TOTALS = {
  played: say("Played"),
  solved: say("Solved"),
  streak: say("Streak"),
  bestStreak: say("Best streak"),
};
const GAMES_LISTED_OPEN = 5;

/** @param {string} heading @param {string[]} lines @param {boolean} open */
function gameList(heading, lines, open) {
  const items = lines.map((line) => h("li", {}, line));
  return (
    lines.length > 0 && h("details", { open }, h("summary", {}, heading), h("ul", {}, ...items))
  );
}

/** @param {ImportView} changes @returns {Child[]} */
function drawChanges({ added, changed, leftOut, friends, before, after }) {
  const totals = Object.entries(TOTALS).map(([field, name]) => {
    const [was, is] = [before, after].map((figures) => Reflect.get(figures, field));
    const note = was !== is && h("small", {}, say("was {figure}", { figure: was }));
    return namedFigure(h("div", {}, name, note), is);
  });
  return [
    gameList(
      counted("{count} new game", "{count} new games", added.length),
      added,
      added.length <= GAMES_LISTED_OPEN,
    ),
    gameList(
      counted(
        "Changes to {count} game of yours",
        "Changes to {count} games of yours",
        changed.length,
      ),
      changed,
      true,
    ),
    gameList(say("You and your friends"), friends, friends.length <= GAMES_LISTED_OPEN),
    leftOut && h("p", { class: "problem" }, leftOut),
    h("dl", { class: "figures" }, ...totals),
  ];
}

/** @param {string} path A puzzle that the link came from. */
const onward = (path) => link(path ? say("Back to the puzzle") : say("Today's puzzle"), path);

/** @param {ImportView} changes */
const hasNews = ({ added, changed, friends, settings }) =>
  added.length + changed.length + friends.length > 0 || settings === "taken";

/** @param {string} text */
const headline = (text) => h("p", { key: text, role: "alert" }, text);

/** @param {ImportView} changes @param {string} from @param {boolean} hasMoved */
function drawImported(changes, from, hasMoved) {
  let outcome =
    changes.settings === "taken" ? say("Imported, with its settings.") : say("Imported.");
  if (hasMoved) outcome = say("Your games came with you.");
  if (hasUnsaved()) {
    outcome = say(
      "Imported for this visit only: this browser could not save it all. Keep your backup.",
    );
  }
  return [
    headline(outcome),
    drawChanges(changes),
    actions(link(say("Statistics"), "stats"), onward(from)),
  ];
}

/** @param {{ source: Source, from: string, hasMoved: boolean, merge: (settings: boolean) => void }} props */
function Preview({ source, from, hasMoved, merge }) {
  const [checked, setChecked] = useState(false);
  const answer = useAnswer("import_history", source);
  const isIdle = answer.view && !hasNews(answer.view) && !answer.view.leftOut;
  useLayoutEffect(() => {
    // A change of address draws the page, and one drawing must not begin inside another.
    if (hasMoved && isIdle) queueMicrotask(() => redirect(from, true));
  }, [isIdle]);
  const choice = switchField(say("Take its settings"), say("They differ from yours"), {
    checked,
    onchange: () => setChecked(!checked),
  });
  /** @param {ImportView} changes */
  const draw = (changes) => [
    headline(hasNews(changes) ? say("This backup will bring:") : say("This backup adds no games.")),
    drawChanges(changes),
    changes.settings === "offered" && choice,
    h(
      "p",
      { class: "small" },
      changes.known > 0 &&
        `${counted("You already have {count} game from it.", "You already have {count} games from it.", changes.known)} `,
      changes.settings === "taken" && `${say("Its settings come too.")} `,
      say("Every ladder of yours is kept."),
    ),
    (hasNews(changes) || checked) &&
      button(say("Add to my history"), () => merge(checked), "button primary pinned"),
    !hasNews(changes) && onward(from),
  ];
  return whenAnswered(answer, (changes) =>
    h("div", { class: "stack", ref: bringIntoView }, draw(changes)),
  );
}

/** A history that follows the site to an address where there is none needs no asking.
 * @param {{ source: Source, from?: string, hasMoved?: boolean }} props */
export function Importer({ source, from = "", hasMoved = false }) {
  const isUnasked = () => hasMoved && everyKey().every((key) => key === "settings");
  const [agreed, setAgreed] = useState(() => (isUnasked() ? { take_settings: false } : null));
  useEffect(() => void (agreed && askToPersist()), [agreed]);
  if (!agreed) {
    const merge = (/** @type {boolean} */ take_settings) => setAgreed({ take_settings });
    return createElement(Preview, { source, from, hasMoved, merge });
  }
  return once("import_history", { ...source, ...agreed, commit: true }, (changes) =>
    drawImported(changes, from, hasMoved),
  );
}

/** @param {string[]} words The code, then the address that was open where it was made.
 * @returns {Sheet} */
export function importSheet([, ...from]) {
  const advice = HAS_HOME_SCREEN
    ? say("To bring this into the game on your Home Screen, paste the link into its Backup screen.")
    : say("To bring this into the game in your Dock, paste the link into its Backup screen.");
  const source = { text: `#/${currentScreen().path}` };
  return {
    title: say("Import"),
    body: [
      IN_SAFARI_TAB && h("p", { class: "notice" }, advice),
      createElement(Importer, { source, from: from.join("/") }),
    ],
  };
}

/** @param {string[]} words As for an import. @returns {Sheet} */
export function movedSheet([code, ...from]) {
  const source = { text: `#/import/${code}` };
  return {
    title: say("A new address"),
    body: [
      h("p", {}, say("The game has moved here. Update your bookmark.")),
      createElement(Importer, { source, from: from.join("/"), hasMoved: true }),
    ],
  };
}
