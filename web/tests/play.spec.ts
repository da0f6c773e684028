import { expect, levelFile, packFile, test } from "./playground";

const curling = levelFile(["102113"], 'extends = "curling"');

test("arrow keys break blocks and win on par @main", async ({ app }) => {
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

test("a game outlives a reload, and a win leads to a pack's next level", async ({ app, page }) => {
  await app.visit(packFile(levelFile(["S..G"]), levelFile(["GS"])));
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

test("in Play, Undo and Redo take moves and leave the drawing", async ({ app }) => {
  await app.edit(["S..G", "...."]);
  await app.paint("wall", [2, 2]);
  await app.play("RR");
  await app.click("Undo");
  await expect(app.id("moves")).toHaveText("1");
  await app.click("Redo");
  await expect(app.id("moves")).toHaveText("2");
  await app.expectRows(["S..G", ".#.."]);
});

test("Step and Watch go on from the player's own moves", async ({ app }) => {
  await app.visit(levelFile([".%S.G", "##..#"]));
  await app.play("D");
  await app.click("Next step");
  await expect(app.id("moves")).toHaveText("2");
  await app.click("Step back");
  await expect(app.button("Step back")).toBeDisabled();
  await app.click("Watch");
  await expect(app.id("game-status")).toHaveText("Solved in 4 moves. Par is 2 moves.");

  await app.click("Restart");
  await app.play("LL");
  await app.click("Watch");
  await expect(app.id("game-status")).toContainText("no way to win from here");
  await expect(app.id("moves")).toHaveText("2");
});

test("reaching the goal with a gem left says why that is no win", async ({ app }) => {
  await app.visit(levelFile(["SG*"]));
  await app.play("R");
  await expect(app.id("game-status")).toContainText("no win yet, with 1 gem left to take");
});
