// Shares each frame among the plots that have changed. On a slow machine they take turns, and the page stays smooth.

/** The browser takes about as long again to turn the drawing commands into pixels. */
const MILLISECONDS_A_FRAME = 3.5;

/** The one that has waited longest is first. */
const waiting = new Set<() => void>();
let spent = 0;
let scheduled = false;

function paintSome(): void {
  for (const paint of waiting) {
    if (spent >= MILLISECONDS_A_FRAME) break;
    const start = performance.now();
    waiting.delete(paint);
    paint();
    spent += performance.now() - start;
  }
  if (spent === 0 || scheduled) return;
  scheduled = true;
  requestAnimationFrame(nextFrame);
}

function nextFrame(): void {
  [spent, scheduled] = [0, false];
  paintSome();
}

/** @param urgent Paints now whatever it costs, as for a plot that follows the pointer. */
export function requestPaint(paint: () => void, urgent = false): void {
  if (urgent) {
    waiting.delete(paint);
    paint();
  } else {
    waiting.add(paint);
    paintSome();
  }
}
