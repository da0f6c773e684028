// Searches in a worker. That this file ends at all shows that an idle worker lets a program exit.
import assert from "node:assert/strict";
import test from "node:test";

import { InputError, load } from "tilesolve";

import { hardMap } from "./helpers.js";

const { readMap, solve, startWorker } = await load();
const hard = readMap(hardMap);
const easy = readMap("S.G");

test("searches are answered in order, bad ones too", async () => {
  const worker = startWorker();
  const [first, bad, wrong, last] = await Promise.allSettled([
    worker.solve(easy),
    worker.solve({ ...easy, rows: ["S?G"] }),
    worker.solve({}),
    worker.hint(easy, "R"),
  ]);
  assert.deepEqual(first.value, solve(easy));
  assert.ok(bad.reason instanceof InputError);
  assert.deepEqual([bad.reason.line, bad.reason.column], [1, 2]);
  assert.ok(wrong.reason instanceof TypeError);
  assert.equal(last.value.nextMove, "R");
});

test("cancelling a running search leaves the ones that wait", async () => {
  const worker = startWorker();
  const controller = new AbortController();
  const onProgress = () => controller.abort("enough");
  const running = worker.solve(hard, { signal: controller.signal, onProgress });
  const waiting = worker.solve(easy);
  await assert.rejects(running, (reason) => reason === "enough");
  assert.equal((await waiting).moves, 2);
});

test("a search can be cancelled before it starts", async () => {
  const worker = startWorker();
  await assert.rejects(worker.solve(hard, { signal: AbortSignal.abort() }), {
    name: "AbortError",
  });
  const controller = new AbortController();
  const first = worker.solve(easy);
  const second = worker.solve(hard, { signal: controller.signal });
  controller.abort();
  await assert.rejects(second, { name: "AbortError" });
  assert.equal((await first).moves, 2);
});

test("closing rejects what is left, and the worker can be used again", async () => {
  const worker = startWorker();
  const running = worker.solve(hard, { onProgress: worker.close });
  await assert.rejects(running, /the worker was closed/);
  assert.equal((await worker.generate({ seed: 1 })).levels.length, 1);
});

test("a listener that throws ends its search, and a level may be a proxy", async () => {
  const worker = startWorker();
  await assert.rejects(worker.solve(hard, { onProgress: () => assert.fail("mine") }), /mine/);
  assert.equal((await worker.hint(new Proxy(easy, {}))).nextMove, "R");
});
