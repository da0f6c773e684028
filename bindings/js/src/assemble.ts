import { connect } from "./connection.js";
import { editorOver } from "./editor.js";
import type { Tilesolve } from "./index.js";
import { type Disk, libraryOver } from "./library.js";
import type { StartThread } from "./messages.js";
import { searchWorker } from "./search-worker.js";

/** build.js makes it false for "tilesolve/core", whose types are in core.ts. */
declare const HAS_EDITOR: boolean;

/** Puts the package together from the parts that differ between platforms. */
export async function assemble(
  wasm: BufferSource,
  startThread: StartThread,
  disk?: Disk,
): Promise<Tilesolve> {
  const code = await WebAssembly.compile(wasm);
  const call = await connect(code);
  return {
    ...libraryOver(call, disk),
    ...(HAS_EDITOR && { editor: editorOver(call) }),
    startWorker: () => searchWorker(startThread, code),
  } as Tilesolve;
}
