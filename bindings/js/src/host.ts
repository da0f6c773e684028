// What C++ calls in JavaScript, through wasm/shared/host.hpp. None of it may throw, since that would
// leave WebAssembly's stack as it was in the middle of the call.
import type { FileSource } from "./files.js";
import type { PuzzlePlayer } from "./puzzle-player.js";

/** The number of bytes that were written, or why there are none. */
export type Inflated = number | "too long" | "cut short" | "damaged";

export interface Host {
  inflateZlib: (packed: Uint8Array, output: Uint8Array<ArrayBuffer>) => Inflated;
  inflateZstd: (packed: Uint8Array, output: Uint8Array) => Inflated;
}

export interface LibraryHost extends Partial<Host> {
  /** Whether the owner of this worker has cancelled the search. */
  isStopped: () => boolean;
  files: FileSource;
  /** Returns whether the command is to go on. */
  notify: (json: string) => boolean;
  player: PuzzlePlayer | undefined;
}

/** The options that every module of Emscripten's takes. */
export interface ModuleOptions {
  host: Partial<Host>;
  instantiateWasm: (
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance) => void,
  ) => void;
}

/** Starts one instance of a module from its compiled code. */
export function instantiate<Module>(
  create: (instantiateWasm: ModuleOptions["instantiateWasm"]) => Promise<Module>,
  code: WebAssembly.Module,
): Promise<Module> {
  return new Promise((resolve, reject) => {
    create((imports, receive) => {
      WebAssembly.instantiate(code, imports).then(receive, reject);
    }).then(resolve, reject);
  });
}
