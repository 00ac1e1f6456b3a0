// The player's settings. The shell reads them itself because it paints before the core is up.
import * as storage from "./storage.js";

const DEFAULTS = {
  theme: "system",
  layout: "qwerty",
  contrast: false,
  hard: false,
  words_only: false,
};
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const systemWantsContrast = matchMedia("(prefers-contrast: more)");

/** @returns {typeof DEFAULTS} */
export function settings() {
  try {
    return { ...DEFAULTS, ...JSON.parse(storage.read("settings") ?? "{}") };
  } catch {
    return DEFAULTS; // The core sets the damaged record aside when it next reads it.
  }
}

/** @param {Partial<typeof DEFAULTS>} change */
export function changeSettings(change) {
  storage.write([["settings", JSON.stringify({ v: 1, ...settings(), ...change })]]);
}

export function applyTheme() {
  const { theme, contrast } = settings();
  const root = document.documentElement;
  const dark = theme === "dark" || (theme !== "light" && systemIsDark.matches);
  root.dataset.theme = dark ? "dark" : "light";
  root.toggleAttribute("data-contrast", contrast === true || systemWantsContrast.matches);
  const paper = getComputedStyle(root).getPropertyValue("--paper");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
}

systemIsDark.addEventListener("change", applyTheme);
systemWantsContrast.addEventListener("change", applyTheme);
