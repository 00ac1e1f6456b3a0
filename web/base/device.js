// What this browser can do, and where storage has rules of its own: under Safari's, on a Mac and
// in every browser of an iPhone or an iPad, and in the browsers that apps have built in.
import inAppSpy from "inapp-spy";

/** These are built on a web view, and say so, but each is somebody's usual browser. */
const OWN_BROWSER =
  /VivoBrowser|HeyTapBrowser|MiuiBrowser|HuaweiBrowser|DuckDuckGo|\bOP([RTX]|iOS)\//;

const { userAgent } = navigator;
// An iPad says that it is a Mac.
const isTouch = /iPhone|iPad|Macintosh/.test(userAgent) && navigator.maxTouchPoints > 0;
const isSafari = isTouch || (/Macintosh/.test(userAgent) && !/Chrome\/|Firefox\//.test(userAgent));
const isInstalled =
  Reflect.get(navigator, "standalone") === true || matchMedia("(display-mode: standalone)").matches;
const { isInApp, appKey } = inAppSpy();
const isAppsBrowser = isInApp && (Boolean(appKey) || !OWN_BROWSER.test(userAgent));

export const IN_A_FRAME = window.top !== window;
export const HAS_TOUCH = matchMedia("(pointer: coarse)").matches;
/** A link opened in such a browser knows nothing of the player's usual one. */
export const IN_AN_APP = isAppsBrowser && !isInstalled && !IN_A_FRAME;
/** Its storage is erased after a week away. */
export const IN_SAFARI_TAB = isSafari && !isInstalled && !IN_AN_APP;
/** On the Home Screen or in the Dock, the game has storage of its own. */
export const IN_SAFARI_APP = isSafari && isInstalled;
export const HAS_HOME_SCREEN = isTouch;
/** Apps and frames may drop a download, and on iOS only a tab of Safari hands one to the calendar. */
export const CAN_ADD_REMINDER =
  !IN_AN_APP &&
  !IN_A_FRAME &&
  (!isTouch || (!isInstalled && /Version\/\S+ (\S+ )?Safari\/\S+$/.test(userAgent)));

/** An address that asks the app to hand this one on. @param {string} url */
export function inUsualBrowser(url) {
  const [scheme, rest] = url.split(/:(.*)/s);
  if (!isTouch) return `intent:${rest}#Intent;scheme=${scheme};end`;
  if (appKey === "instagram") return `instagram://extbrowser/?url=${encodeURIComponent(url)}`;
  return `x-safari-${url}`;
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The browser's offer to install the game, held back for a good moment.
 * @type {{ offer?: Event & { prompt: () => Promise<unknown> } }} */
export const installing = {};
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  Object.assign(installing, { offer: event });
});
