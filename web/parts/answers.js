// Draws what the core answers: honest progress while it is awaited, then the view or the error.

import { createElement } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { onChange } from "../base/changes.js";
import { button, h } from "../base/dom.js";
import { say } from "../base/text.js";
import { ask } from "../core/ask.js";
import { runtime, startRuntime } from "../core/runtime.js";

/** @template View @typedef {{ view?: View, error?: Error }} Answer Empty while it is awaited. */
/** @typedef {(cause: import("../base/changes.js").Cause) => boolean} Follows */

/**
 * Asks again whenever the history or the day changes, so that it stays true.
 * @template {keyof Operations} Name
 * @param {Name} op @param {Operations[Name]["args"]} args @param {Follows} follows
 * @returns {Answer<Operations[Name]["view"]>}
 */
export function useAnswer(op, args, follows = () => true) {
  const [answer, setAnswer] = useState({});
  useLayoutEffect(() => {
    let isWanted = true;
    async function refresh() {
      const latest = await ask(op, args).then(
        (view) => ({ view }),
        (error) => ({ error }),
      );
      if (isWanted) setAnswer(latest);
    }
    refresh();
    const stop = onChange((cause) => follows(cause) && refresh());
    return () => {
      isWanted = false;
      stop();
    };
  }, [op, JSON.stringify(args)]);
  return answer;
}

/** A `ref` for what must not be drawn below a small screen. @param {Element | null} element */
export function bringIntoView(element) {
  if (element) queueMicrotask(() => element.scrollIntoView({ block: "nearest" }));
}

/** @param {string} message @param {Child} [remedy] */
export function problem(message, remedy) {
  const attributes = { key: message, class: "problem", role: "alert", ref: bringIntoView };
  return h("p", attributes, message, remedy && " ", remedy);
}

export function runtimeStatus() {
  const { phase, downloaded, failure, canRetry } = runtime;
  if (phase === "ready") return h("p", { key: phase, class: "patience" }, say("One moment…"));
  if (phase === "failed") {
    return problem(failure, canRetry && button(say("Retry"), startRuntime, "chip"));
  }
  const percent = Math.floor(downloaded * 100);
  return h(
    "p",
    { key: phase, class: "loading" },
    h("progress", { max: 1, value: downloaded, "aria-label": say("Loading the game") }),
    h("span", {}, downloaded < 1 ? say("Loading {percent}%", { percent }) : say("Warming up")),
  );
}

/** @template View @param {Answer<View>} answer @param {(view: View) => Child} draw */
export function whenAnswered({ view, error }, draw) {
  const otherwise = () => (error ? problem(error.message) : runtimeStatus());
  return h("div", { class: "stack" }, view === undefined ? otherwise() : draw(view));
}

/** @param {{ op: any, args: any, draw: (view: any) => Child, follows?: Follows }} props */
function Asked({ op, args, draw, follows }) {
  return whenAnswered(useAnswer(op, args, follows), draw);
}

/**
 * @template {keyof Operations} Name
 * @param {Name} op @param {Operations[Name]["args"]} args
 * @param {(view: Operations[Name]["view"]) => Child} draw
 * @returns {Child}
 */
export function live(op, args, draw) {
  return createElement(Asked, { key: op, op, args, draw });
}

/** For an operation that acts, and so is not asked again. @type {typeof live} */
export function once(op, args, draw) {
  return createElement(Asked, { key: `${op} once`, op, args, draw, follows: () => false });
}
