import { boxOf, type Cell, expect, levelFile, type Playground, test } from "./playground";

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

/** Each step has the cells under all the fingers that are down. Then they all lift. */
async function touch(app: Playground, ...steps: Cell[][]) {
  const input = await app.page.context().newCDPSession(app.page);
  let fingers = 0;
  for (const cells of steps) {
    const points = await Promise.all(cells.map((cell) => app.centreOf(cell)));
    await input.send("Input.dispatchTouchEvent", {
      type: cells.length > fingers ? "touchStart" : "touchMove",
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
    fingers = cells.length;
  }
  await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a finger paints and swipes, and nothing overflows", async ({ app, page }) => {
  await app.edit(["S~~~", "~~~~", "~~~G"]);
  await touch(app, [[2, 1]], [[2, 3]]);
  await app.expectRows(["S~~~", "###~", "~~~G"]);
  await app.click("Play");
  await touch(app, [[2, 1]], [[2, 3]]);
  await touch(app, [[1, 2]], [[3, 2]]);
  await expect(app.id("game-status")).toContainText("You won in 2 moves");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("a swipe moves the piece that it begins on, or else the last one", async ({ app }) => {
  await app.visit(levelFile(["S.G.", "....", "H..."], 'extends = "robots"'));
  await touch(app, [[3, 1]], [[3, 3]]);
  await touch(app, [[3, 2]], [[1, 2]]);
  await expect(app.id("game-status")).toHaveText("Helper 1 goes to row 1, column 4.");
  await touch(app, [[1, 1]]);
  await app.button("Move right").tap();
  await expect(app.id("game-status")).toContainText("You won in 3 moves");
});

test("a pinch paints nothing", async ({ app }) => {
  await app.edit(["S.....", "......", ".....G"]);
  const [left, right]: [Cell, Cell] = [
    [2, 3],
    [2, 4],
  ];
  await touch(
    app,
    [left],
    [left, right],
    [
      [2, 4],
      [2, 5],
    ],
  );
  // A stroke that follows shows that the pinch has been dealt with.
  await touch(app, [[1, 2]]);
  await app.expectRows(["S#....", "......", ".....G"]);
});

test("the size buttons stay under the finger", async ({ app }) => {
  await app.edit(["S..", "..G"], "expect = { moves = 3 }");
  await app.button("Taller").scrollIntoViewIfNeeded();
  const before = await boxOf(app.button("Taller"));
  for (const name of ["Taller", "Taller", "Wider", "Narrower", "Narrower"]) {
    await app.button(name).tap();
    expect(await boxOf(app.button("Taller"))).toEqual(before);
  }
  await expect(app.id("expectation")).toContainText("no goal");
  expect(await boxOf(app.button("Taller"))).toEqual(before);
});

test("a tap counts straight after a quick stroke", async ({ app, page }) => {
  await app.edit(["S.....", "......", ".....G"]);
  const { x, y } = await boxOf(app.button("Undo"));
  const start = await app.centreOf([2, 1]);
  const input = await page.context().newCDPSession(page);
  // The events carry their own times, so that the stroke is quick on any machine.
  let timestamp = Date.now() / 1000;
  const send = (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: (typeof start)[]) =>
    input.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (timestamp += 0.01) });
  await send("touchStart", start);
  for (let step = 1; step < 6; ++step)
    await send("touchMove", { x: start.x + step * 50, y: start.y });
  await send("touchEnd");
  await send("touchStart", { x: x + 20, y: y + 20 });
  await send("touchEnd");
  await expect(app.id("redo")).toBeEnabled();
});

test("on its side, a phone shows the board and the pad together", async ({ app, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await app.visit();
  await app.click("Robots");
  await app.click("Play");
  for (const id of ["board", "pad", "pieces", "hint", "game-status"])
    await expect(app.id(id)).toBeInViewport({ ratio: 0.99 });
  expect((await boxOf(app.id("board"))).height).toBeGreaterThan(240);
});
