// A real finger. The browser sees these touches as it would a screen's, and itself decides whether they scroll.

export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 720 } };

const STEPS = 8;

/**
 * Touches the viewport at `from`, slides to `to`, stops, and lifts.
 * @param rest The seconds before it sets off. Each event carries its own time, so nothing waits.
 */
export async function swipe(page, from, to, { rest = 0 } = {}) {
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000 - rest - 1;
  const send = (type, share, seconds) => {
    const [x, y] = from.map((start, axis) => start + share * (to[axis] - start));
    timestamp += seconds;
    return session.send("Input.dispatchTouchEvent", {
      type,
      timestamp,
      touchPoints: type === "touchEnd" ? [] : [{ x, y }],
    });
  };
  await send("touchStart", 0, 0);
  timestamp += rest;
  for (let step = 1; step <= STEPS; step++) await send("touchMove", step / STEPS, 0.016);
  // A finger that lifts while it moves would fling the page on.
  await send("touchEnd", 1, 0.5);
  await session.detach();
}
