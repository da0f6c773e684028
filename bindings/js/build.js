// Bundles src/ and Emscripten's output into dist/, so that the package depends on no other.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";

import { build } from "esbuild";

const root = "../..";
const wasm = `${root}/build/wasm`;

const options = {
  bundle: true,
  format: "esm",
  target: "es2022",
  outdir: "dist",
  logLevel: "warning",
  alias: { "@wasm": wasm },
};

rmSync("dist", { recursive: true, force: true });
await build({
  ...options,
  entryPoints: { browser: "src/browser/index.ts", "browser-worker": "src/browser/worker.ts" },
});
await build({
  ...options,
  platform: "node",
  entryPoints: {
    node: "src/node/index.ts",
    "node-worker": "src/node/worker.ts",
    program: "src/program/main.ts",
    "program-worker": "src/program/worker.ts",
  },
});

for (const name of ["library.wasm", "program.wasm"]) cpSync(`${wasm}/${name}`, `dist/${name}`);
cpSync(`${root}/docs`, "dist/docs", { recursive: true });
cpSync(`${root}/LICENSE`, "dist/LICENSE");

// What is bundled keeps its own licence.
const notices = ["pako", "fzstd", "tinyglobby", "fdir", "picomatch"].map(
  (name) => `## ${name}\n\n${readFileSync(`${root}/node_modules/${name}/LICENSE`, "utf8")}`,
);
writeFileSync("dist/NOTICE.md", [readFileSync("../NOTICE.md", "utf8"), ...notices].join("\n"));
