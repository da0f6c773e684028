import { connect } from "./connection.js";
import { editionOver } from "./edition.js";
import type { Tilesolve } from "./index.js";
import type { Disk } from "./library.js";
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
    ...editionOver(call, disk),
    startWorker: () => searchWorker(startThread, code),
  } as Tilesolve;
}
