import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses, so that the site works from any sub-path.
  base: "./",
  build: { outDir: "../build/web", emptyOutDir: true, modulePreload: false },
  worker: { format: "es" },
});
