import { boxOf, expect, test } from "./playground";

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

test("a dead end past the limit on moves is told, and not played", async ({ app }) => {
  await app.edit([".%..SG"], "max_moves = 1");
  await app.click("Improve");
  await app.id("show-stuck").click();
  await expect(app.id("game-status")).toContainText("stuck after left, left, left, left");
  await expect(app.id("moves")).toHaveText("0");
});

test("the measures are shown, and a tempting move can be played", async ({ app }) => {
  await app.edit(["S.%.K#", ".#.#.#", "..%.D.", "#.!##G"]);
  await app.click("Improve");
  await expect(app.id("measures").locator("dd")).toHaveText([
    "2",
    "3",
    "key, door, cracked",
    "key",
    "1 trap, 2 detours",
  ]);
  await app.click("Trap at move 3");
  await expect(app.id("game-status")).toHaveText(
    "Trap at move 3: after down, there is no way to win.",
  );
  await expect(app.id("moves")).toHaveText("3");

  await app.edit(["S#G"]);
  await app.click("Improve");
  await expect(app.id("measures-status")).toContainText("Only a level with a known best solution");
  await expect(app.id("measures")).toBeHidden();
});

const moves = [
  { what: "crate", head: 'extends = "sokoban"', rows: ["#########", "#$ @   .#", "#########"] },
  { what: "helper", head: 'extends = "robots"', rows: ["S.G..", "....H"] },
  { what: "wall", head: "", rows: ["S#.", "#..", "..G"] },
  { what: "start", head: "place = { start = [[1, 1]] }", rows: ["~#~~G"] },
];

for (const { what, head, rows } of moves) {
  test(`a suggestion that moves the ${what} gives the par that it promises`, async ({
    app,
    page,
  }) => {
    await app.edit(rows, head);
    await app.click("Improve");
    const before = await app.linkedFile();
    const entry = page.locator(".suggestion", { hasText: `move the ${what} from` }).first();
    await entry.hover();
    await expect(page.locator(".suggested.shown .origin")).toBeVisible();
    const par = Number.parseInt(await entry.locator("small").innerText());
    await entry.click();
    await expect(app.id("par")).toHaveText(String(par));
    // A move adds nothing to the map, and takes nothing from it.
    expect([...(await app.rows()).join("")].sort()).toEqual([...rows.join("")].sort());

    await app.click("Undo");
    await expect.poll(() => app.linkedFile()).toBe(before);
  });
}

test("suggestions keep to the board's tiles, unless more are allowed", async ({ app, page }) => {
  await app.edit(["S...", "....", "...G"]);
  await app.click("Improve");
  await expect(app.id("suggest-status")).toContainText("Pick one");
  const foreign = page.locator(".suggestion b", { hasNotText: /^(move the|wall at|goal at)/ });
  await expect(foreign).toHaveCount(0);
  await app.id("suggest-new-tiles").check();
  await expect(foreign.first()).toBeVisible();
});

test("a double click on a suggestion applies only that one", async ({ app, page }) => {
  const room = ["S...", "....", "...G"];
  await app.edit(room);
  await app.click("Improve");
  const first = page.locator(".suggestion").first();
  await first.waitFor();
  const { x, y } = await boxOf(first);
  await page.mouse.click(x + 20, y + 20);
  const once = await app.rows();
  expect(once).not.toEqual(room);

  // The second click lands on a suggestion for the edited level.
  await first.waitFor();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await app.rows()).toEqual(once);
});
