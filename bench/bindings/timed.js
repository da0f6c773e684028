// Repeats the workloads of timed.cpp through the npm package. Its argument is that program.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { load } from "tilesolve";

const { readMap, solve } = await load();
const lines = execFileSync(process.argv[2], { encoding: "utf8", maxBuffer: Infinity });
const milliseconds = (seconds) => `${(seconds * 1000).toFixed(1).padStart(6)} ms`;

for (const line of lines.trim().split("\n")) {
  const { name, rules, maps, seconds, moves } = JSON.parse(line);
  const times = Array.from({ length: 5 }, () => {
    const start = performance.now();
    const found = maps.map((text) => solve(readMap(text, rules)).moves ?? -1);
    const time = (performance.now() - start) / 1000;
    assert.deepEqual(found, moves, name);
    return time;
  });
  const ours = Math.min(...times);
  console.log(
    `${name.padEnd(32)} C++ ${milliseconds(seconds)}, Node.js ${milliseconds(ours)}: ` +
      `${(ours / seconds).toFixed(2)} times as long; ${(times[0] / seconds).toFixed(2)} the first time`,
  );
}
