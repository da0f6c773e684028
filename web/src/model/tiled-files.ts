// The files of a Tiled map. A page cannot follow a path, so the user has to hand over each of them.
import type { Level, Tilesolve } from "tilesolve";

import { attempt, faultOf, type Result } from "../library/results";

export interface TextFile {
  text: string;
  /** Empty unless the text is a file's. */
  file: string;
}

export function nameIn(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export class TiledFiles {
  /** The maps that came with the first one, which is in the dialog. */
  private otherMaps: TextFile[] = [];
  /** Tilesets, templates, rule files and the project, by their names. */
  private readonly linked = new Map<string, string>();

  constructor(private readonly library: Tilesolve) {}

  get hasProject(): boolean {
    return [...this.linked.keys()].some((name) => name.endsWith(".tiled-project"));
  }

  isMap({ text, file }: TextFile): boolean {
    if (/\.tm[xj]$/i.test(file)) return true;
    return this.library.editor.isTiledFile(text, file) && /<map\s|"layers"\s*:/.test(text);
  }

  /** Returns the first map among the files, if there is one. */
  add(files: readonly TextFile[]): TextFile | undefined {
    const [map, ...otherMaps] = files.filter((one) => this.isMap(one));
    if (map) this.otherMaps = otherMaps;
    for (const one of files) if (!this.isMap(one)) this.linked.set(one.file, one.text);
    return map;
  }

  /** The files may change on the disk, so they are kept only while the dialog is open. */
  clear(): void {
    this.otherMaps = [];
    this.linked.clear();
  }

  /** `builtIn` names the rules for maps that have none of their own. */
  read(first: TextFile, builtIn: string | undefined): Result<Level[]> {
    const levels: Level[] = [];
    for (const map of [first, ...this.otherMaps]) {
      const { answer, fault } = this.readOne(map, builtIn);
      if (fault) return { fault };
      levels.push(...answer);
    }
    return { answer: levels };
  }

  /** A rule file that the map does not name is taken as `--rules`, so it is never passed over. */
  private readOne({ text, file }: TextFile, builtIn: string | undefined): Result<Level[]> {
    const isRuleFile = (name: string): boolean => /\.toml$/i.test(name);
    const read = (rules: string | undefined, files: Iterable<[string, string]>): Result<Level[]> =>
      attempt(() =>
        this.library.readLevels(text, { file, rules, files: Object.fromEntries(files) }),
      );

    const ruleFiles = [...this.linked].filter(([name]) => isRuleFile(name));
    const plain = read(
      builtIn,
      [...this.linked].filter(([name]) => !isRuleFile(name)),
    );
    if (ruleFiles.length === 0) return plain;
    if (isRuleFile(plain.fault?.missingFile ?? "")) return read(undefined, this.linked);
    const isExtended = (name: string): boolean =>
      ruleFiles.some(([, rules]) => /^\s*extends\s*=.*/m.exec(rules)?.[0].includes(name));
    const [ruleFile, ...others] = ruleFiles
      .map(([name]) => name)
      .filter((name) => !isExtended(name));
    if (ruleFile !== undefined && others.length === 0) return read(ruleFile, this.linked);
    return { fault: faultOf("several rule files came with this map: open it again with only one") };
  }
}
