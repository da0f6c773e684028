// The types of "tilesolve/play": what a game needs to play levels and give hints, and no more.
import type { Playing } from "./playing.js";
import type { SearchWorker } from "./search-worker.js";

export * from "./common.js";

export interface Play extends Playing {
  /** Makes a worker: a thread that runs searches one at a time, and can cancel them. */
  readonly startWorker: () => Pick<
    SearchWorker,
    "solve" | "decide" | "hint" | "moveValues" | "close"
  >;
}

/** Compiles the library. `wasm` is the address or the bytes of "tilesolve/play/library.wasm". */
export declare function load(wasm?: string | URL | BufferSource): Promise<Play>;
