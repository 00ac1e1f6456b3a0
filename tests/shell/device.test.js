// Which browsers belong to an app, and which can add a reminder, by how they name themselves.
import assert from "node:assert/strict";
import { test } from "node:test";

const IOS =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)";
const SAFARI = `${IOS} Version/18.3 Mobile/15E148 Safari/604.1`;
const android = (model, rest) =>
  `Mozilla/5.0 (Linux; Android 14; ${model}) AppleWebKit/537.36 (KHTML, like Gecko) ${rest}`;
const CHROME = "Chrome/131.0.6778.135 Mobile Safari/537.36";
const webView = (name) =>
  android("V2250 Build/UP1A.231005.007; wv", `Version/4.0 ${CHROME} ${name}`);

// Each one's user agent, whether it is an app's, whether it can add a reminder, and its globals.
const BROWSERS = {
  "WhatsApp on iOS": [`${SAFARI} [WAiOS/2.25.14]`, true, false],
  "WhatsApp on Android": [android("K", `${CHROME} [WA4A/2.25.14.76;]`), true, false],
  "Telegram on iOS": [SAFARI, true, false, { TelegramWebviewProxy: {} }],
  "Telegram on Android": [android("K", CHROME), true, false, { TelegramWebview: {} }],
  TikTok: [
    `${IOS} Mobile/15E148 Safari/604.1 musical_ly_38.1.0 BytedanceWebview/d8a21c6`,
    true,
    false,
  ],
  Messenger: [webView("[FB_IAB/Orca-Android;FBAV/488.0.0.44.109;]"), true, false],
  "an unnamed app": [webView(""), true, false],
  vivo: [webView("VivoBrowser/14.2.1.1"), false, true],
  "Opera Mini": [webView("OPR/86.0.2254.74831"), false, true],
  "Opera GX": [android("K", `${CHROME} OPX/2.6`), false, true],
  "Opera on iOS": [`${IOS} Mobile/15E148 OPT/5.2.1`, false, false],
  "Chrome on iOS": [`${IOS} CriOS/131.0.6778.154 Mobile/15E148 Safari/604.1`, false, false],
  "Chrome on Android": [android("K", CHROME), false, true],
  Safari: [SAFARI, false, true],
  "a frame": [android("K", CHROME), false, false, { top: {} }],
};

for (const [name, [userAgent, isApp, canRemind, globals]] of Object.entries(BROWSERS)) {
  test(name, async () => {
    const navigator = { userAgent, maxTouchPoints: 5 };
    const window = { navigator, ...globals };
    window.top ??= window;
    Object.defineProperty(globalThis, "navigator", { value: navigator, configurable: true });
    Object.assign(globalThis, { window, matchMedia: () => ({}), addEventListener() {} });
    const device = await import(`../../web/base/device.js?${name}`);
    assert.deepEqual([device.IN_AN_APP, device.CAN_ADD_REMINDER], [isApp, canRemind]);
  });
}
