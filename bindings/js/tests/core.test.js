import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { load as loadAll } from "tilesolve";
import { load } from "tilesolve/core";

test("the core has all but the editor, in a smaller module", async () => {
  const [core, all] = [await load(), await loadAll()];
  assert.deepEqual(
    Object.keys(core),
    Object.keys(all).filter((name) => name !== "editor"),
  );
  const level = { rules: "curling", rows: ["102113"] };
  assert.equal(core.hint(level, "L").nextMove, "R");
  assert.equal((await core.startWorker().solve(level)).solution, "LRRR");

  const bytesOf = (name) => readFileSync(new URL(import.meta.resolve(name)));
  assert.ok(bytesOf("tilesolve/library.wasm").includes("describeLevel"));
  assert.ok(!bytesOf("tilesolve/core/library.wasm").includes("describeLevel"));
});
