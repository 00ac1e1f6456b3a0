// Places a route map's words: one row for each distance from the target, with few crossings.

/** A word's centre, and the edges of its row.
 * @typedef {{ x: number, y: number, top: number, bottom: number }} Place */

export const WORD_HEIGHT = 28;
const ROW_HEIGHT = 54;
const STAGGER = 34;
const GAP = 10;
const SWEEPS = 4;

/** Sorts each row by the mean place of its words' neighbours, downwards then upwards in turn.
 * @param {number[][]} rows @param {[number, number][]} links */
function untangle(rows, links) {
  /** @type {number[][]} */
  const neighbors = rows.flat().map(() => []);
  for (const [from, to] of links) {
    neighbors[from].push(to);
    neighbors[to].push(from);
  }
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    const order = sweep % 2 ? [...rows].reverse() : rows;
    order.slice(1).forEach((row, before) => {
      const settled = order[before];
      const pull = new Map(
        row.map((word, at) => {
          const places = neighbors[word].map((near) => settled.indexOf(near)).filter((p) => p >= 0);
          const mean = places.reduce((sum, place) => sum + place, 0) / places.length;
          return [word, places.length ? mean : at];
        }),
      );
      row.sort((one, other) => (pull.get(one) ?? 0) - (pull.get(other) ?? 0));
    });
  }
}

/** A row too wide for the `room` zigzags, which halves its width.
 * @param {MapView} map @param {[number, number][]} links @param {number} room */
export function layOut({ words }, links, room) {
  const wordWidth = 10 + 10 * words[0].word.length;
  /** @type {number[][]} */
  const rows = Array.from({ length: words[0].left + 1 }, () => []);
  words.forEach(({ left }, number) => void rows[words[0].left - left].push(number));
  untangle(rows, links);

  const pitch = wordWidth + GAP;
  const widest = Math.max(...rows.map((row) => row.length));
  const width = Math.max(room, ((widest + 1) * pitch) / 2);
  /** @type {Place[]} */
  const places = [];
  let y = WORD_HEIGHT;
  for (const row of rows) {
    const zigzag = row.length * pitch > width;
    const spacing = Math.min(1.5 * pitch, (width - pitch) / Math.max(row.length - 1, 1));
    const [top, bottom] = [y - WORD_HEIGHT / 2, y + WORD_HEIGHT / 2 + (zigzag ? STAGGER : 0)];
    row.forEach((word, at) => {
      const x = width / 2 + (at - (row.length - 1) / 2) * spacing;
      places[word] = { x, y: y + (zigzag && at % 2 ? STAGGER : 0), top, bottom };
    });
    y += ROW_HEIGHT + (zigzag ? STAGGER : 0) + Math.min(2 * widest, 24);
  }
  return {
    places,
    wordWidth,
    width,
    height: Math.max(...places.map(({ bottom }) => bottom)) + GAP,
  };
}
