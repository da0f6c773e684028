// Painting things on top of the ground, and fences on the sides of cells.
import { native } from "./library";
import { example, expect, levelFile, packFile, Playground, test } from "./playground";

test("a thing keeps its ground, through a reload, a link and a download", async ({
  app,
  browser,
  site,
}) => {
  await app.edit(["S.~~.", "....G"]);
  await app.paint("crate", [1, 3]);
  await app.paint("target", [1, 5]);
  await app.expectRows(["S.~~:", "....G"]);
  await expect(app.id("verdict")).toHaveText("Solvable in 4 moves with 1 push.");

  await app.reload();
  await expect(app.id("par")).toHaveText("4");
  await app.click("Share");
  const { text } = await app.download("TOML");
  expect(text).toContain("place = { crate = [[1, 3]] }");
  expect(JSON.parse(native(["solve", "--json", "-"], text))).toMatchObject({ moves: 4, pushes: 1 });

  const other = new Playground(await browser.newPage(), site);
  await other.page.goto(await app.id("link").inputValue());
  await expect(other.id("verdict")).toHaveText("Solvable in 4 moves with 1 push.");
  await other.page.close();
});

test("a thing that is painted again goes, and leaves its ground", async ({ app }) => {
  await app.edit(["S~#.G"], "place = { gem = [[1, 2]] }");
  await app.paint("gem", [1, 2]);
  await app.expectPlace(undefined);
  await app.paint("helper", [1, 2], [1, 4]);
  await app.expectRows(["S~&&G"]);
  await app.expectPlace("{ helper = [[1, 2]] }");
  await app.paint("start", [1, 2]);
  await app.expectRows([".~&&G"]);
  await app.expectPlace("{ start = [[1, 2]] }");
  await app.paint("wall", [1, 2]);
  await app.expectPlace(undefined);
  await app.click("Undo");
  await app.expectPlace("{ start = [[1, 2]] }");
});

for (const [rules, before, after] of [
  ["ice", "S...", "S.G."],
  ["curling", "2000", "2030"],
] as const) {
  test(`the one goal brush gives the goal of ${rules}, which stops a slide`, async ({ app }) => {
    await app.edit([before], `extends = "${rules}"`);
    await expect(app.button("goal")).toHaveCount(1);
    await app.paint("goal", [1, 3]);
    await app.expectRows([after]);
    await app.paint("fence", [1.4, 3]);
    await expect(app.id("par")).toHaveText("1");
    await app.paint("goal", [1, 3]);
    await app.paint("fence", [1.4, 3]);
    await app.expectRows([before]);
  });
}

test("Edit draws a gate as the game begins with it", async ({ app }) => {
  const gate = (x: number) =>
    app.id("tiles").evaluate((canvas: HTMLCanvasElement, column) => {
      const side = canvas.height;
      const { data = [] } =
        canvas.getContext("2d")?.getImageData(column * side, side / 2, side, 1) ?? {};
      return data[3] ? data.join() : undefined;
    }, x);
  await app.edit(["S=[]G"]);
  await expect.poll(async () => (await gate(2)) && gate(3)).toBeDefined();
  const [shut, open] = [await gate(2), await gate(3)];
  expect(shut).not.toBe(open);
  await app.paint("crate", [1, 2]);
  await expect.poll(async () => [await gate(2), await gate(3)]).toEqual([open, shut]);
});

test("Sokoban's own characters are used where they say it all", async ({ app }) => {
  await app.edit(["#@ $ .#"], 'extends = "sokoban"');
  await expect(app.id("palette").getByRole("button")).toHaveText(["floor", "wall"]);
  await app.paint("target", [1, 2]);
  await app.paint("crate", [1, 6]);
  await app.expectRows(["#+ $ *#"]);
  await app.paint("start", [1, 3]);
  await app.expectRows(["#.@$ *#"]);
  await app.expectPlace(undefined);
});

test("a fence goes on the side that is nearest, from either cell", async ({ app }) => {
  await app.edit(["S....", ".....", "..G.."], 'extends = "robots"');
  await expect(app.id("verdict")).toContainText("Unsolvable");
  await app.paint("fence", [1, 3.6], [3, 3.9]);
  await app.expectRows(["S.|..", "..|..", "..|.."]);
  await app.expectPlace("{ goal = [[3, 3]] }");
  await expect(app.id("par")).toHaveText("2");
  await app.paint("fence", [2.4, 3]);
  await app.expectRows(["S.|..", "..J..", "..|.."]);
  await app.paint("fence", [2, 3.4]);
  await app.expectRows(["S.|..", ".._..", "..|.."]);
  await expect(app.id("rule-set")).toHaveValue("robots");
});

test("a fence that no tile has adds one to the rules, once", async ({ app }) => {
  await app.edit(["S...", "#...", "..G."], 'extends = "ice"');
  await app.paint("fence", [1, 3.4], [2, 3.4]);
  await app.expectRows(["S.a.", "#.a.", "..G."]);
  await expect(app.id("par")).toHaveText("2");
  await app.reload();
  await app.click("Share");
  const { text } = await app.download("TOML");
  expect(text).toMatch(/^extends = "ice"\n\n#.*\n\[tiles."a"]\nslippery = true\nfence = "R"\n\n/);
  expect(native(["solve", "-"], text)).toContain("solved in 2 moves: RD");
});

test("the keyboard paints things and fences", async ({ app, page }) => {
  await app.edit(["S~.", "..G"]);
  await app.click("gem");
  await app.id("board").focus();
  for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
  await app.click("fence");
  await app.id("board").focus();
  await page.keyboard.press("Shift+ArrowLeft");
  await expect(app.id("cursor-status")).toHaveText("Row 1, column 2: ice, gem, fence left");
  await app.expectRows(["|~.", "..G"]);
  await app.expectPlace("{ start = [[1, 1]], gem = [[1, 2]] }");
});

test("resizing and generating keep what was placed", async ({ app }) => {
  const place = "{ start = [[1, 1]], goal = [[4, 5]] }";
  await app.edit(["~....", ".....", ".....", "....~"], `place = ${place}`);
  await app.click("Narrower");
  await expect(app.id("verdict")).toContainText("no goal");
  await app.click("Wider");
  await app.expectPlace(place);

  await app.generateAroundDrawing("6");
  await app.expectPlace(place);
});

test("a file's own place lies on all its levels, until one is painted", async ({ app }) => {
  const shared = "place = { start = [[1, 1]], goal = [[1, 3]] }\n";
  await app.visit(shared + packFile(levelFile(["...."]), levelFile([".!."])));
  await app.click("Edit");
  await app.paint("start", [1, 4]);
  await expect(app.id("par")).toHaveText("1");
  await app.click("Share");
  const { text } = await app.download("All levels");
  expect(text).toContain(shared);
  expect(native(["solve", "-"], text)).toMatch(/1 move: L[^]*2 moves: RR/);
});

test("a Sokoban collection opens with its titles, as a file or pasted", async ({ app }) => {
  const collection =
    "; First\n\n#####\n#@$.#\n#####\n\n; Second\n\n ####\n##  ##\n#.$ @#\n######\n";
  await app.visit();
  await app.choose({ "two.xsb": collection });
  await expect(app.page.locator("#levels option")).toHaveText(["1/2 · First", "2/2 · Second"]);
  await expect(app.id("rule-set")).toHaveValue("sokoban");
  await expect(app.id("verdict")).toHaveText("Solvable in 1 move with 1 push.");

  await app.click("Tour");
  await app.openText("6#\n#@-$.#\n6#\nTitle: Packed\n");
  await expect(app.id("open-error")).not.toContainText("--rules");
  await app.click("Map with sokoban rules");
  await expect(app.id("name")).toHaveValue("Packed");
  await expect(app.id("par")).toHaveText("2");

  const level = (name: string, row: string) =>
    `<Level Id="${name}">\n<L>#####</L>\n<L>${row}</L>\n<L>#####</L>\n</Level>\n`;
  const xml = `<?xml version="1.0" encoding="ISO-8859-1"?>\n<SokobanLevels><LevelCollection>
    ${level("Caf\xe9", "#@$.#")}${level("Empty", "# $.#")}</LevelCollection></SokobanLevels>`;
  await app.click("Tour");
  await app.choose({ "two.slc": Buffer.from(xml, "latin1") });
  await expect(app.page.locator("#levels option")).toHaveText(["1/2 · Café", "2/2 · Empty"]);
  await expect(app.id("par")).toHaveText("1");
});

for (const title of ["Sokoban", "Robots", "Paint"]) {
  test(`the ${title} example can be watched to its end`, async ({ app, page }) => {
    const name = title.toLowerCase();
    const file = example(`${name}.toml`);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await app.visit();
    await app.click(title);
    await expect(app.id("rule-set")).toHaveValue(name);
    await expect(app.id("par")).toHaveText(/moves = (\d+)/.exec(file)?.[1] ?? "");
    await app.click("Play");
    await app.click("Watch");
    await expect(app.id("game-status")).toContainText("right on par");
  });
}
