// Brief motion that shows what changed. A player who asks for reduced motion gets none.
import { prefersStillness as isStill } from "../base/device.js";
import { byId } from "../base/dom.js";
import { pause } from "../base/pause.js";

/** The finished ladder has the screen to itself for this long. */
const CELEBRATION_MS = 2200;
const STILL_CELEBRATION_MS = 1200;
const WAVE_MS = 600;
const CONFETTI = 26;

export function shake() {
  if (isStill()) return;
  const translate = ["0", "-7px", "6px", "-4px", "2px", "0"];
  byId("draft-tiles").animate({ translate }, 300);
  const rotate = ["0deg", "-9deg", "7deg", "0deg"];
  for (const seat of document.querySelectorAll(".seat")) seat.animate({ rotate }, 320);
}

/** @param {End} end */
export function land(end) {
  if (isStill()) return;
  const changed = document.querySelector(
    end === "start" ? "#ladder > :last-child .changed" : "#back > :first-child .changed",
  );
  changed?.animate(
    { transform: ["rotateX(90deg)", "none"] },
    { duration: 240, easing: "ease-out" },
  );
}

/** A wave runs down the ladder, and little mascots burst from its foot. @param {boolean} hasMascots */
export async function celebrate(hasMascots) {
  const rungs = [...byId("ladder").children];
  const rung = rungs.at(-1);
  if (!rung || isStill()) return pause(STILL_CELEBRATION_MS);
  rungs.forEach((each, step) => {
    const timing = { duration: 420, delay: (WAVE_MS * step) / rungs.length, easing: "ease-in-out" };
    each.animate({ scale: ["1", "1.1", "1"] }, timing);
  });
  const { left, top, width } = rung.getBoundingClientRect();
  const burst = Object.assign(document.createElement("div"), { className: "confetti" });
  for (let count = 0; count < CONFETTI; count++) {
    const piece =
      count % 2 || !hasMascots
        ? document.createElement("i")
        : Object.assign(new Image(), { src: SITE.mascot, alt: "" });
    const [across, up, turn] = [Math.random() - 0.5, Math.random(), Math.random() - 0.5];
    /** @param {number} progress @param {number} drop */
    const at = (progress, drop) =>
      `translate(${left + width / 2 + across * 460 * progress}px, ${top + drop}px) ` +
      `rotate(${turn * progress * 2}turn)`;
    const flight = [
      { transform: at(0, 0), opacity: 1, easing: "ease-out" },
      { transform: at(0.55, -70 - up * 210), opacity: 1, easing: "ease-in" },
      { transform: at(1, 160), opacity: 0 },
    ];
    burst.append(piece);
    piece.animate(flight, { duration: 1000 + up * 400, delay: WAVE_MS, fill: "forwards" });
  }
  document.body.append(burst);
  await pause(CELEBRATION_MS);
  burst.remove();
}
