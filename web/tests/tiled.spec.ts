// Tiled maps, which come as several files.
import { readFileSync } from "node:fs";

import { expect, type Playground, test } from "./playground";

const example = (name: string) =>
  readFileSync(new URL(`../../examples/tiled/${name}`, import.meta.url), "utf8");
const pond = { "pond.tmx": example("pond.tmx") };
const tiles = { "tiles.tsx": example("tiles.tsx") };

function ownMap(more = "") {
  return `<map width="3" height="1" tilewidth="8" tileheight="8">${more}
    <tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="3">
      <tile id="0" type="start"/><tile id="1" type="spikes"/><tile id="2" type="goal"/></tileset>
    <layer width="3" height="1"><data encoding="base64" compression="zlib">eJxjZGBgYAJiZiAGAAA0AAc=</data></layer></map>`;
}

async function drop({ page }: Playground, files: Record<string, string>) {
  await page.evaluate((texts) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) {
      const file = name.endsWith(".png")
        ? new File([Uint8Array.of(0x89, 0x50)], name, { type: "image/png" })
        : new File([text], name);
      dataTransfer.items.add(file);
    }
    document.body.dispatchEvent(
      new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
    );
  }, files);
}

test("a map that is dropped with its tileset and pictures opens", async ({ app }) => {
  await app.visit();
  await drop(app, { "tiles.png": "", ...tiles, ...pond });
  await expect(app.id("par")).toHaveText("8");
  await expect(app.id("notice")).toContainText(/pond.tmx: 7 by 5 cells.*"standard"/);
  await expect(app.id("route").locator("image")).toHaveCount(1);
  await expect(app.id("expectation")).toContainText("As expected: moves = 8");
});

test("a missing tileset is asked for by name @main", async ({ app }) => {
  await app.visit();
  await app.openFile("pond.tmx", pond["pond.tmx"]);
  await expect(app.id("open-offers")).toContainText("This map needs tiles.tsx.");
  await app.openFile("other.tsx", tiles["tiles.tsx"]);
  await expect(app.id("open-offers")).toContainText("This map needs tiles.tsx.");
  await app.openFile("tiles.tsx", "<tileset>\n<tile");
  await expect(app.id("open-error")).toContainText("tiles.tsx:2:6: damaged XML");
  await app.openFile("tiles.tsx", tiles["tiles.tsx"]);
  await expect(app.id("par")).toHaveText("8");

  // The tileset may have changed since, so it is asked for again.
  await app.openFile("pond.tmx", pond["pond.tmx"]);
  await expect(app.id("open-offers")).toContainText("This map needs tiles.tsx.");
});

test("a rule file applies whether or not the map names it", async ({ app }) => {
  const named = ownMap('<properties><property name="rules" value="../game.toml"/></properties>');
  await app.visit();
  await drop(app, { "a.tmx": ownMap() });
  await expect(app.id("verdict")).toContainText("Solvable in 2 moves");
  await drop(app, {
    "a.tmx": ownMap(),
    "base.toml": "lives = 1",
    "game.toml": 'extends = "base.toml"',
  });
  await expect(app.id("verdict")).toContainText("Unsolvable");

  await drop(app, { "b.tmx": named });
  await expect(app.id("open-offers")).toContainText("This map needs game.toml.");
  await drop(app, { "game.toml": 'extends = "base.toml"' });
  await expect(app.id("open-offers")).toContainText("This map needs base.toml.");
  await drop(app, { "base.toml": "lives = 1" });
  await expect(app.id("notice")).toContainText("b.tmx");
  await expect(app.id("verdict")).toContainText("Unsolvable");
});

test("several maps become one pack", async ({ app }) => {
  await app.visit();
  await drop(app, { ...pond, "a.tmx": ownMap(), ...tiles });
  await expect(app.id("levels").locator("option")).toHaveText([/pond\.tmx/, /a\.tmx/]);
});
