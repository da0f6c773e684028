// Bundles src/ and Emscripten's output into dist/, so that the package depends on no other.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";

import { build } from "esbuild";

import { bundledLicences } from "../../scripts/bundled-licences.js";

const root = "../..";
const wasm = `${root}/build/wasm`;

/** Writes one form of the library to `outdir`, for both platforms. Returns the files that it bundled. */
async function bundle(module, outdir, moreForNode = {}) {
  const options = {
    bundle: true,
    format: "esm",
    target: "es2022",
    outdir,
    logLevel: "warning",
    metafile: true,
    alias: { "@wasm/library.mjs": `${wasm}/${module}.mjs`, "@wasm": wasm },
    define: { EDITION: JSON.stringify(module) },
    minify: module === "play",
  };
  const browser = await build({
    ...options,
    entryPoints: { browser: "src/browser/index.ts", "browser-worker": "src/browser/worker.ts" },
  });
  const node = await build({
    ...options,
    platform: "node",
    entryPoints: { node: "src/node/index.ts", "node-worker": "src/node/worker.ts", ...moreForNode },
  });
  cpSync(`${wasm}/${module}.wasm`, `${outdir}/library.wasm`);
  return [browser, node].flatMap(({ metafile }) => Object.keys(metafile.inputs));
}

rmSync("dist", { recursive: true, force: true });
const program = { program: "src/program/main.ts", "program-worker": "src/program/worker.ts" };
const modules = await bundle("library", "dist", program);
await bundle("core", "dist/core");
await bundle("play", "dist/play");

cpSync(`${wasm}/program.wasm`, "dist/program.wasm");
cpSync(`${root}/docs`, "dist/docs", { recursive: true });
cpSync(`${root}/LICENSE`, "dist/LICENSE");

writeFileSync("dist/licences.txt", readFileSync(`${wasm}/licences.txt`) + bundledLicences(modules));
