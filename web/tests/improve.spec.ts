import { expect, test } from "./playground";

test("stuck cells are marked, and a suggested edit removes them", async ({ app, page }) => {
  await app.edit([".%S.G"]);
  await app.click("Improve");
  await expect(app.id("survey-status")).toHaveText("A player can be stuck on 1 cell.");
  await expect(page.locator("#survey [transform='translate(0 0)'] .stuck")).toHaveCount(1);
  await app.click("Show how");
  await expect(app.id("game-status")).toContainText("Stuck after left, left");

  await app.click("Improve");
  await expect(page.locator("#suggested-cells .suggested").first()).toBeVisible();
  await page.locator("h3:text('To remove the dead ends') + button").click();
  await expect(app.id("stuck")).toHaveText("Never");
  await expect(page.locator("#survey .stuck")).toHaveCount(0);
});

test("a generated level meets its order", async ({ app, page }) => {
  await app.edit(["S..G"], 'extends = "ice"');
  await app.click("Improve");
  await app.click("Generate a level…");
  for (const [field, value] of Object.entries({ width: "7", height: "6", moves: "6", seed: "1" })) {
    await app.id(`order-${field}`).fill(value);
  }
  await page.getByText("Choose the tiles").click();
  await app.id("order-tiles").getByLabel("wall").fill("99");
  await app.click("Generate");
  await expect(app.id("generate-status")).toHaveAttribute("data-tone", "bad");

  await app.id("order-tiles").getByLabel("wall").fill("7");
  await app.click("Generate");
  await expect(app.id("par")).toHaveText("6");
  await expect(app.id("solutions")).toHaveText("1");
  const rows = await app.rows();
  expect(rows.map((row) => row.length)).toEqual([7, 7, 7, 7, 7, 7]);
  expect(rows.join("").match(/#/g)).toHaveLength(7);
});

test("generating can keep what was drawn", async ({ app }) => {
  await app.edit(["S.....", "......", "..##G.", "......", "......"], 'extends = "ice"');
  await app.click("Improve");
  await app.click("Generate a level…");
  await app.id("order-moves").fill("5");
  await app.id("order-seed").fill("1");
  await app.id("order-keep").check();
  await app.click("Generate");
  await expect(app.id("par")).toHaveText("5");
  expect((await app.rows()).join("")).toMatch(/^S.{13}##G.{13}$/);
});

test("a dead end past the limit on moves is told, and not played", async ({ app }) => {
  await app.edit([".%..SG"], "max_moves = 1");
  await app.click("Improve");
  await app.id("show-stuck").click();
  await expect(app.id("game-status")).toContainText("stuck after left, left, left, left");
  await expect(app.id("moves")).toHaveText("0");
});
