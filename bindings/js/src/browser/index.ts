// Bundlers find the worker and the WebAssembly by these two forms of `new URL`.
import { assemble } from "../assemble.js";
import type * as api from "../index.js";
import type { FromWorker, StartThread } from "../messages.js";

export * from "../common.js";

const startThread: StartThread = (receive) => {
  const worker = new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => receive(data);
  worker.onerror = ({ message }) =>
    receive({ failure: new Error(message || "the worker could not be loaded") });
  return {
    post: (message) => worker.postMessage(message),
    setBusy: () => undefined,
    end: () => worker.terminate(),
  };
};

/** Compiling it as it arrives would need the host to know WebAssembly's media type. */
async function download(address: string | URL): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${response.url} gave HTTP status ${response.status}`);
  if (response.headers.get("content-type")?.startsWith("text/html"))
    throw new Error(
      `${response.url} is a page. With Vite, add "tilesolve" to optimizeDeps.exclude`,
    );
  return response.arrayBuffer();
}

export const load: typeof api.load = async (wasm = new URL("./library.wasm", import.meta.url)) =>
  assemble(
    typeof wasm === "string" || wasm instanceof URL ? await download(wasm) : wasm,
    startThread,
  );
