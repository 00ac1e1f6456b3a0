// Orders a route map's words: one row for each distance from the target, with short lines between.

/** In hundredths of the map's width. Few words stay together, and many share all of it. */
const WIDEST_COLUMN = 27;

/** @param {number[]} row @param {number} word How many columns it is from the middle. */
const offset = (row, word) => row.indexOf(word) - (row.length - 1) / 2;

/** Long lines cross the most, so they cost the most. @param {number[][]} rows @param {MapView} map */
function tangle(rows, { words }) {
  const spans = rows
    .slice(1)
    .flatMap((below, above) =>
      rows[above].flatMap((from) =>
        words[from].next.map((to) => offset(rows[above], from) - offset(below, to)),
      ),
    );
  return spans.reduce((sum, span) => sum + span ** 2, 0);
}

/** Every order of a row, which has five words at most. @param {number[]} row @returns {number[][]} */
function orders(row) {
  if (row.length < 2) return [row];
  return row.flatMap((first) =>
    orders(row.filter((word) => word !== first)).map((rest) => [first, ...rest]),
  );
}

/** It goes by the map's shape alone, so no word moves as blanks are filled. @param {MapView} map */
export function layOut(map) {
  const par = map.words[0].left;
  /** @type {number[][]} */
  const rows = Array.from({ length: par + 1 }, () => []);
  map.words.forEach(({ left }, number) => void rows[par - left].push(number));

  /** @param {number} depth @param {number} reach Whether the row below has a say: 1 or 0. */
  function settle(depth, reach) {
    const costs = orders(rows[depth]).map((order) => {
      const near = [rows[depth - 1], order, ...rows.slice(depth + 1, depth + 1 + reach)];
      return { order, cost: tangle(near, map) };
    });
    rows[depth] = costs.reduce((best, each) => (each.cost < best.cost ? each : best)).order;
  }
  for (const reach of [0, 1, 1]) for (let depth = 1; depth < par; depth++) settle(depth, reach);

  const column = Math.min(100 / Math.max(...rows.map((row) => row.length)), WIDEST_COLUMN);
  /** @param {number} word */
  const across = (word) => 50 + column * offset(rows[par - map.words[word].left], word);
  return { rows, column, across };
}
