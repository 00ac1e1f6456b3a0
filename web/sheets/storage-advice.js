// Safari erases storage, and keeps an installed game's apart.

import { HAS_HOME_SCREEN, IN_SAFARI_APP, IN_SAFARI_TAB } from "../base/device.js";
import { say } from "../base/text.js";

/** What a player there should know about their history, or false elsewhere. */
export function appleStorageAdvice() {
  if (IN_SAFARI_APP) {
    return HAS_HOME_SCREEN
      ? say(
          "This app keeps its own history, apart from Safari's, and links open in Safari. To move games across, copy a backup link in one and paste it in the other.",
        )
      : say(
          "This app keeps its own history, apart from Safari's, and links may open in either. To move games across, copy a backup link in one and paste it in the other.",
        );
  }
  if (!IN_SAFARI_TAB) return false;
  return HAS_HOME_SCREEN
    ? say(
        "Safari erases a site's data after seven days of browsing without a visit. The game on your Home Screen is spared, but starts empty: paste a backup link into it.",
      )
    : say(
        "Safari erases a site's data after seven days of browsing without a visit. The game in your Dock is spared, but starts empty: paste a backup link into it.",
      );
}
