// The program runs in a worker, because the main thread must stay free to hear of Ctrl-C. The worker
// never returns to its event loop, so the two also share a few numbers.
import type { MessagePort } from "node:worker_threads";

/** Places in `Start.shared`. */
export const slots = {
  /** 1 after Ctrl-C. */
  interrupted: 0,
  /** 1 once the command stops by itself on Ctrl-C. */
  isCaught: 1,
  /** How many pieces of work must clean up before the program may end. */
  guards: 2,
  /** Bytes of output that the main thread has still to write. */
  unwritten: 3,
  /** 1 when the input that the worker asked for is at its port. */
  hasInput: 4,
} as const;

export interface Start {
  readonly words: string[];
  readonly shared: Int32Array;
  /** Gets standard input, in chunks. An empty one is its end. */
  readonly input: MessagePort;
}

export type Request =
  | { write: Uint8Array; descriptor: number }
  | "read"
  | { interruptMessage: string }
  | { exitStatus: number };
