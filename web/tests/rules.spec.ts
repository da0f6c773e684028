import { boxOf, expect, test } from "./playground";

test("rules can be picked and edited, and their errors are kept @main", async ({ app }) => {
  await app.edit(["S.!.G", "#####"]);
  await app.id("rule-set").selectOption("forest");
  await app.expectRows(["prdra", "kkkkk"]);

  await app.typeRules('extends = "forest"\nlives = 1');
  await expect(app.id("verdict")).toContainText("the lives run out");
  await app.typeRules('extends = "forest"\nlifes = 2');
  await expect(app.id("rules-error")).toContainText(/Line 2, column 1: .*lifes/);
  await app.reload();
  await expect(app.id("rules-text")).toContainText("lifes = 2");
  await expect(app.id("par")).toBeEmpty();

  await app.typeRules('extends = "ice"');
  await expect(app.id("verdict")).toContainText("the rules have no tile");
  await app.typeRules('extends = "forest"');
  await expect(app.id("par")).toHaveText("4");
});

test("other rule sets and back, with edits between, loses no tile and no rule", async ({ app }) => {
  await app.edit(["S~K#>TG", "......."], 'lives = 7\ntiles.T = { name = "thorns", damage = 2 }');
  await app.id("rule-set").selectOption("forest");
  await app.id("name").fill("Renamed");
  await app.paint("danger", [2, 1]);
  await app.id("rule-set").selectOption("curling");
  await app.reload();
  await app.id("rule-set").selectOption("custom");
  await app.expectRows(["S~K#>TG", "!......"]);
  await expect(app.id("rules-summary")).toContainText("7 lives");
  await expect(app.id("name")).toHaveValue("Renamed");
});

test("the editor loads when it is opened, and shows an error in its place", async ({
  app,
  page,
}) => {
  const scripts: string[] = [];
  page.on("request", (request) => scripts.push(request.url()));
  await app.edit(["S.G"]);
  expect(scripts.join()).not.toContain("code-editor");
  await page.getByText("Edit the rules as TOML").click();
  await app.id("rules-text").click();
  expect(scripts.join()).toContain("code-editor");

  const advice = {
    '"^" = { damage = 1 }': '"^" is already defined on line 20',
    "T = { name = thorns }": 'write "thorns"',
    "T = { name = “thorns” }": "straight",
    "lives = 2": "move it above the [tiles] line",
  };
  await page.keyboard.press("ControlOrMeta+End");
  const sizes = [
    { width: 844, height: 390 },
    { width: 360, height: 740 },
    { width: 1280, height: 600 },
  ];
  for (const [line, message] of Object.entries(advice)) {
    await page.setViewportSize(sizes.shift() ?? { width: 1280, height: 800 });
    await page.keyboard.press("Shift+Home");
    await page.keyboard.insertText(line);
    const [error, typed] = [app.id("rules-error"), page.locator(".cm-line").last()];
    await expect(error).toContainText(message);
    await expect(error).toBeInViewport({ ratio: 0.9 });
    await expect(typed).toBeInViewport();
    const { y, height } = await boxOf(typed);
    expect((await boxOf(error)).y).toBeGreaterThanOrEqual(y + height);
  }

  const mark = page.locator(".faulty-word");
  await page.keyboard.press("ControlOrMeta+Home");
  await expect(mark).not.toBeInViewport();
  await app.click("Show me");
  await expect(mark).toHaveText("lives");
  await expect(mark).toBeInViewport();
  const [line = ""] = /\d+/.exec(await app.id("rules-error").innerText()) ?? [];
  await expect(page.locator(".cm-lineNumbers").getByText(line, { exact: true })).toBeInViewport();
});

test("tiles with the same properties look different", async ({ app }) => {
  await app.edit(
    ["SG"],
    'tiles.o = { name = "oak", solid = true }\ntiles.e = { name = "elm", solid = true }',
  );
  const pictures = ["wall", "oak", "elm"].map((name) =>
    app.button(name).locator("img").getAttribute("src"),
  );
  expect(new Set(await Promise.all(pictures)).size).toBe(3);
});

for (const symbol of ["T", "a"]) {
  test(`fences that are drawn while the tile ${symbol} has a typo outlive its correction`, async ({
    app,
  }) => {
    await app.edit(["S..", "...", "..G"]);
    await app.addToRules(`${symbol} = { solid = tru }`);
    await app.paint("fence", [2, 2.4]);
    await app.paint("fence", [2.4, 2]);
    await app.paint("fence", [1.4, 2]);
    await app.paint("fence", [2, 1.4]);
    await app.addToRules("e }", 2);
    await expect(app.id("par")).toHaveText("4");
    await app.typeRules("lives = 2");
    await expect(app.id("rules-summary")).toContainText("2 lives");
    await app.id("board").focus();
    await app.play("UULLDR");
    await expect(app.id("cursor-status")).toHaveText(
      /^Row 2, column 2: .*up, fence down, fence left, fence right$/,
    );
  });
}

test("all rules that were typed, with an error or not, can be picked again", async ({ app }) => {
  const picker = app.id("rule-set");
  await app.edit(["S.!G"]);
  await app.typeRules("lifes = 2");
  await picker.selectOption("ice");
  await app.typeRules('extends = "ice"\nmax_moves = 9');
  await picker.selectOption("forest");
  await app.reload();
  await picker.selectOption({ label: "Custom 2" });
  await expect(app.id("rules-summary")).toContainText("at most 9 moves");
  await picker.selectOption({ label: "Custom" });
  await expect(app.id("rules-text")).toHaveText("lifes = 2");
  await app.expectRows(["S.!G"]);
});

for (const [rules, head] of Object.entries({ standard: "", custom: "lives = 7" })) {
  test(`a fence that is drawn under Ice is all that ${rules} rules gain`, async ({ app }) => {
    await app.edit(["S.K!*", "...DG"], head);
    await app.id("rule-set").selectOption("ice");
    await app.paint("fence", [1, 2.4]);
    await expect(app.id("rule-set")).toHaveValue("ice");
    await app.id("rule-set").selectOption(rules);
    await app.expectRows(["S|K!*", "...DG"]);

    // These two cells stand in for the key and the spikes.
    await app.id("rule-set").selectOption("ice");
    await app.paint("fence", [1, 2.4]);
    await app.paint("fence", [1, 3.4]);
    await app.id("rule-set").selectOption(rules);
    await app.expectRows(["S.a!*", "...DG"]);
    expect(await app.linkedFile()).toContain('gives = "key"\nfence = "R"');
    await expect(app.id("rule-set")).toHaveValue(rules);
  });
}
