// Other moves, fire and changing tiles.
import { type Cell, expect, levelFile, type Playground, test } from "./playground";

const knights = 'movement = [{ steps = "straight" }, { steps = "knight", uses = 2 }]';
const waits = 'movement = [{ steps = "straight" }, { steps = "wait" }]';

async function tap(app: Playground, cell: Cell) {
  const { x, y } = await app.centreOf(cell);
  await app.page.mouse.click(x, y);
}

async function aim(app: Playground, arrows: string) {
  await app.page.keyboard.down("Shift");
  await app.play(arrows);
  await app.page.keyboard.up("Shift");
}

/** The colour that the canvas has a little below the middle of a cell in the first row. */
function colourAt(app: Playground, column: number) {
  return app.id("tiles").evaluate((canvas: HTMLCanvasElement, at) => {
    const columns = Number(getComputedStyle(canvas).getPropertyValue("--columns"));
    const side = canvas.width / columns;
    return canvas
      .getContext("2d")
      ?.getImageData((at - 0.5) * side, 0.75 * side, 1, 1)
      .data.join();
  }, column);
}

test("a knight's move is made by a tap on its end, by Shift and arrows, or on the pad @main", async ({
  app,
}) => {
  await app.visit(levelFile(["S#...", "##.##", "####G"], knights));
  await app.click("Play");
  await expect(app.id("ends").locator(".end")).toHaveCount(1);
  await tap(app, [2, 3]);
  await expect(app.id("belongings")).toContainText("1 knight move left");
  await aim(app, "RRD");
  await expect(app.id("game-status")).toHaveText("You won in 2 moves: right on par!");
  await app.click("Restart");
  await app.click("Move 1 down and 2 right");
  await app.click("Hint");
  await expect(app.id("game-status")).toContainText("Go 1 down and 2 right.");
  await aim(app, "UU");
  await expect(app.id("game-status")).toHaveText("The rules have no move 2 up.");
});

test("arrows that are no move add up to one, and corner keys and swipes go diagonally", async ({
  app,
  page,
}) => {
  await app.visit(
    levelFile(["S...", "....", "....", "...G"], 'movement = [{ steps = "diagonal" }]'),
  );
  await app.play("DR");
  await page.keyboard.press("PageDown");
  await expect(app.id("moves")).toHaveText("2");
  const { x, y } = await app.centreOf([1, 1]);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 40, y + 40);
  await page.mouse.up();
  await expect(app.id("game-status")).toContainText("You won in 3 moves");
});

test("a run has the length that is chosen, and outlives a reload", async ({ app, page }) => {
  await app.visit(levelFile(["S......G"], 'movement = [{ steps = "straight", range = [2, 3] }]'));
  await app.play("R");
  await aim(app, "RRR");
  await page.reload();
  await expect(app.id("piece")).toHaveCSS("translate", "240px");
  await app.click("Next step");
  await expect(app.button("Step 3: right × 2")).toBeVisible();
  await expect(app.id("game-status")).toContainText("Solved in 3 moves");
});

test("where two moves end on one cell, the page asks which", async ({ app }) => {
  const rules = `minimize = "cost"
movement = [{ steps = "straight", range = [1, 2] }, { steps = [[0, 2]], cost = 5 }]`;
  await app.visit(levelFile(["S..G"], rules));
  await app.click("Play");
  await tap(app, [1, 3]);
  await expect(app.button("Right × 2")).toBeVisible();
  await app.click("Jump 2 right");
  await expect(app.id("belongings")).toContainText("cost 5");
});

test("waiting lets a tile change, by key or by a tap on the hero", async ({ app }) => {
  const spikes = `tiles.u.becomes.tick = "A"\ntiles.A = { deadly = true, becomes.tick = "u" }`;
  await app.visit(levelFile(["SuAG"], `${waits}\n${spikes}`));
  await app.click("Play");
  await expect.poll(async () => (await colourAt(app, 2)) !== (await colourAt(app, 3))).toBe(true);
  const pit = await colourAt(app, 3);
  await app.play("w");
  await expect(app.id("game-status")).toHaveText("The piece waits at row 1, column 1.");
  await expect.poll(() => colourAt(app, 2)).toBe(pit);
  await tap(app, [1, 1]);
  await expect(app.id("moves")).toHaveText("2");
  await expect.poll(() => colourAt(app, 3)).toBe(pit);
  await app.play("R");
  await expect(app.id("game-status")).toContainText("goes to row 1, column 2; dies as the tile");
});

test("fire spreads with each move, and Undo takes it back", async ({ app }) => {
  await app.visit(levelFile(["F..S."], 'edge = "exit"\nturns = {}\ntiles.F.fire = true'));
  await app.click("Play");
  await expect.poll(async () => (await colourAt(app, 1)) !== (await colourAt(app, 2))).toBe(true);
  const flame = await colourAt(app, 1);
  await app.play("R");
  await expect(app.id("belongings")).toContainText("facing right");
  await expect.poll(() => colourAt(app, 2)).toBe(flame);
  expect(await colourAt(app, 3)).not.toBe(flame);
  await app.play("z");
  await expect.poll(() => colourAt(app, 2)).not.toBe(flame);
  await app.play("RR");
  await expect(app.id("game-status")).toContainText("You won in 2 moves");
});

test("tiles and moves are added to the rules from a list, and painted", async ({ app }) => {
  const add = async (label: string) => {
    await app.id("addition").selectOption({ label });
    await app.click("Add to the rules");
  };
  await app.edit(["S...G", "....."]);
  await add("Fire");
  await app.paint("fire", [2, 5]);
  await expect(app.id("verdict")).toContainText("Unsolvable");
  await app.paint("floor", [2, 5]);
  await add("Ice that bears two visits");
  await app.paint("thick ice", [1, 2], [1, 3]);
  await app.paint("gem", [1, 3]);
  await app.expectRows(["S22.G", "....."]);
  await app.expectPlace("{ gem = [[1, 3]] }");
  await add("Three knight moves");
  await expect(app.id("rules-summary")).toContainText("straight moves, 3 knight moves");
  await add("Turns that cost");
  await expect(app.id("addition-status")).toContainText("cannot be added: turns needs");
});

for (const title of ["Moves", "Time"]) {
  test(`every level of the example ${title} can be watched to its win`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await app.visit();
    await app.click(title);
    await app.click("Play");
    for (let index = 0; index < (await app.id("levels").locator("option").count()); ++index) {
      await app.id("levels").selectOption({ index });
      await app.click("Watch");
      await expect(app.id("game-status")).toContainText("right on par");
    }
  });
}
