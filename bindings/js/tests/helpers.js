// The tests run beside the installed package. TILESOLVE_SOURCE is the checkout.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

export const source = process.env.TILESOLVE_SOURCE;
export const command = resolve("node_modules/.bin/tilesolve");

function run(program, words, options) {
  const { status, stdout, stderr } = spawnSync(program, words, {
    encoding: "utf8",
    maxBuffer: Infinity,
    ...options,
  });
  return { status, stdout, stderr };
}

export const native = (words, options) => run(join(source, "build/tilesolve"), words, options);
export const packaged = (words, options) => run(command, words, options);

/** Makes a folder with these files, below the one that has the package. */
export function folderWith(files = {}) {
  const folder = resolve(mkdtempSync("files-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const hardMap = readFileSync(join(source, "bindings/common/hard_level.txt"), "utf8");

export const tileset = `<tileset name="t" tilewidth="8" tileheight="8" tilecount="3">
  <tile id="0" type="start"/><tile id="1" type="floor"/><tile id="2" type="goal"/></tileset>`;

/** A Tiled map of three cells in a row. */
export function tiledMap({
  data = '<data encoding="csv">1,2,3</data>',
  tiles = "t.tsx",
  more = "",
} = {}) {
  return `<map width="3" height="1" tilewidth="8" tileheight="8">${more}
    <tileset firstgid="1" source="${tiles}"/><layer width="3" height="1">${data}</layer></map>`;
}
