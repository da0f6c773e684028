// Playing with helpers, crates and gates.
import { expect, levelFile, test } from "./playground";

const robots = levelFile(["S.G.", "...H"], 'extends = "robots"');

test("a key or a button chooses the piece that moves", async ({ app, page }) => {
  await app.visit(robots);
  await expect(app.id("par")).toHaveText("2");
  await app.play("1U");
  await expect(app.id("game-status")).toHaveText("Helper 1 goes to row 1, column 4.");
  await expect(app.id("helper-1")).toHaveCSS("translate", "144px");
  await app.reload();
  await expect(app.id("helper-1")).toHaveCSS("translate", "144px");
  await app.click("Helper 1");
  await expect(app.id("helper-1")).toHaveClass(/chosen/);
  await page.keyboard.press("c");
  await expect(app.button("Hero")).toHaveAttribute("aria-pressed", "true");
  await app.play("7R");
  await expect(app.id("game-status")).toHaveText("You won in 2 moves: right on par!");
  await app.click("Undo move");
  await app.click("Undo move");
  await expect(app.id("helper-1")).toHaveCSS("translate", "144px 48px");
  await app.play("1U");
  await app.click("Restart");
  await expect(app.button("Hero")).toHaveAttribute("aria-pressed", "true");
});

test("a hint and the steps name the piece", async ({ app }) => {
  await app.visit(robots);
  await app.click("Hint");
  await expect(app.id("game-status")).toHaveText("Move helper 1 up. You can win in 2 more moves.");
  await expect(app.button("Helper 1")).toHaveAttribute("aria-pressed", "true");
  await app.click("Next step");
  await expect(app.button("Step 1: helper 1 up")).toHaveClass("made");
  await app.click("Step 2: right");
  await expect(app.id("game-status")).toContainText("Solved in 2 moves");
});

test("a pushed crate glides to its cell, and pushes are counted @main", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, options) {
      this.setAttribute("data-frames", JSON.stringify(frames));
      return animate.call(this, frames, options);
    };
  });
  await app.visit(levelFile(["#@$ .#"], 'extends = "sokoban"'));
  await expect(app.id("game-status")).toContainText("Push a crate onto every target");
  const crate = page.locator(".crate");
  await app.play("R");
  await expect(crate).toHaveAttribute("data-frames", /"96px 0px".*"144px 0px"/);
  await expect(app.id("belongings").locator(".chip")).toHaveText(["0 of 1 target", "1 push"]);
  await app.play("R");
  await expect(crate).toHaveClass(/on-target/);
  await expect(app.id("game-status")).toHaveText("You won in 2 moves with 2 pushes: right on par!");
  await app.click("Restart");
  await expect(crate).toHaveCSS("translate", "96px");
});

test("a crate fills a hole, and is back after Undo", async ({ app, page }) => {
  await app.visit(levelFile(["S$(G"]));
  await app.play("R");
  await expect(app.id("game-status")).toContainText("fills it");
  await expect(page.locator(".crate")).toHaveCSS("opacity", "0");
  await app.click("Undo move");
  await expect(page.locator(".crate")).toHaveCSS("opacity", "1");
  await app.play("RRR");
  await expect(app.id("game-status")).toContainText("You won in 3 moves with 1 push");
});

test("gates follow their plates and switches", async ({ app, page }) => {
  await app.visit(levelFile(["S=.[G", "/#]##"]));
  const [gate, inverted] = [page.locator(".gate").first(), page.locator(".gate").last()];
  for (const [move, isOn] of Object.entries({ R: true, L: false, D: true })) {
    await app.play(move);
    await expect(gate).toHaveCSS("opacity", isOn ? "0" : "1");
    await expect(inverted).toHaveCSS("opacity", isOn ? "1" : "0");
  }
  await app.click("Restart");
  await expect(gate).toHaveCSS("opacity", "1");
});
