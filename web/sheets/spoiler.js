// A view that would give something away is shown only once the player has asked for it anyway.

import { createElement } from "preact";
import { useState } from "preact/hooks";
import { today } from "../base/clock.js";
import { actions, button, byId, h, link } from "../base/dom.js";
import { say } from "../base/text.js";
import { bringIntoView, live } from "../parts/answers.js";

/** @typedef {"solve" | "answer" | "review" | "hunt"} Telling */

/** @param {{ op: Telling, args: any, draw: (view: any) => Child, anyway: string }} props */
function Guarded({ op, args, draw, anyway }) {
  // The player agrees to what is at stake today, which is another puzzle tomorrow.
  const [agreedOn, setAgreedOn] = useState(-1);
  function agree() {
    byId("sheet-title").focus({ preventScroll: true }); // The button is about to go.
    setAgreedOn(today());
  }
  /** @param {Spoiler} spoiler */
  const warn = ({ warning, path }) =>
    h(
      "div",
      { key: warning, class: "stack", ref: op === "solve" ? bringIntoView : null },
      h("p", { class: "notice", role: "alert" }, warning),
      actions(
        link(path.endsWith("replay") ? say("Try again") : say("Play it"), path),
        button(anyway, agree),
      ),
    );
  return live(op, { ...args, spoil: agreedOn === today() }, (view) =>
    "warning" in view ? warn(view) : draw(view),
  );
}

/**
 * @template {Telling} Name
 * @param {Name} op @param {Operations[Name]["args"]} args
 * @param {(view: Exclude<Operations[Name]["view"], Spoiler>) => Child} draw
 */
export function unlessSpoiler(op, args, draw, anyway = say("Show it anyway")) {
  return createElement(Guarded, { op, args, draw, anyway });
}
