// Bundles src/ and Emscripten's output into dist/, so that the package depends on no other.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";

import { build } from "esbuild";

import { bundledLicences } from "../../scripts/bundled-licences.js";

const root = "../..";
const wasm = `${root}/build/wasm`;

const options = {
  bundle: true,
  format: "esm",
  target: "es2022",
  outdir: "dist",
  logLevel: "warning",
  metafile: true,
  alias: { "@wasm": wasm },
};

rmSync("dist", { recursive: true, force: true });
const browser = await build({
  ...options,
  entryPoints: { browser: "src/browser/index.ts", "browser-worker": "src/browser/worker.ts" },
});
const node = await build({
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

const modules = [browser, node].flatMap(({ metafile }) => Object.keys(metafile.inputs));
writeFileSync("dist/licences.txt", readFileSync(`${wasm}/licences.txt`) + bundledLicences(modules));
