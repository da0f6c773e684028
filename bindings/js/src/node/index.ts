import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";

import { assemble } from "../assemble.js";
import type * as api from "../index.js";
import type { StartThread } from "../messages.js";
import { disk } from "./disk.js";

export * from "../common.js";

const startThread: StartThread = (receive) => {
  // The worker would inherit options that suit only the main script, such as --input-type.
  const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
  worker.on("message", receive).on("error", (failure) => receive({ failure }));
  return {
    post: (message) => worker.postMessage(message),
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    end: () => void worker.terminate(),
  };
};

export const load: typeof api.load = async (wasm = new URL("./library.wasm", import.meta.url)) =>
  assemble(
    typeof wasm === "string" || wasm instanceof URL ? await readFile(wasm) : wasm,
    startThread,
    disk,
  );
