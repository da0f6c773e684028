// What a worker and its owner say to each other. The worker gets the compiled library first, and
// after it is ready, one search at a time.
import type { EditorSearches } from "./editor.js";
import type { Fault } from "./errors.js";
import type { Searches } from "./library.js";
import type { PuzzleSearches } from "./puzzles.js";
import type { StopFlag } from "./stop-flag.js";
import type { PuzzleModule } from "./types.js";

export type AllSearches = Searches & EditorSearches;
export type SearchName = keyof AllSearches | keyof PuzzleSearches;

export interface SearchMessage {
  readonly name: SearchName;
  /** The arguments, of which the last is the options. As JSON, they may be a framework's proxies. */
  readonly json: string;
  /** It stands for the first argument. */
  readonly puzzle: PuzzleModule | undefined;
  readonly isWatched: boolean;
}

/** The first message's flag is never raised. If it seems so, the page's policy hides all flags. */
export type ToWorker = ({ code: WebAssembly.Module } | SearchMessage) & { flag: StopFlag };

export type FromWorker =
  | { isReady: true }
  | { news: unknown }
  | { answer: unknown }
  | { fault: Fault }
  /** Anything but bad input. The worker is not used again. */
  | { failure: unknown };

/** A worker, as the browser or Node.js has them. */
export interface Thread {
  post(message: ToWorker): void;
  /** Says whether a search is waiting for it. An idle one must not keep a program from ending. */
  setBusy(isBusy: boolean): void;
  end(): void;
}

export type StartThread = (receive: (message: FromWorker) => void) => Thread;
