// The whole page is one function of its state. Whatever changes that state calls `redraw`.

let draw = () => {};
let isDue = false;

/** @param {() => void} drawPage */
export function drawWith(drawPage) {
  draw = drawPage;
}

/** For a caller that goes on to animate, scroll or focus what is drawn. */
export function drawNow() {
  isDue = false;
  draw();
}

export function redraw() {
  isDue = true;
  queueMicrotask(() => isDue && drawNow());
}
