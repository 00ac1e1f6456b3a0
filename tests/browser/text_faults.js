// Run in a page whose language has no letter from A to Z: what is still English, and what spills.
// biome-ignore lint/correctness/noUnusedVariables: the test calls it.
function textFaults(allowed) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const ownWords = new Set([
    ...allowed,
    ...all("[data-rung], [data-word]").map(({ dataset }) => dataset.rung ?? dataset.word),
    ...all("[translate=no]:not(#keyboard), .tiles").map((it) => it.textContent.toLowerCase()),
  ]);
  const texts = [];
  const walker = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    if (!walker.currentNode.parentElement.closest("script, style, noscript, textarea"))
      texts.push(walker.currentNode);
  }
  const spoken = ["aria-label", "title", "alt", "placeholder"];
  const heard = [
    ...texts.map(({ data }) => data),
    ...spoken.flatMap((name) => all(`[${name}]`).map((it) => it.getAttribute(name))),
    ...all("meta[name=description], meta[property$=alt]").map(({ content }) => content),
    ...all("body *")
      .flatMap((it) => ["::before", "::after"].map((part) => getComputedStyle(it, part).content))
      .filter((content) => content.startsWith('"')),
  ];
  const isEnglish = (text) =>
    (text.replace(/https?:\S+/g, "").match(/[a-z][a-z*]+/gi) ?? []).some(
      (word) => !ownWords.has(word.toLowerCase()),
    );

  /** Out of the side of any box around it, or cut off by one. */
  function spills(text) {
    const holder = text.parentElement;
    if (!text.data.trim() || !holder.checkVisibility()) return false;
    if (holder.closest(".unseen, .map, .tile, select")) return false;
    const range = document.createRange();
    range.selectNodeContents(text);
    const inner = range.getBoundingClientRect();
    let [standsApart, canScroll] = [false, false];
    for (let box = holder; box; box = box.parentElement) {
      const { display, position, overflowY, contain } = getComputedStyle(box);
      const outer = box.getBoundingClientRect();
      const clips = /hidden|clip/.test(overflowY) || contain === "strict";
      const holds = clips || !(standsApart || /^(inline|contents)$/.test(display));
      if (holds && (inner.left < outer.left - 1 || inner.right > outer.right + 1)) return true;
      const isCut = inner.top < outer.top - 4 || inner.bottom > outer.bottom + 4;
      if (isCut && !canScroll && (clips || (holds && box.matches("button")))) return true;
      standsApart ||= position !== "static" && position !== "relative";
      canScroll ||= /auto|scroll/.test(overflowY);
    }
    return inner.left < 0 || inner.right > innerWidth;
  }
  const scrolls = all("html, dialog[open], #climb").filter((it) => it.scrollWidth > it.clientWidth);
  const faults = [
    ...heard.filter(isEnglish).map((text) => `English: ${text}`),
    ...texts.filter(spills).map(({ data }) => `spills: ${data}`),
    ...scrolls.map((it) => `scrolls sideways: ${it.id || it.localName}`),
  ];
  for (const line of all("#announcer p")) line.replaceChildren(); // It would outlast its words.
  return faults;
}
