import { readFile } from "node:fs/promises";

import { expect, levelFile, packFile, type Playground, test } from "./playground";

function numberedPack(count: number): string {
  const names = Array.from({ length: count }, (_, index) => `name = "No. ${index + 1}"`);
  return packFile(...names.map((name) => levelFile(["S...G", "....."], name)));
}

test("an edit outlives its tab, and reaches the others @main", async ({ app }) => {
  await app.edit(["S.G", "..."], 'name = "Mine"');
  await app.saved();
  const other = await app.newTab();
  await other.visit();
  await expect(other.id("par")).toHaveText("2");

  await app.paint("wall", [1, 2]);
  await expect(other.id("par")).toHaveText("4");
  // With no message of the last edit, the other tab can have it only from storage.
  await app.page.evaluate(() => {
    BroadcastChannel.prototype.postMessage = () => undefined;
  });
  await app.paint("spikes", [2, 2]);
  await app.saved();
  await app.page.close();
  await other.reload();
  await other.expectRows(["S#G", ".!."]);
  await other.expectPacks(["Mine"]);
});

test("tabs that edit one pack unaware of each other both keep their work @main", async ({
  app,
}) => {
  // A frozen tab misses the other's messages in the same way.
  await app.page.context().addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => undefined;
  });
  await app.edit(["S.G", "..."], 'name = "Mine"');
  await app.saved();
  const other = await app.newTab();
  await other.visit();
  await app.paint("wall", [1, 2]);
  await app.saved();
  await other.paint("pit", [2, 2]);
  await expect(other.id("save-status")).toContainText("yours is now Mine (copy)");

  await app.reload();
  await app.expectRows(["S#G", "..."]);
  await app.expectPacks(["Mine (copy)", "Mine"]);
  await app.click("Open Mine (copy)");
  await app.expectRows(["S.G", ".X."]);
});

test("a large pack outlives a link, a reload, an example and 200 strokes", async ({
  app,
  page,
}) => {
  await app.visit();
  await app.choose({ "big.toml": numberedPack(300) });
  await expect(app.id("save-status")).toHaveText("Added to My levels as big");
  await app.id("levels").selectOption({ index: 299 });
  await app.paint("wall", [1, 3]);

  await app.visit(levelFile(["SG"], 'name = "Linked"'));
  await expect(app.id("save-status")).toHaveText("Added to My levels as Linked");
  await app.reload();
  await app.click("Tour");
  await app.click("Edit");
  await app.id("board").evaluate((board) => {
    for (let stroke = 0; stroke < 202; ++stroke)
      board.dispatchEvent(new KeyboardEvent("keydown", { key: stroke % 2 ? "#" : "X" }));
  });
  await expect(app.id("verdict")).toContainText("no start");

  await app.expectPacks(["Tour", "Linked", "big"]);
  await app.click("Open big");
  await expect(page.locator("#levels option")).toHaveCount(300);
  await expect(app.id("name")).toHaveValue("No. 300");
  await app.expectRows(["S.#.G", "....."]);
  await app.click("Undo");
  await app.expectRows(["S...G", "....."]);
});

test("Back after a link returns to the whole pack @main", async ({ app, page }) => {
  await app.visit(numberedPack(11));
  await app.id("levels").selectOption({ index: 4 });
  await app.visit(levelFile(["SG"]));
  await expect(app.id("par")).toHaveText("1");
  await page.evaluate(() => history.back());
  await expect(app.id("name")).toHaveValue("No. 5");
  await expect(page.locator("#levels option")).toHaveCount(11);
  await page.evaluate(() => history.forward());
  await expect(app.id("par")).toHaveText("1");
  await app.expectPacks(["Shared level", "Shared levels"]);
});

test("packs are made, renamed and deleted on purpose @main", async ({ app, page }) => {
  await app.visit();
  await app.click("My levels");
  await app.click("New level");
  await expect(app.id("par")).toHaveText("12");
  await app.expectPacks(["New level", "Tour"]);
  await app.click("Rename New level");
  await page.getByLabel("New name").fill("Tour ");
  await page.keyboard.press("Enter");
  await expect(app.id("packs-status")).toHaveText("Another pack is called “Tour”.");
  await page.getByLabel("New name").fill("<b>World 1</b>");
  await page.keyboard.press("Enter");
  await expect(app.id("packs").locator("b")).toHaveText(["<b>World 1</b>", "Tour"]);

  await app.button("Delete Tour").dblclick();
  await app.reload();
  await app.expectPacks(["<b>World 1</b>", "Tour"]);
  await app.click("Delete <b>World 1</b>");
  await app.click("Delete");
  // The question hides the pack's name, and stays until the list is drawn again.
  await expect(app.id("packs")).not.toContainText("for good");
  await expect(app.id("packs").locator("b")).toHaveText(["Tour"]);
  await app.reload();
  await expect(app.id("name")).toHaveValue("The frozen vault");
  await app.expectPacks(["Tour"]);
});

test("edits outlive a reload that comes before they are stored @main", async ({ app }) => {
  await app.edit(["S...G"], 'name = "Mine"');
  await app.saved();
  await app.page.evaluate(async () => {
    // A transaction that never ends keeps the saves waiting, as a slow disk does.
    const opening = indexedDB.open("tilesolve");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction("versions", "readwrite").objectStore("versions");
    const keepBusy = () => void (store.count().onsuccess = keepBusy);
    keepBusy();
  });
  await app.paint("ice", [1, 2]);
  await app.paint("ice", [1, 3]);
  await app.reload();
  await app.expectRows(["S~~.G"]);
  await app.expectPacks(["Mine"]);
});

test("renaming and deleting take a pack as another tab has left it @main", async ({
  app,
  page,
}) => {
  await app.edit(["S...G"], 'name = "Mine"');
  await app.saved();
  const other = await app.newTab();
  await other.visit();
  await app.click("Tour");
  await app.click("My levels");
  await app.click("Rename Mine");
  await other.paint("ice", [1, 2]);
  await other.saved();
  await page.getByLabel("New name").fill("Ours");
  await app.click("Rename");
  await expect(other.id("save-status")).toHaveText("In My levels as Ours");
  await other.expectRows(["S~..G"]);
  await expect(app.id("packs").locator("b")).toHaveText(["Ours", "Tour"]);

  await app.click("Delete Ours");
  await other.paint("ice", [1, 3]);
  await other.saved();
  await app.click("Delete");
  await expect(other.id("save-status")).toContainText("Deleted in another tab");
  await other.reload();
  await expect(other.id("notice")).toContainText("no longer in My levels");
  await other.expectPacks(["Tour"]);

  await app.click("Rename Tour");
  await other.click("Delete Tour");
  await other.click("Delete");
  await expect(app.id("save-status")).toContainText("Deleted in another tab");
  await app.click("Rename");
  await expect(app.id("packs-status")).toHaveText("“Tour” has been deleted in another tab.");
});

test("Back to a deleted pack offers its level, and brings nothing back unasked", async ({
  app,
  page,
}) => {
  await app.visit(numberedPack(3));
  await app.visit(levelFile(["SG"]));
  await app.click("My levels");
  await app.click("Delete Shared levels");
  await app.click("Delete");
  await expect(app.id("packs").locator("li")).toHaveCount(1);
  await app.click("Close");
  await page.evaluate(() => history.back());
  await expect(app.id("notice")).toContainText("no longer in My levels");
  await app.expectPacks(["Shared level"]);
  await app.click("Close");
  await app.click("Open that level");
  await expect(app.id("name")).toHaveValue("No. 1");
});

test("a link, a bookmark or an example adds no second copy @main", async ({ app }) => {
  await app.visit();
  await app.id("levels").selectOption({ index: 1 });
  await app.paint("wall", [1, 1]);
  await app.click("Share");
  await app.click("Copy link");
  await expect(app.id("share-status")).toHaveText("Link copied.");
  const bookmark = await app.id("link").inputValue();
  await app.click("Close");
  for (let round = 0; round < 2; ++round) {
    await app.visit(levelFile(["SG"]));
    await expect(app.id("par")).toHaveText("1");
    await app.button("Robots").dblclick();
    await app.click("Tour");
  }
  await app.paste();
  await expect(app.id("name")).toHaveValue("Skating rink");
  await app.saved();

  const other = await app.newTab();
  await other.page.goto(bookmark);
  await expect(other.id("save-status")).toHaveText("Already in My levels as Tour");
  await expect(other.id("name")).toHaveValue("Skating rink");
  await other.expectPacks(["Tour (2)", "Robots", "Shared level", "Tour"]);
});

test("with storage off, the page says so at once and offers the download @main", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await app.visit();
  await expect(app.id("storage-warning")).toContainText("storage is off");
  await app.paint("pit", [1, 2]);
  await app.click("Curling 2.0");
  await app.expectPacks(["Curling 2.0", "Tour"]);
  await page.keyboard.press("Escape");
  expect((await app.download("Download Tour")).text).toContain("SX~~~B");
});

test("with storage full, the page says so, and saves again once there is room", async ({
  app,
  page,
  site,
}) => {
  const browser = await page.context().newCDPSession(page);
  const { origin } = new URL(site);
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await app.edit(["S.G", "..."], 'name = "Mine"');
  await expect(app.id("storage-warning")).toContainText("storage is full");
  await app.paint("wall", [1, 2]);
  expect((await app.download("Download Mine")).text).toContain("S#G");

  await browser.send("Storage.overrideQuotaForOrigin", { origin });
  await app.paint("pit", [2, 2]);
  await expect(app.id("storage-warning")).toBeEmpty();
  await app.reload();
  await app.expectRows(["S#G", ".X."]);
  await app.expectPacks(["Mine"]);
});

test.describe("what release 0.1.0 saved", () => {
  const saved = (name: string) => readFile(new URL(name, import.meta.url), "utf8");

  async function visitBlankPage({ page, site }: Playground) {
    await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
    await page.goto(`${site}blank`);
  }

  // A level with its own rules was switched to Ice, and got a fence and an error in its rules.
  test("its packs open whole, with the rules that they had before @main", async ({ app, page }) => {
    await visitBlankPage(app);
    await page.evaluate(
      async (text) => {
        const opening = indexedDB.open("tilesolve", 1);
        opening.onupgradeneeded = () => {
          const store = opening.result.createObjectStore("versions", { keyPath: "key" });
          store.createIndex("packId", "pack.id");
          store.put(JSON.parse(text));
        };
        await new Promise((resolve) => (opening.onsuccess = resolve));
      },
      await saved("pack-of-0.1.0.json"),
    );
    await app.visit();
    await expect(app.id("rules-error")).toContainText("lifes");
    await app.expectRows(["S.aG"]);
    await app.id("rule-set").selectOption("custom");
    await expect(app.id("rules-summary")).toContainText("7 lives");
    await app.expectRows(["SK|G"]);
    await app.id("rule-set").selectOption("custom 2");
    await expect(app.id("rules-error")).toContainText("lifes");
  });

  // The Tour with a wall painted was replaced by a link, whose level was then left with a lone portal
  // and an error in its rules.
  test("its single slot opens whole, with what only Undo held @main", async ({ app, page }) => {
    await visitBlankPage(app);
    await page.evaluate(
      (text) => {
        for (const storage of [localStorage, sessionStorage])
          storage.setItem("tilesolve.work.1", text);
      },
      await saved("saved-by-0.1.0.json"),
    );
    await app.visit();
    await expect(app.id("name")).toHaveValue("Grove");
    await expect(app.id("rules-error")).toContainText("lifes");
    await app.reload();
    await app.click("Undo");
    await expect(app.id("verdict")).toContainText("Row 2, column 1: a lone portal");
    await app.expectRows(["S🌲.G", "@..."]);
    await app.click("Undo");
    await expect(app.id("par")).toHaveText("5");
    await expect(app.id("expectation")).toHaveText("As expected: moves = 5.");

    await app.expectPacks(["Grove", "The frozen vault and 3 more"]);
    await app.click("Open The frozen vault and 3 more");
    await expect(page.locator("#levels option")).toHaveCount(4);
    await expect(app.id("rule-set")).toHaveValue("standard");
    expect((await app.rows())[1]).toBe("~#~~~~~~~~");
    await app.click("Undo");
    expect((await app.rows())[1]).toBe("~~~~~~~~~~");
  });

  test("its links open", async ({ app, page, site }) => {
    const link =
      "#level=extends%20%3D%20%22standard%22%0Atiles.%22%F0%9F%8C%B2%22%20%3D%20%7B%20name%20%3" +
      "D%20%22tree%22%2C%20solid%20%3D%20true%20%7D%0A%0A%5B%5Blevel%5D%5D%0Aname%20%3D%20%22Gr" +
      "ove%22%0Aexpect%20%3D%20%7B%20moves%20%3D%205%20%7D%0Amap%20%3D%20%27%27%27%0AS%F0%9F%8C" +
      "%B2.G%0A....%0A%27%27%27%0A";
    await page.goto(site + link);
    await expect(app.id("name")).toHaveValue("Grove");
    await expect(app.id("par")).toHaveText("5");
  });
});
