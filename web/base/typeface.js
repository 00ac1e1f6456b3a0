// The display face. Until it has come, and in a game whose letters it lacks, the system's is used.

/** A face that is in the offline copy is waited for, so that it is the first to be seen.
 * @param {FontDisplay} display */
export function loadTypeface(display) {
  if (document.fonts.size) return;
  for (const url of SITE.typeface) {
    document.fonts.add(new FontFace("Display", `url(${url})`, { display, weight: "100 900" }));
  }
}
