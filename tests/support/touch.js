// A finger, through Chromium's own input pipeline, so that scrolling competes as it really does.

/** The events say that they come this far apart, so a swipe is a quick one on any machine. */
const SECONDS_APART = 0.004;

export async function swipe(page, from, to) {
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  const touch = (type, ...touchPoints) => {
    timestamp += SECONDS_APART;
    return session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  };
  await touch("touchStart", from);
  for (let part = 1; part <= 10; part++) {
    const along = (axis) => from[axis] + ((to[axis] - from[axis]) * part) / 10;
    await touch("touchMove", { x: along("x"), y: along("y") });
  }
  await touch("touchEnd");
  await session.detach();
}
