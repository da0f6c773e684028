// The types of "tilesolve/core": the package without its editor, which a game need not download.
import type { EditorSearches } from "./editor.js";
import type { Library } from "./library.js";
import type { SearchWorker } from "./search-worker.js";

export * from "./common.js";

export interface Core extends Library {
  /** Makes a worker: a thread that runs searches one at a time, and can cancel them. */
  readonly startWorker: () => Omit<SearchWorker, keyof EditorSearches>;
}

/** Compiles the library. `wasm` is the address or the bytes of "tilesolve/core/library.wasm". */
export declare function load(wasm?: string | URL | BufferSource): Promise<Core>;
