// Waiting for the core: honest progress, or the reason that it failed and a way to retry.
import { runtime, startRuntime, watchRuntime } from "../core/runtime.js";
import { button, fill, h } from "../dom.js";

/** Keeps itself up to date for as long as it is in the page. */
export function runtimeStatus() {
  const bar = h("progress", { max: 1, "aria-label": "Loading the game" });
  const label = h("span");
  const element = h("div");
  let shown = "";

  function draw() {
    const { phase, downloaded, failure, canRetry } = runtime;
    bar.value = downloaded;
    label.textContent = downloaded < 1 ? `Loading ${Math.floor(downloaded * 100)}%` : "Warming up";
    if (shown === phase) return;
    shown = phase;
    const retry = canRetry && button("Retry", startRuntime, "chip");
    fill(
      element,
      phase === "loading" && h("p", { class: "loading" }, bar, label),
      phase === "failed" && h("p", { class: "problem", role: "alert" }, `${failure} `, retry),
      phase === "ready" && h("p", { class: "patience" }, "One moment…"),
    );
  }

  draw();
  if (runtime.phase !== "ready") {
    const stop = watchRuntime(() => (element.isConnected ? draw() : stop()));
  }
  return element;
}

/**
 * An element that shows the wait, then the answer or the error.
 * @template View @param {Promise<View>} answer @param {(view: View) => Child[]} draw
 */
export function whenAnswered(answer, draw) {
  const element = h("div", { class: "stack" }, runtimeStatus());
  answer.then(
    (view) => fill(element, ...draw(view)),
    (error) => fill(element, h("p", { class: "problem", role: "alert" }, error.message)),
  );
  return element;
}
