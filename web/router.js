// Addresses live in the fragment, so Back, reload and any static host all work.

/**
 * A game, a sheet over whichever game was showing, or a game with one of its own sheets.
 * @typedef {{ game: string | null, sheet: string | null, words: string[] }} Route
 */

const GAME_SHEETS = ["result", "review", "answer"];

/** @type {(route: Route) => void} */
let show = () => {};

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** @returns {Route} */
function currentRoute() {
  // A messenger may take the punctuation after a link to be part of it.
  const path = decoded(location.hash).replace(/^#\/?/, "");
  const words = (path.match(/^.*[\p{L}\p{M}\p{N}]/su)?.[0] ?? "").split("/");
  const [first, second = ""] = words;
  // In challenge/START/TARGET the words are the players', and one of them could be "result".
  const mayEndInSheet = first !== "challenge" || words.length > 3;
  const last = words[words.length - 1];
  const isGame =
    ["", "replay", ...GAME_SHEETS].includes(first) ||
    (["unlimited", "challenge"].includes(first) && second !== "") ||
    (first === "archive" && /^\d+$/.test(second));
  if (!isGame) return { game: null, sheet: first, words: words.slice(1) };
  const sheet = mayEndInSheet && GAME_SHEETS.includes(last) ? last : null;
  return { game: (sheet ? words.slice(0, -1) : words).join("/"), sheet, words: [] };
}

/** @param {string} path @param {string} part */
export function below(path, part) {
  return path ? `${path}/${part}` : part;
}

/** @param {string} path */
export function go(path, { replace = false } = {}) {
  const url = new URL(`#/${path}`, location.href);
  history[replace || url.href === location.href ? "replaceState" : "pushState"](null, "", url);
  show(currentRoute());
}

/** @param {(route: Route) => void} listener */
export function startRouter(listener) {
  show = listener;
  addEventListener("hashchange", () => show(currentRoute()));
  show(currentRoute());
}
