// A finger, through Chromium's own input pipeline, so that scrolling competes as it really does.

export async function swipe(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  for (let part = 1; part <= 10; part++) {
    const along = (axis) => from[axis] + ((to[axis] - from[axis]) * part) / 10;
    await touch("touchMove", { x: along("x"), y: along("y") });
  }
  await touch("touchEnd");
  await session.detach();
}
