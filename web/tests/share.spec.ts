import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { strFromU8, unzipSync } from "fflate";

import { native } from "./library";
import { example, expect, levelFile, Playground, test } from "./playground";

test("a shared link opens the same level in another browser @main", async ({
  app,
  browser,
  site,
}) => {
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

test("a dialog does not outlive its level", async ({ app }) => {
  await app.edit(["S.G"]);
  await app.click("Share");
  await app.visit(levelFile(["S..G"]));
  await expect(app.id("par")).toHaveText("3");
  await expect(app.id("share-dialog")).toBeHidden();
});

test("a download keeps the file's comments and expectations, and unfinished levels @main", async ({
  app,
}) => {
  const original = example("mechanics.toml");
  const downloadAll = async () => {
    await app.click("Share");
    const { text } = await app.download("All levels");
    await app.page.keyboard.press("Escape");
    return text;
  };
  await app.visit();
  await app.choose({ "mechanics.toml": original });
  await expect(app.id("name")).toHaveValue("lives");
  await app.paint("wall", [1, 1]);
  await expect(app.id("expectation")).toHaveText('As expected: status = "solved", moves = 11.');
  const painted = original.replace("..G....", "#.G....");
  expect(await downloadAll()).toBe(painted);

  await app.paint("floor", [2, 3]);
  await expect(app.id("expectation")).toContainText("Expected moves = 11, but now 3.");
  await app.click("Update expectation");
  await expect(app.id("expectation")).toContainText("As expected");
  await app.id("levels").selectOption({ index: 1 });
  await app.paint("floor", [1, 1]);
  await expect(app.id("verdict")).toContainText("no goal");
  expect(await downloadAll()).toBe(
    painted
      .replace("####.!.", "##.#.!.")
      .replace("moves = 11", "moves = 3")
      .replace("G#!.!!", ".#!.!!"),
  );
  await expect(app.id("share-status")).toContainText("1 level is in it as drawn");
});

/** The files that the program makes of a level file, by their names. */
async function converted(text: string, name: string) {
  const folder = await mkdtemp(join(tmpdir(), "tilesolve-"));
  native(["convert", "-", "-o", join(folder, name)], text);
  const files: Record<string, string> = {};
  for (const file of await readdir(folder))
    files[file] = await readFile(join(folder, file), "utf8");
  await rm(folder, { recursive: true });
  return files;
}

test("a level or a pack downloads in each format, as convert writes it", async ({ app }) => {
  const pack = example("sokoban.toml");
  await app.visit();
  await app.choose({ "crates.toml": `${pack}\n[[level]]\nname = "Draft"\nmap = '#$.#'\n` });
  await expect(app.id("rule-set")).toHaveValue("sokoban");
  await app.click("Share");
  const level = await app.id("level-file").inputValue();
  for (const format of ["Sokoban .xsb", "Tiled .tmx", "Tiled .tmj"]) {
    const files = [await app.download(format)];
    if (format.startsWith("Tiled")) files.push(await app.download("Download its tiles"));
    const found = Object.fromEntries(files.map(({ name, text }) => [name, text]));
    expect(found).toEqual(await converted(level, files[0]?.name ?? ""));
  }

  const { name, text } = await app.download("All as .xsb");
  expect({ [name]: text }).toEqual(await converted(pack, "crates.xsb"));
  await expect(app.id("share-status")).toContainText("Left out, as not finished: Draft.");
  const maps = Object.entries(unzipSync((await app.download("All as .tmx")).bytes));
  expect(Object.fromEntries(maps.map(([file, map]) => [file, strFromU8(map)]))).toEqual(
    await converted(pack, "crates.tmx"),
  );
});
