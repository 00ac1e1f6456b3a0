// Hands a chat to the core in pieces, so that a long one shows its progress and blocks nothing.
import { say } from "../../base/text.js";
import { ask } from "../../core/ask.js";

/** In bytes. A piece holds the longest backup link, and an overlap the longest share. */
const [PIECE, OVERLAP] = [250_000, 8_000];
const FINDS_AT_A_TIME = 500;
/** Of the progress bar. */
const SIFTING = 0.4;

/** @param {Blob} file */
async function opened(file) {
  if ((await file.slice(0, 4).text()) !== "PK\x03\x04") return file;
  return (await import("./unzip.js")).textIn(file, SITE.maxChatBytes);
}

/**
 * What the core found in them, ready to be kept.
 * @param {Blob[]} files @param {(fraction: number) => void} showProgress
 */
export async function findsIn(files, showProgress) {
  /** @type {Set<string>} */
  const sifted = new Set();
  for (const [number, file] of files.entries()) {
    const chat = await opened(file).catch(() => {
      throw new Error(say("That file could not be read."));
    });
    const { size } = chat;
    for (let at = 0; at < size; at += PIECE) {
      const text = await chat.slice(at, at + PIECE).text();
      const following = await chat.slice(at + PIECE, at + PIECE + OVERLAP).text();
      const finds = await ask("sift_chat", { text, following, size, found: sifted.size });
      for (const find of finds) sifted.add(find);
      showProgress((SIFTING * (number + at / size)) / files.length);
    }
  }
  const [unread, read] = [[...sifted], /** @type {string[]} */ ([])];
  while (unread.length) {
    const finds = unread.splice(0, FINDS_AT_A_TIME);
    read.push(...(await ask("read_finds", { finds, found: sifted.size })));
    showProgress(SIFTING + ((1 - SIFTING) * read.length) / sifted.size);
  }
  return read;
}
