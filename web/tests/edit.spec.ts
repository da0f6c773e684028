import { expect, levelFile, test } from "./playground";

const room = ["S...G", ".....", "....."];

/** A hundred gems in the open: some way to take them is easy to find, but the best is not. */
const tooHard = Array.from({ length: 24 }, (_, y) =>
  Array.from({ length: 24 }, (_, x) => {
    if (y === 0 && x < 3) return "S.G"[x];
    return (x * x * 7 + y * y * 3 + x * y * y) % 101 < 20 ? "*" : ".";
  }).join(""),
);

test("opens on a solved example, with both founding problems a click away", async ({ app }) => {
  await app.visit();
  await expect(app.id("par")).toHaveText(/^\d+$/);
  await expect(app.id("solutions")).toHaveText("1");
  await app.click("Curling 2.0");
  await app.id("levels").selectOption({ index: 1 });
  await expect(app.id("verdict")).toContainText("Unsolvable: the moves run out");
  await expect(app.id("figures")).toHaveAttribute("aria-busy", "false");
  await expect(app.id("stuck")).not.toHaveText("Never");
  await app.click("Magic Forest");
  await expect(app.id("rule-set")).toHaveValue("forest");
  await expect(app.id("verdict")).toContainText("Solvable");
});

test("each stroke is solved, and can be undone and redone @main", async ({ app, page }) => {
  await app.edit(room);
  await expect(app.id("par")).toHaveText("4");
  await expect(app.id("solutions")).toHaveText("1");
  await expect(app.id("stuck")).toHaveText("Never");

  await app.paint("wall", [1, 3], [2, 3]);
  await expect(app.id("par")).toHaveText("8");
  await expect(app.id("solutions")).toHaveText("9");
  await app.paint("wall", [3, 3]);
  await expect(app.id("verdict")).toContainText("Unsolvable");
  await expect(app.id("par")).toBeEmpty();
  await expect(app.id("stuck")).toHaveText("Yes");

  await app.click("Undo");
  await page.keyboard.press("Control+z");
  expect(await app.rows()).toEqual(room);
  await app.click("Redo");
  await expect(app.id("par")).toHaveText("8");
});

test("the start moves, the right button erases, and the board resizes", async ({ app, page }) => {
  await app.edit(["S#G"]);
  await app.click("Taller");
  await app.id("width").fill("4");
  await app.id("width").press("Enter");
  await app.paint("start", [2, 4]);
  const { x, y } = await app.centreOf([1, 2]);
  await page.mouse.click(x, y, { button: "right" });
  expect(await app.rows()).toEqual(["..G.", "...S"]);

  await app.id("height").fill("99999999");
  await app.id("height").press("Enter");
  await expect(app.id("size-error")).toContainText("at most 250,000 cells");
  await expect(app.id("height")).toHaveValue("2");
  await app.click("Clear");
  expect(await app.rows()).toEqual(["S...", "...G"]);
});

test("the keyboard alone can draw", async ({ app, page }) => {
  await app.edit(room);
  await app.id("board").focus();
  for (const key of [
    "ArrowRight",
    "Space",
    "Shift+ArrowDown",
    "ArrowRight",
    "~",
    "ArrowRight",
    "x",
  ]) {
    await page.keyboard.press(key);
  }
  expect(await app.rows()).toEqual(["S#..G", ".#~X.", "....."]);
  await expect(app.id("cursor-status")).toHaveText("Row 2, column 4: pit");
});

test("a drawing that is no level says why, and outlives a reload", async ({ app }) => {
  await app.edit(room);
  await app.paint("portal", [2, 1]);
  await app.reload();
  await expect(app.id("verdict")).toContainText("Row 2, column 1: a lone portal");
  await expect(app.id("par")).toBeEmpty();
  await app.paint("portal", [2, 5]);
  await expect(app.id("par")).toHaveText("2");
  await app.click("Undo");
  await app.click("Undo");
  expect(await app.rows()).toEqual(room);
});

test("a newer edit cancels a hard search", async ({ app }) => {
  await app.edit(tooHard);
  await expect(app.id("verdict")).toContainText("Searching… Any solution takes at least");
  await expect(app.id("par")).toBeEmpty();

  await app.click("Clear");
  await expect(app.id("par")).toHaveText("46");

  await app.click("Undo");
  await expect(app.id("par")).toBeEmpty();
  await app.click("Stop");
  await expect(app.id("verdict")).toContainText("Unknown");
  await expect(app.id("par")).toBeEmpty();
});

test("a win that is not proved best gives a range, and can be followed", async ({ app }) => {
  await app.visit(levelFile(tooHard));
  await expect(app.id("verdict")).toHaveText(/^Solvable; the best is between \d+ and \d+ moves.$/);
  await expect(app.id("par")).toBeEmpty();
  await expect(app.id("par")).toHaveAttribute("data-blank", /^\d+–\d+$/);
  const range = await app.id("par").getAttribute("data-blank");
  await app.click("Search longer");
  await app.click("Stop");
  await expect(app.id("verdict")).toContainText(
    new RegExp(`^Solvable; .* ${range?.split("–")[1]} moves`),
  );
  await app.click("Next step");
  await expect(app.id("moves")).toHaveText("1");
  await expect(app.id("unproved")).toBeVisible();

  // Off the known way a hint needs a search, but the hints that go on from it do not.
  await app.click("Restart");
  await app.play("RLDU");
  await app.click("Hint");
  await expect(app.id("game-status")).toHaveText(/^Go /);
  for (let hints = 0; hints < 3; ++hints) {
    const [, way, left] = /^Go (\w+)\D+(\d+)/.exec(await app.id("game-status").innerText()) ?? [];
    await app.click(`Move ${way}`);
    await app.click("Hint");
    expect(await app.id("game-status").innerText()).toContain(`win in ${Number(left) - 1} more`);
  }
});

test("dragging the start leaves the tiles that it crosses", async ({ app }) => {
  await app.edit(["S#K#G."]);
  await app.paint("start", [1, 1], [1, 6]);
  expect(await app.rows()).toEqual([".#K#GS"]);
});

test("cells that a resize cut off come back with Ctrl+Z, or with the size @main", async ({
  app,
  page,
}) => {
  const wide = ["S..G#K", "....!~"];
  await app.edit(wide);
  await app.id("width").selectText();
  await page.keyboard.type("4");
  await page.keyboard.press("Enter");
  await app.expectRows(["S..G", "...."]);
  await page.keyboard.press("ControlOrMeta+z");
  await app.id("figures").click();
  await expect(app.id("width")).toHaveValue("6");
  await app.expectRows(wide);

  for (const name of ["Narrower", "Shorter", "Wider", "Taller"]) await app.click(name);
  await app.expectRows(wide);
});

test("arrow keys on the palette choose a tile, and stay in Edit", async ({ app }) => {
  await app.edit(room);
  await app.click("wall");
  await app.play("R");
  await expect(app.button("ice")).toHaveAttribute("aria-pressed", "true");
  await expect(app.button("Edit")).toHaveAttribute("aria-pressed", "true");
});

test("a level that only its move limit spoils is not called never stuck", async ({ app }) => {
  await app.edit(["S..G"], "max_moves = 2");
  await expect(app.id("verdict")).toContainText("the moves run out, as a win takes 3");
  await expect(app.id("stuck")).toBeEmpty();
});

test("the theme button changes the colours, and is remembered", async ({ app, page }) => {
  const root = page.locator("html");
  await app.visit();
  await expect(root).toHaveCSS("background-color", "rgb(241, 240, 236)");
  await app.click("Switch between light and dark");
  await expect(root).toHaveCSS("background-color", "rgb(18, 21, 27)");
  await app.reload();
  await expect(root).toHaveCSS("color", "rgb(233, 236, 242)");
  await app.click("Switch between light and dark");
  await expect(root).toHaveCSS("background-color", "rgb(241, 240, 236)");
});
