import { connect } from "./connection.js";
import { editorOver } from "./editor.js";
import type { Tilesolve } from "./index.js";
import { type Disk, libraryOver } from "./library.js";
import type { StartThread } from "./messages.js";
import { searchWorker } from "./search-worker.js";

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
    editor: editorOver(call),
    startWorker: () => searchWorker(startThread, code),
  };
}
