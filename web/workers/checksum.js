// Tells a stored file from one that has been cut short or damaged.

/** In the form of a request's `integrity`. @param {BufferSource} bytes */
export async function checksum(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...hash))}`;
}
