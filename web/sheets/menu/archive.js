// The calendar of past puzzles, and a past puzzle's answer.

import { dayName, monthName, weekdayInitials } from "../../base/dates.js";
import { actions, button, h, link, unseen } from "../../base/dom.js";
import { say } from "../../base/text.js";
import { below } from "../../navigation/address.js";
import { closeSheet, currentScreen, go } from "../../navigation/router.js";
import { live } from "../../parts/answers.js";
import { smallLadder } from "../../parts/tiles.js";
import { radios } from "../forms.js";
import { unlessSpoiler } from "../spoiler.js";
import { HAS_PAIRS, NUMBER_TWO } from "./menu.js";

const STATES = {
  // Translators: Spoken in a list of facts about a past puzzle, as are the next few.
  unplayed: say("not played"),
  seen: say("not played"),
  begun: say("unfinished"),
  par: say("solved at par"),
  solved: say("solved"),
  "gave-up": say("given up"),
};

/** @type {Partial<Record<CalendarDay["state"], string>>} */
const MARKS = { begun: "…", seen: "*" };

/** @param {CalendarDay | null} cell @param {number} date @param {string} month */
function dayCell(cell, date, month) {
  if (!cell) return h("span", { class: "closed", "aria-hidden": "true" }, String(date));
  const { day, path, today, state, score, late, peeked } = cell;
  const facts = [
    dayName(`${month}-${String(date).padStart(2, "0")}`, { dateStyle: "long" }),
    say("puzzle {day}", { day }),
    STATES[state],
    late && say("played later"),
    peeked && say("saw the answer"),
  ];
  return h(
    "a",
    {
      href: `#/${path}`,
      class: late ? `${state} late` : state,
      "aria-current": today ? "date" : null,
    },
    h("span", { "aria-hidden": "true" }, String(date)),
    unseen(facts.filter(Boolean).join(", ")),
    h("small", {}, score ?? MARKS[state] ?? "", peeked && score && "*"),
  );
}

/** @param {CalendarView} calendar @param {string} tab @returns {Child[]} */
function drawCalendar({ month, months, firstWeekday, days }, tab) {
  const pathTo = (/** @type {string} */ to) => below(`archive/${to}`, tab);
  const [previous, next] = [-1, 1].map((turn) => months[months.indexOf(month) + turn]);
  const options = months.map((value) => h("option", { value }, monthName(value)));
  const onchange = (/** @type {FieldEvent} */ { currentTarget }) => go(pathTo(currentTarget.value));
  const picker = h(
    "select",
    { "aria-label": say("Month"), value: month, onchange },
    ...options.reverse(),
  );
  /** @param {string | undefined} to @param {string} label @param {string} arrow */
  const turn = (to, label, arrow) =>
    to
      ? h("a", { class: "icon-button", href: `#/${pathTo(to)}`, "aria-label": label }, arrow)
      : h("span", { class: "icon-button" });
  const tabs = { "": say("Daily"), two: NUMBER_TWO };
  const choose = (/** @type {string} */ chosen) => go(below(`archive/${month}`, chosen));
  return [
    HAS_PAIRS &&
      h(
        "fieldset",
        { class: "choice", "aria-label": say("Archive") },
        radios("tab", tabs, tab, choose),
      ),
    h(
      "div",
      { class: "month" },
      turn(previous, say("Previous month"), "‹"),
      picker,
      turn(next, say("Next month"), "›"),
    ),
    h(
      "div",
      { class: "calendar" },
      ...weekdayInitials().map((weekday) => h("b", { "aria-hidden": "true" }, weekday)),
      ...Array.from({ length: firstWeekday }, () => h("span")),
      ...days.map((cell, at) => dayCell(cell, at + 1, month)),
    ),
    h(
      "p",
      { class: "small" },
      say("Scores are steps against par, and * means that you saw the answer first."),
      !tab && ` ${say("A dashed day was played too late for the streak.")}`,
    ),
  ];
}

/** @param {string[]} words @returns {Sheet} */
export function archiveSheet([month, word]) {
  const tab = HAS_PAIRS && word === "two" ? word : "";
  const body = live("calendar", { month, second: Boolean(tab) }, (it) => drawCalendar(it, tab));
  // Translators: A noun: the calendar of past puzzles.
  return { title: say("Archive"), body: [body] };
}

/** @param {AnswerView} view @returns {Child[]} */
function drawAnswer({ name, par, noted, answer, exit }) {
  return [
    h("p", {}, say("Puzzle {puzzle} has a par of {par}.", { puzzle: name, par })),
    answer
      ? smallLadder(answer, say("A par ladder"))
      : h(
          "p",
          {},
          say("The word list has changed since you played it, so there is no answer to show."),
        ),
    noted &&
      h(
        "p",
        { class: "small" },
        say("If you play it now, your result will say that you saw this."),
      ),
    actions(
      button(noted ? say("Play it") : say("Your game"), closeSheet),
      exit && link(exit.label, exit.path),
    ),
  ];
}

/** @returns {Sheet} */
export function answerSheet() {
  const address = currentScreen().board;
  const body = unlessSpoiler("answer", { address }, drawAnswer, say("Show the answer"));
  return { title: say("Answer"), body: [body] };
}
