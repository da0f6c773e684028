// A level's rules are the designer's own text, followed by the tiles that its fences need. Painting
// changes only the second part, and typing only the first, so neither can undo the other.
import type { Choices } from "tilesolve";

export interface FenceTile {
  readonly symbol: string;
  /** One a line. */
  readonly properties: string;
}

export interface RuleText {
  readonly own: string;
  readonly fenceTiles: readonly FenceTile[];
}

const heading = "\n# Tiles for the fences that were drawn\n";
const table = /\[tiles\."(.)"\]\n((?:\w+ = .*\n)*fence = "\w+"\n)/gu;

export function splitRules(text: string): RuleText {
  const at = text.lastIndexOf(heading);
  const tables = text.slice(at + heading.length);
  // What somebody wrote under the heading of a downloaded file is their own.
  if (at < 0 || tables.replace(table, "").trim() !== "") return { own: text, fenceTiles: [] };
  const fenceTiles = Array.from(tables.matchAll(table), ([, symbol = "", properties = ""]) => ({
    symbol,
    properties,
  }));
  return { own: text.slice(0, at), fenceTiles };
}

export function joinRules({ own, fenceTiles }: RuleText): string {
  const tables = fenceTiles.map(({ symbol, properties }) => `[tiles."${symbol}"]\n${properties}`);
  return tables.length === 0 ? own : own + heading + tables.join("");
}

export function extending(name: string): string {
  return `extends = "${name}"\n`;
}

/** The name of the built-in rule set that these rules are, apart from their fence tiles. */
export function builtInName({ ruleSets }: Choices, rules: string): string | undefined {
  const { own } = splitRules(rules);
  return ruleSets.find(({ name, text }) => own === text || `${own.trim()}\n` === extending(name))
    ?.name;
}
