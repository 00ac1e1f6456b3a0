// The calendar of past puzzles, and a past puzzle's answer.
import { currentSession } from "../board/board.js";
import { ask } from "../core/ask.js";
import { h, link, unseen } from "../dom.js";
import { whenAnswered } from "../parts/loading.js";
import { smallLadder } from "../parts/tiles.js";

const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
const STATES = {
  unplayed: "not played",
  begun: "unfinished",
  par: "solved at par",
  solved: "solved",
  "gave-up": "given up",
};

/** @param {CalendarDay | null} cell @param {number} date @param {string} month */
function dayCell(cell, date, month) {
  if (!cell) return h("span", { class: "closed", "aria-hidden": "true" }, String(date));
  const { day, today, state, score, late } = cell;
  const facts = [` ${month}`, `puzzle ${day}`, STATES[state], late && "played later"];
  return h(
    "a",
    {
      href: today ? "#/" : `#/archive/${day}`,
      class: late ? `${state} late` : state,
      "aria-current": today && "date",
    },
    String(date),
    unseen(facts.filter(Boolean).join(", ")),
    h("small", {}, score ?? (state === "begun" ? "…" : "")),
  );
}

/** @param {Views["calendar"]} calendar @returns {Child[]} */
function drawCalendar({ month, previous, next, firstWeekday, days }) {
  const name = new Date(`${month}-01`).toLocaleDateString("en", {
    month: "long",
    year: "numeric",
    timeZone: "UTC",
  });
  /** @param {string | null} to @param {string} label @param {string} arrow */
  const turn = (to, label, arrow) =>
    to
      ? h("a", { class: "icon-button", href: `#/archive/${to}`, "aria-label": label }, arrow)
      : h("span", { class: "icon-button" });
  return [
    h(
      "div",
      { class: "month" },
      turn(previous, "Previous month", "‹"),
      h("h3", {}, name),
      turn(next, "Next month", "›"),
    ),
    h(
      "div",
      { class: "calendar" },
      ...WEEKDAYS.map((weekday) => h("b", { "aria-hidden": "true" }, weekday)),
      ...Array.from({ length: firstWeekday }, () => h("span")),
      ...days.map((cell, at) => dayCell(cell, at + 1, name)),
    ),
    h(
      "p",
      { class: "small" },
      "Scores are steps against par. A dashed day was played later, which never touches your streak.",
    ),
  ];
}

/** @param {string[]} words @returns {Sheet} */
export function archiveSheet([month]) {
  return { title: "Archive", body: [whenAnswered(ask("calendar", { month }), drawCalendar)] };
}

/** @returns {Sheet} */
export function answerSheet() {
  const { address } = currentSession();
  const body = whenAnswered(ask("answer", address), ({ day, par, answer }) => [
    h("p", {}, `Puzzle #${day} has a par of ${par}.`),
    answer
      ? smallLadder(answer, "A par ladder")
      : h("p", {}, "The word list has changed since you played it, so there is no answer to show."),
    h("p", { class: "actions" }, link("Play it", address.path), link("Archive", "archive")),
  ]);
  return { title: "Answer", body: [body] };
}
