// What the package exports on every platform, beside `load`.
export type { Editor } from "./editor.js";
export type * from "./editor-types.js";
export { type Fault, InputError } from "./errors.js";
export type { Library } from "./library.js";
export type { PuzzleSearches } from "./puzzles.js";
export type * from "./reports.js";
export type { Cancellable, SearchWorker } from "./search-worker.js";
export * from "./types.js";
