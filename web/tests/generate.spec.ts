import { boxOf, expect, type Playground, test } from "./playground";

const drawing = ["S.#..", ".~~..", "....G"];

/** The name, par and difficulty under each thumbnail. */
async function captionsOf(app: Playground) {
  const texts = await app.thumbnails.allInnerTexts();
  return texts.map((text) => {
    const [, name = "", par = "", difficulty = ""] =
      /^(\S+)\s+par (\d+) · difficulty (\d+)$/.exec(text.trim()) ?? [];
    return { name, par, difficulty };
  });
}

test("a generated level meets its order @main", async ({ app, page }) => {
  await app.edit(["S..G"], 'extends = "ice"');
  await app.fillOrder({ width: "7", height: "6", count: "1", moves: "6", seed: "1" });
  await app.id("order-unique").check();
  await page.getByText("Choose the tiles").click();
  await app.id("order-tiles").getByLabel("wall").fill("99");
  await app.click("Generate");
  await expect(app.id("generate-status")).toHaveAttribute("data-tone", "bad");

  await app.id("order-tiles").getByLabel("wall").fill("7");
  await app.generateAndPick();
  await expect(app.id("par")).toHaveText("6");
  await expect(app.id("solutions")).toHaveText("1");
  const rows = await app.rows();
  expect(rows.map((row) => row.length)).toEqual([7, 7, 7, 7, 7, 7]);
  expect(rows.join("").match(/#/g)).toHaveLength(7);
});

for (const rules of ["standard", "sokoban", "robots", "paint"]) {
  test(`a batch of ${rules} levels is what its thumbnails say`, async ({ app }) => {
    await app.edit(drawing);
    await app.fillOrder({ width: "7", height: "7", count: "3", seed: "4" });
    await app.id("order-rules").selectOption({ label: rules });
    await app.click("Generate");
    await expect(app.thumbnails).toHaveCount(3);
    const captions = await captionsOf(app);
    expect(captions.map(({ name }) => name)).toEqual(["4-1", "4-2", "4-3"]);
    const difficulties = captions.map(({ difficulty }) => Number(difficulty));
    expect(difficulties).toEqual(difficulties.toSorted((one, other) => one - other));
    await expect(app.thumbnails.locator("img").last()).not.toHaveJSProperty("naturalWidth", 0);

    await app.thumbnails.nth(1).click();
    await expect(app.id("name")).toHaveValue("4-2");
    await expect(app.id("par")).toHaveText(captions[1]?.par ?? "");
    await expect(app.id("difficulty")).toHaveText(captions[1]?.difficulty ?? "");
    if (rules !== "standard") expect(await app.linkedFile()).toContain(`extends = "${rules}"`);
  });
}

test("picking adds the batch as a pack, and leaves the drawing in its own", async ({ app }) => {
  await app.edit(drawing, 'name = "Mine"');
  await app.fillOrder({ width: "6", height: "6", count: "2", seed: "7" });
  await app.click("Generate");
  await expect(app.thumbnails).toHaveCount(2);
  await app.page.keyboard.press("Escape");
  expect(await app.rows()).toEqual(drawing);

  await app.click("Generate levels…");
  await app.thumbnails.first().click();
  await expect(app.id("name")).toHaveValue("7-1");
  await app.expectPacks(["Generated 7", "Mine"]);
  await expect(app.id("packs").locator("li").first()).toContainText("2 levels");
  await app.id("packs").getByText("Mine").click();
  await app.expectRows(drawing);
});

test("decisions, difficulty and needed mechanics can be ordered", async ({ app, page }) => {
  await app.edit(drawing);
  const size = { width: "6", height: "6", count: "1", seed: "1" };
  await app.fillOrder({ ...size, decisions: "few", difficulty: "3" });
  await app.click("Generate");
  await expect(app.id("generate-status")).toContainText("neither a number nor a range");

  await app.id("order-decisions").fill("2");
  await page.getByText("Choose the mechanics").click();
  await app.id("order-needs").getByLabel("cracked", { exact: true }).check();
  await app.generateAndPick();
  await expect(app.id("decisions")).toHaveText("2");
  await expect(app.id("difficulty")).toHaveText("3");
  await expect(app.id("needed")).toContainText("cracked");
});

test("generating keeps the drawn ice and the level's name", async ({ app }) => {
  await app.edit(["S.....", ".~~~..", "..##G.", "......", "......"], 'name = "Pond"');
  await app.generateAroundDrawing("8");
  expect((await app.rows()).join("")).toMatch(/^S.{6}~~~.{4}##G.{13}$/);
  await expect(app.id("name")).toHaveValue("Pond");
});

test("generating around a drawing on ice fills it in with ice", async ({ app }) => {
  await app.edit(["S~~~~~", "~~~~~~", "~~##G~", "~~~~~~", "~~~~~~"]);
  await app.generateAroundDrawing("5");
  expect((await app.rows()).join("")).toMatch(/^S[^.]{13}##G[^.]{13}$/);
});

test("picks around a drawing can be tried in turn and undone, until it changes", async ({
  app,
}) => {
  await app.edit(drawing);
  await app.fillOrder({ count: "2", seed: "1" });
  await app.id("order-keep").check();
  await app.generateAndPick();
  const first = await app.rows();
  await app.click("Generate levels…");
  await app.thumbnails.last().click();
  expect(new Set([drawing, first, await app.rows()].map(String)).size).toBe(3);

  await app.click("Undo");
  await app.expectRows(first);
  await app.click("Undo");
  await app.expectRows(drawing);
  await app.click("Generate levels…");
  await expect(app.thumbnails).toHaveCount(0);
});

test("on a phone the thumbnails come into view, two abreast", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.edit(drawing);
  await app.fillOrder({ width: "6", height: "6", count: "4", seed: "1" });
  await app.click("Generate");
  await expect(app.thumbnails.first()).toBeInViewport({ ratio: 1 });
  const [left, right] = [await boxOf(app.thumbnails.first()), await boxOf(app.thumbnails.nth(1))];
  expect(right.y).toBe(left.y);
  expect(right.x + right.width).toBeLessThan(360);
});

test("one order makes a rising pack", async ({ app }) => {
  await app.edit(drawing);
  await app.fillOrder({ width: "6", height: "6", count: "3", seed: "3" });
  await app.id("order-pack").check();
  await expect(app.id("order-moves")).toBeDisabled();
  for (const name of ["ice", "hole"])
    await app.id("order-needs").getByLabel(name, { exact: true }).check();
  await app.click("Generate");
  await expect(app.thumbnails.locator("b")).toHaveText(["1. ice", "2. hole", "3. ice and hole"]);
  await app.thumbnails.last().click();
  await expect(app.id("used")).toContainText("hole");
});
