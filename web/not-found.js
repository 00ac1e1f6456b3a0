// Gives 404.html its way back. If the build was not told the game's address, that is the nearest
// folder above this page that holds the game's manifest.

/** @param {URL} folder @returns {Promise<string | undefined>} */
async function findGame(folder) {
  const manifest = await fetch(new URL("manifest.webmanifest", folder))
    .then((response) => response.json())
    .catch(() => null);
  const name = document.querySelector("[name=application-name]")?.getAttribute("content");
  if (manifest?.name === name) return folder.href;
  const above = new URL("..", folder);
  return above.href === folder.href ? undefined : findGame(above);
}

/** @param {HTMLAnchorElement} link */
async function leadBack(link) {
  const game = link.getAttribute("href") || (await findGame(new URL(".", location.href)));
  if (!game) return;
  link.href = game + location.hash; // The puzzle that a link names is all in its hash.
  link.hidden = false;
}

document.querySelectorAll("a").forEach(leadBack);
