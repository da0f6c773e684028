// The files of a Tiled map. A page cannot follow a path, so the user has to hand over each of them.
import type { Level, Tilesolve } from "tilesolve";

import { attempt, faultOf, type Result } from "../library/results";
import type { Source } from "./sources";

export function nameIn(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export class TiledFiles {
  /** The maps that came with the first one, which is in the dialog. */
  private otherMaps: Source[] = [];
  /** Tilesets, templates, rule files and the project, by their names. */
  private readonly linked = new Map<string, Source>();

  constructor(private readonly library: Tilesolve) {}

  isMap({ text, file }: Source): boolean {
    if (/\.tm[xj]$/i.test(file)) return true;
    return this.library.editor.isTiledFile(text, file) && /<map\s|"layers"\s*:/.test(text);
  }

  /** Whether a map could ask for this file. A TOML file with a map is a level, and no rule file. */
  isLinkable({ text, file }: Source): boolean {
    if (/\.toml$/i.test(file)) return !/^\s*(map|level)\s*=|^\s*\[\[level]]/m.test(text);
    return /\.(tsx|tsj|tx|tj|json|xml|tiled-project)$/i.test(file);
  }

  /** Returns the first map among the files, if there is one. */
  add(files: readonly Source[]): Source | undefined {
    const [map, ...otherMaps] = files.filter((one) => this.isMap(one));
    if (map) this.otherMaps = otherMaps;
    for (const one of files) if (!this.isMap(one)) this.linked.set(one.file, one);
    return map;
  }

  /** What the reader made of the first map, and what it left out of any. */
  describe(levels: Level[]): string {
    const lines = levels.flatMap(({ name, notes }, index) =>
      notes.slice(index === 0 ? 0 : 1).map((note) => `${name}: ${note}.`),
    );
    const [, base] = /^(?:extends = ")?(\w+)/.exec(levels[0]?.rules ?? "") ?? [];
    if (base && base !== "none") lines.push(`Its rules build on "${base}".`);
    if (![...this.linked.keys()].some((name) => name.endsWith(".tiled-project")))
      lines.push("If its classes are defined in a Tiled project, open it with that file too.");
    return lines.join(" ");
  }

  /** The files may change on the disk, so they are kept only while the dialog is open. */
  clear(): void {
    this.otherMaps = [];
    this.linked.clear();
  }

  /** `builtIn` names the rules for maps that have none of their own. */
  read(first: Source, builtIn: string | undefined): Result<Level[]> {
    const levels: Level[] = [];
    for (const map of [first, ...this.otherMaps]) {
      const { answer, fault } = this.readOne(map, builtIn);
      if (fault) return { fault };
      levels.push(...answer);
    }
    return { answer: levels };
  }

  /** A rule file that the map does not name is taken as `--rules`, so it is never passed over. */
  private readOne({ content, file }: Source, builtIn: string | undefined): Result<Level[]> {
    const isRuleFile = (name: string): boolean => /\.toml$/i.test(name);
    const read = (
      rules: string | undefined,
      linked: Iterable<[string, Source]>,
    ): Result<Level[]> => {
      const files = Object.fromEntries([...linked].map(([name, one]) => [name, one.content]));
      return attempt(() => this.library.readLevels(content, { file, rules, files }));
    };

    const ruleFiles = [...this.linked].filter(([name]) => isRuleFile(name));
    const plain = read(
      builtIn,
      [...this.linked].filter(([name]) => !isRuleFile(name)),
    );
    if (ruleFiles.length === 0) return plain;
    if (isRuleFile(plain.fault?.missingFile ?? "")) return read(undefined, this.linked);
    const isExtended = (name: string): boolean =>
      ruleFiles.some(([, { text }]) => /^\s*extends\s*=.*/m.exec(text)?.[0].includes(name));
    const [ruleFile, ...others] = ruleFiles
      .map(([name]) => name)
      .filter((name) => !isExtended(name));
    if (ruleFile !== undefined && others.length === 0) return read(ruleFile, this.linked);
    return { fault: faultOf("several rule files came with this map: open it again with only one") };
  }
}
