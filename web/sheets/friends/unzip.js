// Takes the text out of a zip, a piece at a time, so that its media need no room. Loaded on demand.
import { Unzip, UnzipInflate } from "fflate";

const PIECE = 65_536;
const FIRST_BYTES = 1024;

/** It can be told to pass over the rest of its file. */
class Inflater extends UnzipInflate {
  terminate = () => {
    this.push = () => {};
  };
}

/** Its text files as one, whatever their names. It stops once they pass the limit.
 * @param {Blob} zip @param {number} limit In bytes. */
export async function textIn(zip, limit) {
  /** @type {BlobPart[]} */
  const parts = [];
  let size = 0;
  const reader = new Unzip((file) => {
    /** @type {boolean | undefined} */
    let isText;
    file.ondata = (error, bytes, isLast) => {
      if (error) throw error;
      if (bytes.length) isText ??= !bytes.subarray(0, FIRST_BYTES).includes(0);
      if (isText === false) return file.terminate();
      size += bytes.length;
      parts.push(bytes.slice(), isLast ? "\n" : "");
    };
    file.start();
  });
  reader.register(Inflater);
  for (let at = 0; at < zip.size && size <= limit; at += PIECE) {
    const piece = await zip.slice(at, at + PIECE).arrayBuffer();
    reader.push(new Uint8Array(piece), at + PIECE >= zip.size);
  }
  return new Blob(parts);
}
