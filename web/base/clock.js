// Which day it is, from figures that the build wrote. A test holds it equal to the core's answer.

export function today() {
  return Math.max(0, Math.floor((Date.now() - SITE.epoch) / SITE.dayLength));
}

/** @param {number} day */
export function opensAt(day) {
  return SITE.epoch + day * SITE.dayLength;
}

/** A moment whose date in UTC is that of the puzzle. @param {number} opening */
export function datedAt(opening) {
  return opening - SITE.shift;
}

/** Polls, since timers sleep with the tab and the clock can be reset. It looks before any input
 * too, so that none acts on yesterday's page. @param {() => void} listener */
export function onNewDay(listener) {
  let known = today();
  function look() {
    if (known === today()) return;
    known = today();
    listener();
  }
  setInterval(look, 1000);
  for (const event of ["visibilitychange", "click", "keydown"]) addEventListener(event, look, true);
}
