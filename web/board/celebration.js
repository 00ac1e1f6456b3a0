// A win. The ladder is flushed down its pipe, or where there are no such jokes, whirls up into stars.
// It comes after the first download, and imports nothing, so that it is one file.

/** The times of things, in milliseconds. */
const [WHIRL_BEGINS, WHIRL_TAKES, LAST_RUNG_WAITS] = [250, 800, 400];
const [BURST, LADDER_RETURNS, ALL_OVER] = [1400, 2300, 3100];
const [WHIRL_FRAMES, PIECES, HERO_PX] = [16, 28, 170];

/** @typedef {{ x: number, y: number }} Point */

/** Every part runs on the one clock, and leaves nothing behind.
 * @param {Element} element @param {[number, Keyframe][]} moments @param {string} [pseudoElement] */
function play(element, moments, pseudoElement) {
  const frames = moments.map(([time, frame]) => ({ ...frame, offset: time / ALL_OVER }));
  const held = [{ ...frames[0], offset: 0 }, ...frames, { ...frames.at(-1), offset: 1 }];
  return element.animate(held, { duration: ALL_OVER, pseudoElement });
}

/** @param {number} x @param {number} y @param {number} scale @param {number} turns */
function pose(x, y, scale, turns, easing = "linear") {
  return { transform: `translate(${x}px, ${y}px) rotate(${turns}turn) scale(${scale})`, easing };
}

/** @param {Element} element @returns {Point} */
function middleOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** It circles the pipe, ever closer, on its way to the end, and later springs back into place.
 * @param {Element} tile @param {Point} from @param {Point} end
 * @param {number} leaves @param {number} returns */
function whirl(tile, from, end, leaves, returns) {
  /** @type {[number, Keyframe][]} */
  const away = Array.from({ length: WHIRL_FRAMES + 1 }, (_, frame) => {
    const gone = frame / WHIRL_FRAMES;
    const [angle, radius] = [gone * 4 * Math.PI, (from.x - end.x) * (1 - gone)];
    const x = end.x - from.x + radius * Math.cos(angle);
    const y = (end.y - from.y) * gone ** 2 + radius * Math.sin(angle) * 0.4;
    return [leaves + gone * WHIRL_TAKES, pose(x, y, gone < 1 ? 1 - gone * 0.6 : 0, gone)];
  });
  const back = [pose(0, 0, 0, 0, "cubic-bezier(0.3, 1.5, 0.6, 1)"), pose(0, 0, 1, 0)];
  play(tile, [...away, [returns, back[0]], [returns + 260, back[1]]]);
}

/** The rung nearest the end goes first. @param {Element} climb @param {Point} end
 * @param {boolean} isFlush */
function whirlLadder(climb, end, isFlush) {
  const { top } = climb.getBoundingClientRect();
  const rungs = [...climb.querySelectorAll("[data-rung]")].filter((it) => middleOf(it).y > top);
  const tiles = rungs.flatMap((rung, at) =>
    [...rung.querySelectorAll(".tile")].map((tile) => {
      return { tile, from: middleOf(tile), depth: at / rungs.length };
    }),
  );
  for (const { tile, from, depth } of tiles) {
    const leaves = WHIRL_BEGINS + LAST_RUNG_WAITS * (isFlush ? 1 - depth : depth);
    whirl(tile, from, end, leaves, LADDER_RETURNS + depth * 250);
  }
}

/** While the hero is up, rays take the place of the empty pipe. @param {Element} climb */
function clearTheStage(climb) {
  const times = [BURST - 50, BURST + 150, LADDER_RETURNS - 100, LADDER_RETURNS + 100];
  /** @param {number[]} levels @returns {[number, Keyframe][]} */
  const fade = (...levels) => times.map((time, at) => [time, { opacity: levels[at] }]);
  for (const part of climb.querySelectorAll("#ladder, #pipe")) play(part, fade(1, 0, 0, 1));
  return play(climb, fade(0, 1, 1, 0), "::after");
}

/** @param {Element} layer @param {Point} from @param {number} rise @param {number} fall */
function burst(layer, from, rise, fall) {
  for (let count = 0; count < PIECES; count++) {
    const [across, up] = [(count / PIECES - 0.5) * 560, Math.random()];
    /** @param {number} progress @param {number} drop @param {number} scale @param {string} [easing] */
    const at = (progress, drop, scale, easing) =>
      pose(from.x + across * progress, from.y + drop, scale, (across * progress) / 400, easing);
    play(layer.appendChild(document.createElement("i")), [
      [BURST, at(0, 0, 0, "ease-out")],
      [BURST + 450, at(0.6, fall / 2 - up * (rise + fall / 2), 1.3 - up * 0.6, "ease-in")],
      [BURST + 900 + up * 400, at(1, fall, 0)],
    ]);
  }
}

/** It springs from the burst, and drops into its seat, or else shrinks away into `goal`.
 * @param {Element} hero @param {Point} from @param {Point} peak @param {Point} [goal] */
function leap(hero, from, peak, goal) {
  const [seat, large] = [middleOf(hero), HERO_PX / hero.clientWidth];
  /** @param {Point} point @param {number} scale @param {number} turns @param {string} [easing] */
  const at = ({ x, y }, scale, turns, easing) => pose(x - seat.x, y - seat.y, scale, turns, easing);
  play(hero, [
    [BURST, at(from, 0, -0.1, "cubic-bezier(0.2, 0.9, 0.4, 1.1)")],
    [BURST + 350, at(peak, large, -0.02)],
    [LADDER_RETURNS - 100, at(peak, large, 0.02, "ease-in-out")],
    [LADDER_RETURNS + 250, at(goal ?? seat, goal ? 0 : 1, 0)],
  ]);
}

/** Where the mascot is hidden, a star stands in, and flies to the tally.
 * @param {Element[]} parts @param {boolean} isFlush */
export async function celebrate([climb, mascot, tally], isFlush) {
  const { top, bottom, height } = climb.getBoundingClientRect();
  const middle = middleOf(climb);
  const end = { x: middle.x, y: isFlush ? bottom - 10 : top + height / 6 };
  const layer = document.body.appendChild(document.createElement("div"));
  layer.className = isFlush ? "confetti drops" : "confetti sparks";
  if (mascot.clientWidth) leap(mascot, end, middle);
  else leap(layer.appendChild(document.createElement("b")), end, middle, middleOf(tally));
  whirlLadder(climb, end, isFlush);
  if (isFlush) burst(layer, end, height * 0.9, 0);
  else burst(layer, end, height / 6, height * 0.8);
  // The board may be drawn anew meanwhile, which cancels this.
  await Promise.allSettled([clearTheStage(climb).finished]);
  layer.remove();
}
