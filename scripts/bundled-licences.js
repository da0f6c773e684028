// The licence texts of the npm packages that a bundler took code from.
import { readdirSync, readFileSync } from "node:fs";

/** `modules` are the bundle's source files. The layout is that of cmake/licences.cmake. */
export function bundledLicences(modules) {
  const packageOf = (module) => /^(.*node_modules\/((?:@[^/]+\/)?[^/]+))\//.exec(module);
  const packages = new Map(
    [...modules].sort().flatMap((module) => {
      const found = packageOf(module);
      return found ? [[found[1], found[2]]] : [];
    }),
  );
  let texts = "";
  for (const [folder, name] of packages) {
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
    if (files.length === 0) throw new Error(`${name} is bundled, but has no licence text`);
    texts += `======== ${name} ========\n\n`;
    for (const file of files) texts += `${readFileSync(`${folder}/${file}`, "utf8").trim()}\n\n`;
  }
  return texts;
}
