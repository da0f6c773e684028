// The `tilesolve` command beside the native program.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import {
  command,
  folderWith,
  hardMap,
  native,
  packaged,
  source,
  tiledMap,
  tileset,
} from "./helpers.js";

function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

test("every command prints, writes and exits as the native one does", () => {
  const [ours, theirs] = [0, 1].map(() =>
    folderWith({ "old.toml": "# Mine\r\nmap = 'S.G'\r\n", "é ü.txt": "\uFEFFS#G\r\n" }),
  );
  for (const folder of [ours, theirs])
    cpSync(join(source, "examples"), folder, { recursive: true });
  const input = readFileSync(join(source, "examples/curling.in"), "utf8");
  for (const words of [
    ["solve", "mechanics.toml", "é ü.txt", "nothing.txt"],
    ["verify", "tiled/pond.tmx", "RDL"],
    ["check", "sokoban.toml", "robots.toml", "tiled/pond.tmx", "--json"],
    ["check", "old.toml", "--update"],
    ["analyze", "tiled/pond.tmx", "--suggest"],
    ["render", "sokoban.toml", "-o", "sheet.svg"],
    ["convert", "robots.toml", "-o", "robots.tmx"],
    ["convert", "old.toml", "-o", "./old.toml"],
    ["generate", "--seed", "1", "--count", "2", "--tiles", "*=2,#=6", "-o", "new.toml"],
    ["rules", "ice"],
    ["judge", "curling", "--explain"],
    ["judge", "forest", "forest.in"],
    ["validate", "curling"],
    ["tests", "cses1193", "-o", "data"],
    ["solve", "--help"],
    ["slove"],
  ])
    assert.deepEqual(
      packaged(words, { cwd: ours, input }),
      native(words, { cwd: theirs, input }),
      words.join(" "),
    );
  assert.deepEqual(filesIn(ours), filesIn(theirs));
});

test("stress says that it needs the native program", () => {
  const { status, stderr } = packaged(["stress", "curling", "--seed", "1", "--", "./a.out"]);
  assert.deepEqual(
    [status, stderr],
    [2, "tilesolve: stress runs other programs, so it needs the native tilesolve\n"],
  );
});

test("wildcards that the shell left are expanded, and nothing else is special", () => {
  const map = tiledMap({ tiles: "../t.tsx" });
  const cwd = folderWith({
    "t.tsx": tileset,
    "old (x86)/b.tmx": map,
    "old (x86)/[a].tmx": map,
    "x/y/c.txt": "S.G",
  });
  const names = (...patterns) =>
    packaged(["check", "--json", ...patterns], { cwd })
      .stdout.trim()
      .split("\n")
      .map((line) => JSON.parse(line).name);
  assert.deepEqual(names("old (x86)/*.tmx", "**/?.txt"), ["[a].tmx", "b.tmx", "c.txt"]);
  assert.deepEqual(names(`${cwd}/*/[a].tmx`, "x/../*)/b.*"), ["[a].tmx", "b.tmx"]);
  assert.match(packaged(["check", "*.toml"], { cwd }).stderr, /^\*\.toml: cannot read the file/);
  assert.match(packaged(["render", "*/*.tmx"], { cwd }).stderr, /stands for 2 files/);
});

test("where the system's paths have backslashes, every path may, and tiles keep theirs", () => {
  const cwd = folderWith({
    "backslashes.cjs": String.raw`require("node:path").sep = "\\";`,
    "in/rules.toml": String.raw`tiles.'\' = { solid = true }`,
    "in/a.txt": "S.G",
    "in/start.txt": "S???\n????\n????",
    "in/case.in": "2 1\n2 3\n0 0\n",
    "in/case.out": "1\n",
    "out/.keep": "",
  });
  const env = { ...process.env, NODE_OPTIONS: "--require ./backslashes.cjs" };
  for (const line of [
    String.raw`check in\a.txt .\in\?.txt --rules in\rules.toml`,
    String.raw`render in\a.txt -o out\a.svg`,
    String.raw`convert in\a.txt -o out\a.tmx`,
    String.raw`generate --seed 1 --rules in\rules.toml --template in\start.txt --tiles \=1 -o out\b.toml`,
    String.raw`judge curling in\case.in --check in\case.out`,
  ]) {
    const { status, stderr } = packaged(line.split(" "), { cwd, env });
    assert.equal(status, 0, `${line}: ${stderr}`);
  }
  const written = Object.keys(filesIn(join(cwd, "out")));
  assert.deepEqual(written.filter((name) => /^[ab]\./.test(name)).sort(), [
    "a.svg",
    "a.tmx",
    "b.toml",
  ]);
});

test("files, pipes and slow readers all get the whole output", () => {
  const cwd = folderWith({ "many.in": `${"6 1\n1 0 2 1 1 3\n".repeat(20_000)}0 0\n` });
  const run = (line) =>
    execSync(line.replace("tilesolve", command), {
      cwd,
      shell: "bash",
      encoding: "utf8",
      maxBuffer: Infinity,
    });
  const expected = native(["judge", "curling", "many.in", "--explain"], { cwd }).stdout;
  assert.ok(expected.length > 2 ** 22);
  assert.equal(run("cat many.in | tilesolve judge curling --explain | (sleep 1; cat)"), expected);
  assert.equal(run("tilesolve judge curling <(cat many.in) >out; cat out"), "4\n".repeat(20_000));
  assert.equal(
    run("tilesolve judge curling <many.in --explain 2>&1 | head -n 1"),
    `${expected.split("\n")[0]}\n`,
  );
  assert.match(
    run("tilesolve rules ice 2>&1 >/dev/full; echo $?"),
    /cannot write the output.*\n2\n/,
  );
});

/** Sends Ctrl-C once the command has printed something. */
async function interrupt(words, cwd, input = "") {
  const child = spawn(command, words, { cwd });
  const output = { stdout: "", stderr: "" };
  for (const name in output) child[name].on("data", (text) => (output[name] += text));
  child.stdin.write(input);
  await once(child.stdout, "data");
  child.kill("SIGINT");
  const [status] = await once(child, "close");
  return { status, ...output };
}

test("Ctrl-C stops a search, which says what it knows", async () => {
  const cwd = folderWith({ "easy.txt": "S.G", "hard.txt": hardMap });
  const { status, stdout, stderr } = await interrupt(
    ["solve", "easy.txt", "hard.txt", "--json"],
    cwd,
  );
  assert.deepEqual([status, stderr], [3, "tilesolve: interrupted\n"]);
  assert.equal(JSON.parse(stdout.split("\n")[1]).reason, "interrupted");
});

test("judge answers as its input arrives, and Ctrl-C ends its wait for more", async () => {
  const ended = await interrupt(["judge", "curling"], ".", "6 1\n1 0 2 1 1 3\n");
  assert.deepEqual(ended, { status: 3, stdout: "4\n", stderr: "tilesolve: interrupted\n" });
});
