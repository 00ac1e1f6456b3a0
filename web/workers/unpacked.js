// Keeps the runtime's files as they are once decoded, which spares a return visit the decoding.
// The copy is only a short cut: whatever goes wrong with it, the packed file is used.
import { checksum } from "./checksum.js";

/** @param {string} folder The game's address, since games may share an origin. */
export const unpackedCache = (folder) => `poople-unpacked-${folder}`;

/** Not the packed file's own address, for which the service worker searches every cache.
 * @param {string} folder @param {string} url */
const keyOf = (folder, url) => `${folder}unpacked/${url}`;

/** @param {string} folder @param {string} url The packed file's. */
export async function readUnpacked(folder, url) {
  try {
    const copy = await caches.match(keyOf(folder, url), { cacheName: unpackedCache(folder) });
    const bytes = await copy?.arrayBuffer();
    return bytes && (await checksum(bytes)) === copy?.headers.get("Checksum") ? bytes : undefined;
  } catch {
    return undefined;
  }
}

/** Drops other builds' copies first, to make room.
 * @param {string} folder @param {string[]} urls This build's files.
 * @param {Map<string, Response>} decoded Those of them that had no sound copy. */
export async function keepUnpacked(folder, urls, decoded) {
  const cache = await caches.open(unpackedCache(folder));
  for (const request of await cache.keys()) {
    if (!urls.some((url) => keyOf(folder, url) === request.url)) await cache.delete(request);
  }
  for (const [url, response] of decoded) {
    const bytes = await response.arrayBuffer();
    const headers = { Checksum: await checksum(bytes) };
    await cache.put(keyOf(folder, url), new Response(bytes, { headers }));
  }
}
