// The few things that differ on an iPhone or an iPad, where every browser is Safari underneath.

export function isAppleTouch() {
  // An iPad says that it is a Mac.
  return /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
}

/** An app on the home screen has storage of its own, and links do not open in it. */
export function isAppleHomeScreenApp() {
  return isAppleTouch() && Reflect.get(navigator, "standalone") === true;
}

/** What a player there should know about their history, or false elsewhere. */
export function appleStorageAdvice() {
  if (isAppleHomeScreenApp()) {
    return "This app keeps its own history, apart from Safari's, and links open in Safari. To move games across, copy a backup link in one and paste it in the other.";
  }
  return (
    isAppleTouch() &&
    "Safari erases a site's data after seven days of browsing without a visit. The game on your Home Screen is spared, but starts empty: paste a backup link into it."
  );
}
