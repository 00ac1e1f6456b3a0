// Dates in the site's language. The core gives them in ISO form, as "2026-12-26" or "2026-12".

/** @type {Intl.DateTimeFormatOptions} */
const DAY = { day: "numeric", month: "short" };
/** The game's English is British, and puts the day first. */
const LOCALE = SITE.locale === "en" ? "en-GB" : SITE.locale;
/** The archive's grid is of Gregorian months, numbered in these digits, in every language. */
const AS_THE_GRID = { calendar: "gregory", numberingSystem: "latn" };
const A_MONDAY = Date.UTC(2024, 0, 1);
const DAY_MS = 86_400_000;

/** A format is slow to make, and the board needs one each time that it is drawn.
 * @type {Record<string, Intl.DateTimeFormat>} */
const formats = {};

/** An ISO date is read as UTC, so it is written so too. @param {Intl.DateTimeFormatOptions} parts */
function format(parts) {
  const options = { ...parts, ...AS_THE_GRID, timeZone: "UTC" };
  formats[JSON.stringify(parts)] ??= new Intl.DateTimeFormat(LOCALE, options);
  return formats[JSON.stringify(parts)];
}

/** As in "26 Dec". @param {string | number} date @param {Intl.DateTimeFormatOptions} parts */
export function dayName(date, parts = DAY) {
  return format(parts).format(new Date(date));
}

/** As in "21 – 27 Dec". @param {string} first @param {string} last */
export function rangeName(first, last) {
  return format(DAY).formatRange(new Date(first), new Date(last));
}

/** As in "December 2026". @param {string} date A month, or any day of it. */
export function monthName(date) {
  return dayName(date, { month: "long", year: "numeric" });
}

/** From Monday. @param {"narrow" | "short" | "long"} weekday */
export function weekdayNames(weekday) {
  const named = format({ weekday });
  return Array.from({ length: 7 }, (_, day) => named.format(A_MONDAY + day * DAY_MS));
}

/** Two letters for each, or one where two would not tell them apart. */
export function weekdayInitials() {
  const pairs = weekdayNames("short").map((name) => name.slice(0, 2));
  return new Set(pairs).size === 7 ? pairs : weekdayNames("narrow");
}

/** @param {string} local A time on the player's own clock, as in "2026-12-26T08:15:00". */
export function timeName(local) {
  return dayName(`${local}Z`, { timeStyle: "short" });
}
