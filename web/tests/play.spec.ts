import { expect, levelFile, test } from "./playground";

const curling = levelFile(["102113"], 'extends = "curling"');

test("arrow keys break blocks and win on par", async ({ app }) => {
  await app.visit(curling);
  await expect(app.id("par")).toHaveText("4");
  await app.play("R");
  await expect(app.id("game-status")).toContainText("is blocked");
  await expect(app.id("moves")).toHaveText("0");
  await app.play("L");
  await expect(app.id("game-status")).toContainText("breaks the block at row 1, column 1");
  await app.play("RRRL");
  await expect(app.id("game-status")).toHaveText("You won in 4 moves: right on par!");
  await expect(app.id("piece")).toHaveAttribute("data-standing", "won");
  await expect(app.id("piece")).toHaveCSS("translate", "240px");
});

test("lives run out, and undo brings them back", async ({ app, page }) => {
  await app.visit(levelFile(["S!!G", "...."], "lives = 2"));
  await app.play("RR");
  await expect(app.id("game-status")).toContainText("Lost: the piece runs out of lives");
  await page.keyboard.press("z");
  await expect(app.id("lives")).toHaveText("1 life");
  await app.play("LDRRRU");
  await expect(app.id("game-status")).toHaveText("You won in 7 moves. Par is 5 moves.");
});

test("the limit on moves ends a game", async ({ app }) => {
  await app.visit(levelFile(["S.G"], "max_moves = 2"));
  await app.play("RLR");
  await expect(app.id("game-status")).toContainText("Out of moves");
  await expect(app.id("moves")).toHaveText("2");
});

test("a hint is for the game as it stands", async ({ app }) => {
  await app.visit(levelFile([".%S.G"]));
  await app.play("L");
  await app.click("Hint");
  await expect(app.id("game-status")).toHaveText("Go right. You can win in 3 more moves.");
  await app.play("L");
  await app.click("Hint");
  await expect(app.id("game-status")).toContainText("no way to win from here");
});

test("the best solution can be stepped through and watched", async ({ app }) => {
  await app.visit(curling);
  await app.click("Next step");
  await app.click("Step 3: right");
  await app.click("Step back");
  await expect(app.id("moves")).toHaveText("2");
  await app.click("Watch");
  await expect(app.id("game-status")).toContainText("Solved in 4 moves");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a finger paints and swipes, and nothing overflows", async ({ app, page, context }) => {
    const input = await context.newCDPSession(page);
    const drag = async (from, to) => {
      const [start, end] = [await app.centreOf(from), await app.centreOf(to)];
      await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
      await input.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [end] });
      await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await app.edit(["S~~~", "~~~~", "~~~G"]);
    await drag([2, 1], [2, 3]);
    await expect.poll(() => app.rows()).toEqual(["S~~~", "###~", "~~~G"]);
    await app.click("Play");
    await drag([2, 1], [2, 3]);
    await drag([1, 2], [3, 2]);
    await expect(app.id("game-status")).toContainText("You won in 2 moves");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("a game outlives a reload, and a win leads to a pack's next level", async ({ app, page }) => {
  await app.visit(`[[level]]${levelFile(["S..G"])}[[level]]${levelFile(["GS"])}`);
  await app.click("Move right");
  await app.play("R");
  await page.reload();
  await expect(app.id("moves")).toHaveText("2");
  await app.play("R");
  await app.click("Next level");
  await app.play("L");
  await expect(app.id("game-status")).toContainText("You won in 1 move");
  await expect(app.id("next-level")).toBeHidden();
});
