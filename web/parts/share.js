// Hands text to the share sheet or the clipboard, and failing both, to the player.

import { createElement } from "preact";
import { useRef } from "preact/hooks";
import { HAS_TOUCH } from "../base/device.js";
import { h } from "../base/dom.js";
import { pause } from "../base/pause.js";
import { redraw } from "../base/redraw.js";
import { read } from "../base/storage.js";
import { say } from "../base/text.js";
import { ask, isBusy } from "../core/ask.js";
import { codeIn } from "../navigation/address.js";
import { popup } from "./popup.js";

const COPIED_MS = 2000;

/** The text that was just copied. Any button for it says so, since a tap may open another screen. */
let copied = "";

/** @param {string} text */
function showCopied(text) {
  copied = text;
  redraw();
}

/** @param {string} text @param {boolean} copies @returns {Promise<"shared" | "copied" | "failed">} */
async function handOver(text, copies) {
  if (!copies && navigator.share && HAS_TOUCH) {
    try {
      await navigator.share({ text });
      return "shared";
    } catch (error) {
      if (/** @type {Error} */ (error).name === "AbortError") return "shared"; // They cancelled.
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "failed";
  }
}

/** @param {string} value @param {string} label */
export function selectableText(value, label) {
  const rows = Math.min(Math.max(value.split("\n").length, 3), 10);
  const onfocus = (/** @type {FieldEvent} */ { currentTarget }) => currentTarget.select();
  const attributes = { readonly: true, rows, translate: false, dir: "auto", onfocus };
  return h("textarea", { ...attributes, defaultValue: value, "aria-label": label });
}

/** @param {string} text */
function offerToCopy(text) {
  popup(say("Copy this"), () => [
    h("p", {}, say("This browser would not copy it for you.")),
    selectableText(text, say("Text to copy")),
  ]);
  /** @type {HTMLElement} */ (document.querySelector(".popup textarea")).focus();
}

/** @param {{ label: string, text: string, style: string, copies?: boolean, onFirst?: () => void }} props */
function ShareButton({ label, text, style, copies = false, onFirst }) {
  const latest = useRef(text);
  latest.current = text;
  async function onclick() {
    // Safari refuses a clipboard write that waited, so only text that may be changing is awaited.
    while (isBusy()) await pause(10);
    const shared = latest.current;
    const isFirst = codeIn(shared.split("#/")[1] ?? "") && !read("player");
    if (isFirst) ask("enrol", {}).catch(() => {});
    const outcome = await handOver(shared, copies);
    if (outcome === "failed") offerToCopy(shared);
    else if (isFirst) onFirst?.();
    showCopied(outcome === "copied" ? shared : "");
    setTimeout(() => copied === shared && showCopied(""), COPIED_MS);
  }
  const attributes = { type: "button", class: style, "aria-live": "polite", onclick };
  return h("button", attributes, copied && copied === text ? say("Copied") : label);
}

/** @param {string} label @param {string} text
 * @param {{ copies?: boolean, onFirst?: () => void }} options The first link with the player's id. */
export function shareButton(label, text, style = "button", options = {}) {
  return createElement(ShareButton, { label, text, style, ...options });
}
