// What Emscripten makes of ../wasm.

declare module "@wasm/library.mjs" {
  export default function create(
    options: import("./host.js").ModuleOptions,
  ): Promise<import("./messenger.js").LibraryModule>;
}

declare module "@wasm/program.mjs" {
  type Program = import("./program/file-system.js").Program;

  export default function create(
    options: import("./host.js").ModuleOptions & { preRun: (program: Program) => void },
  ): Promise<Program>;
}

/** See edition.ts. */
declare const EDITION: "play" | "core" | "library";
