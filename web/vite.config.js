import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses, so that the site works from any sub-path.
  base: "./",
  resolve: { alias: { "@wasm": fileURLToPath(new URL("../build/wasm", import.meta.url)) } },
  build: { outDir: "../build/web", emptyOutDir: true, modulePreload: false },
  worker: { format: "es" },
});
