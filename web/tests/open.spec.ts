import { native } from "./library";
import { example, expect, levelFile, packFile, test } from "./playground";

test("each pasted contest input shows its own answers, as judge prints them @main", async ({
  app,
  page,
}) => {
  const answers = page.locator("#answers samp");
  const first = "6 1\n1 0 2 1 1 3\n2 1\n3 2\n4 1\n2 1 0 3\n0 0\n";
  await app.visit();
  await app.paste(first);
  await expect(app.id("open-text")).toHaveValue(first);
  await expect(app.id("open-error")).toBeEmpty();
  await app.click("Contest input: Curling 2.0 (curling)");
  await expect(answers).toHaveText(["4", "1", "-1"]);
  await app.click("Copy");
  await expect(app.id("answers-status")).toHaveText("Copied.");

  await app.click("Open");
  await expect(app.id("open-text")).toHaveValue("");
  await app.paste();
  await expect(app.id("open-text")).toHaveValue(native(["judge", "curling"], first));
  await app.id("open-text").selectText();
  await app.paste("6 4\n0100\n1110\n1000\n0000\n0111\n0000\n\nleft over\n");
  await app.click("Open level");
  await page.getByRole("button", { name: "(boj2206)" }).click();
  await expect(answers).toHaveText(["15"]);
  await expect(app.id("answer")).toHaveText("15");
  await expect(app.id("par")).toHaveText("14");
  await expect(app.id("notice")).toContainText("goes on after its last data set, at line 9");

  await app.paste("S.G\n");
  await expect(app.id("open-text")).toHaveValue("S.G\n");
  await app.click("Map with standard rules");
  await expect(app.id("par")).toHaveText("2");
  await expect(app.id("notice")).toBeEmpty();
  await expect(app.id("answers")).toBeHidden();
});

test("plain maps, level files and contest inputs open", async ({ app }) => {
  await app.visit();
  await app.openText("\uFEFFs,.,.\r\n#,#,g\r\n");
  await expect(app.id("par")).toHaveText("3");
  await app.openText("1\n2\npr\nka\n", /\(forest\)/);
  await expect(app.id("par")).toHaveText("2");
  await app.openText(levelFile(["S..G"]), /ice rules/);
  await expect(app.id("par")).toHaveText("1");
});

test("a file's bad levels are told of, and stay in its download", async ({ app }) => {
  const pack = packFile(levelFile(["S.G", "."]), levelFile(["S....G"]), levelFile(["S?G"]));
  await app.visit();
  await app.choose({ "pack.toml": pack });
  await expect(app.id("par")).toHaveText("5");
  await expect(app.id("notice")).toContainText(/1 level is not finished. 1 level cannot.* Line 5/);
  await app.id("levels").selectOption({ index: 1 });
  await expect(app.id("verdict")).toContainText('Row 1, column 2: the rules have no tile "?"');
  await app.click("Share");
  expect((await app.download("All levels")).text).toBe(pack);
});

test("bad input shows its cause beside it, and nothing is lost", async ({ app, page }) => {
  await app.visit(levelFile(["S.G"]));
  await app.openText("S..\n.?G\n");
  await expect(app.id("open-error")).toContainText("Line 2, column 2: unknown character");
  await app.click("Show me");
  await page.keyboard.type("#");
  await expect(app.id("open-text")).toHaveValue("S..\n.#G\n");

  await app.choose({ "a.txt": Buffer.from([0xff, 0xfe]) });
  await expect(app.id("open-error")).toContainText("not UTF-8");
  await page.keyboard.press("Escape");
  await expect(app.id("par")).toHaveText("2");
});

test("a bad link shows its cause and no par", async ({ app, page, site }) => {
  await app.visit(levelFile(["S.G"]));
  await expect(app.id("par")).toHaveText("2");
  const causes = {
    "%E0%A4%A": "not percent-encoded",
    "": "the map is empty",
    [encodeURIComponent("..G")]: "no start",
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

test("the second click of a double click in a dialog paints nothing", async ({ app }) => {
  const expectUnpainted = async (name: string) => {
    await expect(app.id("save-status")).toContainText(name);
    await expect(app.id("undo")).toBeDisabled();
  };
  // In a window of this size, the board lies behind all of these buttons.
  await app.page.setViewportSize({ width: 1280, height: 900 });
  await app.edit(Array(9).fill("............").with(0, "S..........G"), 'name = "Wide"');
  await app.openText(example("curling.in"));
  await app.button("Contest input: Curling 2.0 (curling)").dblclick();
  await expectUnpainted("Curling 2.0");
  const answers = native(["judge", "curling"], example("curling.in")).trim().split("\n");
  await expect(app.page.locator("#answers samp")).toHaveText(answers);

  await app.click("My levels");
  await app.button("Open Wide").dblclick();
  await expectUnpainted("Wide");

  await app.click("Open");
  await app.id("open-text").fill(`S..........G\n${"............\n".repeat(8)}`);
  await app.button("Open level").dblclick({ position: { x: 5, y: 5 } });
  await expectUnpainted("Pasted level");
  await app.paint("wall", [2, 2]);
  await expect(app.id("undo")).toBeEnabled();
});

test("each of several files opens, or is asked about, or is named @main", async ({ app }) => {
  await app.visit();
  await app.choose({ "a.toml": "map = 'SG'", "b.xsb": "#####\n#@$.#\n#####", "c.txt": "S.G" });
  await expect(app.id("notice")).toContainText("Opened into My levels: a, b, c.");
  await expect(app.id("par")).toHaveText("1");

  await app.drop({ "bad.toml": "map = ", "d.txt": "pra", "e.txt": "S..G", "last.txt": "?" });
  await expect(app.id("open-title")).toHaveText("Open bad.toml");
  await app.click("Skip this file");
  await app.click("Map with forest rules");
  await expect(app.id("open-title")).toHaveText("Open last.txt");
  await app.click("Close");
  await expect(app.id("notice")).toContainText("d, e. Not opened: bad.toml, last.txt.");
  await app.expectPacks(["d", "e", "a", "b", "c", "Tour"]);
});

test("a collection opens as the program reads it, with its bad board to mend @main", async ({
  app,
}) => {
  const boards = Array.from(
    { length: 1623 },
    (_, index) => `; No. ${index + 1}\n\n######\n#${index === 1 ? " " : "@"}$ .#\n######\n`,
  );
  await app.visit();
  await app.drop({ "many.sok": Buffer.from(`Author: Ren\xe9\n\n${boards.join("\n")}`, "latin1") });
  await expect(app.page.locator("#levels option")).toHaveCount(1623);
  await expect(app.id("par")).toHaveText("2");
  await expect(app.id("notice")).toContainText(
    /1 level is not finished. Line \d+.*no (start|player)/,
  );
  await app.id("levels").selectOption({ index: 1 });
  await expect(app.id("name")).toHaveValue("No. 2");
  await app.paint("start", [2, 2]);
  await expect(app.id("par")).toHaveText("2");
});

test("a notice goes once the level is mended, and the board stays where it is", async ({ app }) => {
  await app.edit(["S.."]);
  await expect(app.id("notice")).toContainText("the board has no goal");
  const before = await app.id("board").boundingBox();
  await app.paint("goal", [1, 3]);
  await expect(app.id("par")).toHaveText("2");
  await expect(app.page.locator("body")).not.toContainText("no goal");
  expect(await app.id("board").boundingBox()).toEqual(before);
});
