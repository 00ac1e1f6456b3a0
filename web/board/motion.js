// Brief motion that shows what changed. A player who asks for reduced motion gets none.
import { prefersStillness as isStill } from "../base/device.js";
import { byId } from "../base/dom.js";
import { pause } from "../base/pause.js";

/** Without motion, the finished ladder has the screen to itself for this long. */
const STILL_CELEBRATION_MS = 1200;

export const loadCelebration = () => import("./celebration.js").catch(() => null);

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

/** @param {boolean} isFlush */
export async function celebrate(isFlush) {
  const celebration = !isStill() && (await loadCelebration());
  const parts = ["climb", "stand-in", "puzzle-name"].map(byId);
  if (celebration) await celebration.celebrate(parts, isFlush);
  else await pause(STILL_CELEBRATION_MS);
}
