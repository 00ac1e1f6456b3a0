// Hands the player a file.

const GRACE_MS = 60_000;

/** @param {string} text @param {string} name @param {string} type */
export function download(text, name, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), GRACE_MS);
}
