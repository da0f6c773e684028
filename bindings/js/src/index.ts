// The package's types. node/index.ts and browser/index.ts each implement `load`.
import type { Editor } from "./editor.js";
import type { Library } from "./library.js";
import type { SearchWorker } from "./search-worker.js";

export * from "./common.js";

export interface Tilesolve extends Library {
  /** What a level editor needs beside the rest. */
  readonly editor: Editor;
  /** Makes a worker: a thread that runs searches one at a time, and can cancel them. */
  readonly startWorker: () => SearchWorker;
}

/**
 * Compiles the library. `wasm` is the address or the bytes of "tilesolve/library.wasm", for a
 * bundler that does not keep that file beside the code.
 */
export declare function load(wasm?: string | URL | BufferSource): Promise<Tilesolve>;
