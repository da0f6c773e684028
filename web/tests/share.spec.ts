import { expect, levelFile, Playground, test } from "./playground";

test("a shared link opens the same level in another browser", async ({ app, browser, site }) => {
  await app.edit(["S🌲.G", "...."], 'tiles."🌲" = { name = "tree", solid = true }');
  await app.id("name").fill("50% of (Ünï) #1");
  await app.paint("tree", [1, 3]);
  await app.click("Share");

  const other = new Playground(await browser.newPage(), site);
  await other.page.goto(await app.id("link").inputValue());
  await expect(other.id("par")).toHaveText("5");
  await expect(other.id("name")).toHaveValue("50% of (Ünï) #1");
  expect(await other.rows()).toEqual(["S🌲🌲G", "...."]);
  await other.page.close();
});

test("downloads hold the level and its picture", async ({ app }) => {
  await app.visit(levelFile(["S.G"], 'name = "My level"\nexpect = { moves = 2 }'));
  await app.click("Share");
  const file = await app.download("TOML");
  expect(file.name).toBe("my-level.toml");
  expect(file.text).toContain("expect = { moves = 2 }\nmap = '''\nS.G\n'''");
  expect((await app.download("SVG")).text).toMatch(/^<svg[^]*My level[^]*solved in 2 moves/);
});

test("work outlives a reload, a new visit and a link", async ({ app, page, context, site }) => {
  await app.edit(["S.G", "..."]);
  await app.paint("wall", [1, 2]);
  await page.reload();
  await expect(app.id("par")).toHaveText("4");

  const later = new Playground(await context.newPage(), site);
  await later.visit();
  await expect(later.id("par")).toHaveText("4");
  await later.visit(levelFile(["SG"]));
  await expect(later.id("par")).toHaveText("1");
  await later.click("Undo");
  await expect(later.id("par")).toHaveText("4");

  await page.reload();
  await expect(app.id("par")).toHaveText("4");
});

test("plain maps, level files and contest inputs open", async ({ app }) => {
  await app.visit();
  await app.paste("\uFEFFs,.,.\r\n#,#,g\r\n");
  await expect(app.id("par")).toHaveText("3");
  await app.paste("1\n2\npr\nka\n", /\(forest\)/);
  await expect(app.id("par")).toHaveText("2");

  await app.paste("6 1\n1 0 2 1 1 3\n2 1\n3 2\n0 0\n");
  await app.click("Contest input: Curling 2.0 (curling)");
  await expect(app.id("par")).toHaveText("4");
  await app.id("levels").selectOption({ index: 1 });
  await expect(app.id("par")).toHaveText("1");

  const pack = `[[level]]${levelFile(["S?G"])}[[level]]${levelFile(["S....G"])}`;
  await app
    .id("open-file")
    .setInputFiles({ name: "pack.toml", mimeType: "text/plain", buffer: Buffer.from(pack) });
  await expect(app.id("par")).toHaveText("5");
  await expect(app.id("notice")).toContainText("1 level could not be opened. Line 3, column 2");
});

test("bad input shows its cause beside it, and nothing is lost", async ({ app, page }) => {
  await app.visit(levelFile(["S.G"]));
  await app.paste("S..\n.?G\n");
  await expect(app.id("open-error")).toContainText("Line 2, column 2: unknown character");
  await app.click("Show me");
  await page.keyboard.type("#");
  await expect(app.id("open-text")).toHaveValue("S..\n.#G\n");

  await app
    .id("open-file")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from([0xff, 0xfe]) });
  await expect(app.id("open-error")).toContainText("cannot be read as UTF-8");
  await page.keyboard.press("Escape");
  await expect(app.id("par")).toHaveText("2");
});

test("a bad link shows its cause and no par", async ({ app, page, site }) => {
  await app.visit(levelFile(["S.G"]));
  await expect(app.id("par")).toHaveText("2");
  const causes = {
    "%E0%A4%A": "not percent-encoded",
    "": "the map is empty",
    [encodeURIComponent(levelFile(["..G"]))]: "no start",
    [encodeURIComponent(levelFile(["S.G"], 'extends = "other.toml"'))]: "no rule file",
    [encodeURIComponent(`map = ${"[".repeat(5000)}`)]: "Line 1",
  };
  for (const [link, cause] of Object.entries(causes)) {
    await page.goto(`${site}#level=${link}`);
    await expect(app.id("open-error")).toContainText(cause);
    await expect(app.id("par")).toBeEmpty();
  }
  await page.keyboard.press("Escape");
  await expect(app.id("par")).toHaveText("2");
});

test("names in a link stay text", async ({ app, page }) => {
  const name = `"></text></svg><img id="injected" src="x" onerror="alert(1)"><script>alert(2)</script>`;
  const head = `name = '${name}'\ntiles."<" = { name = '${name}', gives = '${name}' }\ntiles."&" = { portal = true }`;
  await app.visit(levelFile(["S<.G", "&..&"], head));
  await expect(app.id("name")).toHaveValue(name);
  await app.play("R");
  await expect(app.id("game-status")).toContainText(name);
  await expect(app.id("belongings")).toContainText(name);
  await app.click("Improve");
  await expect(app.id("suggest-status")).toContainText("Tried");
  await app.click("Share");
  expect((await app.download("SVG")).text).not.toMatch(/<(script|img)/);
  await expect(page.locator("#injected, body script")).toHaveCount(0);
});

test("the drawing that a large pack replaced outlives a reload", async ({ app, page }) => {
  await app.edit(["S#", ".G"]);
  await app.paste(`[[level]]${levelFile(["S...G"])}`.repeat(100));
  for (const column of [2, 3, 4]) await app.paint("wall", [1, column]);
  await page.reload();
  for (let step = 0; step < 4; step++) await app.click("Undo");
  expect(await app.rows()).toEqual(["S#", ".G"]);
});

test("chosen rules stand in for a missing extends", async ({ app }) => {
  await app.visit();
  await app.paste(levelFile(["S..G"]), /ice rules/);
  await expect(app.id("par")).toHaveText("1");
});

test("a dialog does not outlive its level", async ({ app }) => {
  await app.edit(["S.G"]);
  await app.click("Share");
  await app.visit(levelFile(["S..G"]));
  await expect(app.id("par")).toHaveText("3");
  await expect(app.id("share-dialog")).toBeHidden();
});
