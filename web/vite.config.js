import { readFileSync } from "node:fs";

import { defineConfig } from "vite";

import { bundledLicences } from "../scripts/bundled-licences.js";

// Vite puts a little code of its own in the page.
const modules = new Set(["../node_modules/vite/"]);
// Workers are bundled apart from the page, and before it is written.
const noteModules = () => ({
  name: "note-modules",
  renderChunk(_code, chunk) {
    for (const module of chunk.moduleIds) modules.add(module);
  },
});

const writeLicences = {
  name: "write-licences",
  generateBundle() {
    const library = readFileSync(new URL("../bindings/js/dist/licences.txt", import.meta.url));
    // The byte order mark tells a browser that this is UTF-8, which a static host may not.
    const source = `\uFEFF${library}${bundledLicences(modules)}`;
    this.emitFile({ type: "asset", fileName: "licences.txt", source });
  },
};

export default defineConfig({
  // Relative addresses, so that the site works from any sub-path.
  base: "./",
  build: { outDir: "../build/web", emptyOutDir: true, modulePreload: false },
  plugins: [noteModules(), writeLicences],
  worker: { format: "es", plugins: () => [noteModules()] },
});
