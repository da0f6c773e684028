// Tiled maps, which come as several files.
import { example, expect, test } from "./playground";

const pond = { "pond.tmx": example("tiled/pond.tmx") };
const tiles = { "tiles.tsx": example("tiled/tiles.tsx") };

function ownMap(more = "") {
  return `<map width="3" height="1" tilewidth="8" tileheight="8">${more}
    <tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="3">
      <tile id="0" type="start"/><tile id="1" type="spikes"/><tile id="2" type="goal"/></tileset>
    <layer width="3" height="1"><data encoding="base64" compression="zlib">eJxjZGBgYAJiZiAGAAA0AAc=</data></layer></map>`;
}

test("a map that is dropped with its tileset and pictures opens @main", async ({ app }) => {
  await app.visit();
  await app.drop({ "tiles.png": "", ...tiles, ...pond });
  await expect(app.id("par")).toHaveText("8");
  await expect(app.id("notice")).toContainText(/pond.tmx: 7 by 5 cells.*"standard"/);
  await expect(app.id("route").locator("image")).toHaveCount(1);
  await expect(app.id("expectation")).toContainText("As expected: moves = 8");
});

test("a missing tileset is asked for by name", async ({ app }) => {
  await app.visit();
  await app.choose(pond);
  await expect(app.id("open-offers")).toContainText("This map needs tiles.tsx.");
  await app.choose({ "other.tsx": tiles["tiles.tsx"] });
  await expect(app.id("open-offers")).toContainText("This map needs tiles.tsx.");
  await app.choose({ "tiles.tsx": "<tileset>\n<tile" });
  await expect(app.id("open-error")).toContainText("tiles.tsx:2:6: damaged XML");
  await app.choose(tiles);
  await expect(app.id("par")).toHaveText("8");

  // The tileset may have changed since, so it is asked for again.
  await app.choose(pond);
  await expect(app.id("open-offers")).toContainText("This map needs tiles.tsx.");
});

test("a rule file applies whether or not the map names it", async ({ app }) => {
  const named = ownMap('<properties><property name="rules" value="../game.toml"/></properties>');
  await app.visit();
  await app.drop({ "a.tmx": ownMap() });
  await expect(app.id("verdict")).toContainText("Solvable in 2 moves");
  await app.drop({
    "a.tmx": ownMap(),
    "base.toml": "lives = 1",
    "game.toml": 'extends = "base.toml"',
  });
  await expect(app.id("verdict")).toContainText("Unsolvable");

  await app.drop({ "b.tmx": named });
  await expect(app.id("open-offers")).toContainText("This map needs game.toml.");
  await app.drop({ "game.toml": 'extends = "base.toml"' });
  await expect(app.id("open-offers")).toContainText("This map needs base.toml.");
  await app.drop({ "base.toml": "lives = 1" });
  await expect(app.id("notice")).toContainText("b.tmx");
  await expect(app.id("verdict")).toContainText("Unsolvable");
});

test("several maps become one pack, and a level file beside them another", async ({ app }) => {
  await app.visit();
  await app.drop({ ...pond, "a.tmx": ownMap(), ...tiles, "b.toml": "map = 'SG'" });
  await expect(app.id("levels").locator("option")).toHaveText([/pond\.tmx/, /a\.tmx/]);
  await app.expectPacks(["Tiled levels", "b", "Tour"]);
});
