// What the core has had to do to the player's data. Each is shown above the board until dismissed.

import { redraw } from "./redraw.js";
import { say } from "./text.js";

/** Each one's text, by its element's id. @type {Map<string, string>} */
export const notices = new Map();

/** @param {{ setAside: number, recovered: string[], overruled: string[] }} reply */
export function noteRepairs({ setAside, recovered, overruled }) {
  const news = {
    damage:
      setAside &&
      say("Some saved data was damaged and has been set aside. A backup can restore it."),
    recovered:
      recovered.length &&
      say("Games that had been set aside are back in your history: {puzzles}.", {
        puzzles: recovered.join(", "),
      }),
    overruled:
      overruled.length &&
      `${say("A move made while the game was loading had to be taken back.")} ${overruled[0]}`,
  };
  for (const [id, text] of Object.entries(news)) {
    if (!text) continue;
    notices.set(id, text);
    redraw();
  }
}
