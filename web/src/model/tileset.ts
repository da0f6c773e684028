import type { CellToDraw, Change, Rules, Thing, Tile, Tilesolve } from "tilesolve";

import { attempt } from "../library/results";
import { type Rows, symbolsOf, withSymbols } from "./drawing";
import { extending, type FenceTile, joinRules, splitRules } from "./rule-text";

/** For a symbol that the rules do not have. */
const unknownTile = `<svg xmlns="http://www.w3.org/2000/svg" width="48" height="48" viewBox="0 0 48 48">
<path d="M0 0h48v48H0z" fill="#fde3e3" stroke="#e9b0b0"/>
<text x="24" y="33" font-size="26" font-family="sans-serif" text-anchor="middle" fill="#c92a2a">?</text></svg>`;

export function plainCell(symbol: string): CellToDraw {
  return { symbol, things: [], look: "drawn", helper: 0 };
}

/** The value of one of the tile's properties, as TOML. */
export function propertyOf({ properties }: Tile, key: string): string | undefined {
  return properties.find((line) => line.startsWith(`${key} = `))?.slice(key.length + 3);
}

function isBare({ things, fence }: Tile): boolean {
  return things.length === 0 && fence === "";
}

function keyOf({ symbol, things, look, helper, isBurning = false }: CellToDraw): string {
  return [symbol, look, helper, isBurning, ...things].join();
}

function haveSameProperties(one: Tile, other: Tile): boolean {
  return (
    one.ground === other.ground &&
    one.fence === other.fence &&
    one.things.join() === other.things.join()
  );
}

/** The tiles of one rule file, and their pictures. */
export class Tileset {
  readonly rules: Rules;
  private readonly bySymbol: Map<string, Tile>;
  private readonly pictures = new Map<string, string>();

  constructor(
    private readonly library: Tilesolve,
    readonly text: string,
  ) {
    this.rules = library.editor.describeRules(text);
    this.bySymbol = new Map(this.rules.tiles.map((tile) => [tile.symbol, tile]));
  }

  find(symbol: string | undefined): Tile | undefined {
    return symbol === undefined ? undefined : this.bySymbol.get(symbol);
  }

  /** The first tile that plays just as this one does. */
  originalOf(tile: Tile): Tile {
    return this.rules.tiles.find((other) => haveSameProperties(other, tile)) ?? tile;
  }

  /** Whether some tile has this one's ground, and nothing on it. */
  hasBareGround({ ground }: Tile): boolean {
    return this.rules.tiles.some((tile) => tile.ground === ground && isBare(tile));
  }

  /** The tile of a thing that brings its own ground, as the goal in `ice` does, to stop a slide. */
  ownTileOf(thing: Thing): Tile | undefined {
    const tile = this.rules.tiles.find(({ things, fence }) => things.join() === thing && !fence);
    const isOwn = tile && (thing === "goal" || tile.name === thing) && !this.hasBareGround(tile);
    return isOwn ? tile : undefined;
  }

  /** As SVG. */
  pictureOf(cell: CellToDraw): string {
    if (!this.bySymbol.has(cell.symbol)) return unknownTile;
    const picture = this.pictures.get(keyOf(cell)) ?? this.library.editor.drawCell(this.text, cell);
    this.pictures.set(keyOf(cell), picture);
    return picture;
  }

  /** Adds a tile that is the ground of `like` with a fence, unless the rules have no room. */
  withFencedTile(like: Tile, fence: string, rows: Rows): Tileset | undefined {
    const onTop = new RegExp(`^(${["name", "fence", ...like.things].join("|")}) `);
    const ground = like.properties.filter((line) => !onTop.test(line));
    const properties = [...ground, `fence = "${fence}"\n`].join("\n");
    const builtIn = this.library.editor.choices().ruleSets.find(({ text }) => text === this.text);
    const tile = { symbol: this.unusedSymbol(rows), properties };
    return attempt(() => this.with(tile, builtIn && extending(builtIn.name))).answer;
  }

  /** The rules, less the fence tiles that this map does not use. */
  textFor(rows: Rows): string {
    return joinRules({ ...splitRules(this.text), fenceTiles: this.fenceTilesOn(rows) });
  }

  /**
   * The change that gives this map the rules that were typed. It keeps its symbols, since a tile that
   * is gone may be back in a few keystrokes. Only a fence tile gives way to one that was typed.
   */
  retyped(own: string, rows: Rows): Change {
    let tileset = new Tileset(this.library, own);
    const renamed = new Map<string, string>();
    for (const { symbol, properties } of this.fenceTilesOn(rows)) {
      const free = tileset.find(symbol) ? tileset.unusedSymbol(rows) : symbol;
      if (free !== symbol) renamed.set(symbol, free);
      tileset = tileset.with({ symbol: free, properties });
    }
    return { rules: tileset.text, rows: renamed.size > 0 ? withSymbols(rows, renamed) : undefined };
  }

  private fenceTilesOn(rows: Rows): FenceTile[] {
    const { fenceTiles } = splitRules(this.text);
    return fenceTiles.filter(({ symbol }) => rows.some((row) => row.includes(symbol)));
  }

  private with(tile: FenceTile, text = this.text): Tileset {
    const { own, fenceTiles } = splitRules(text);
    const after = (start: string): Tileset =>
      new Tileset(this.library, joinRules({ own: start, fenceTiles: [...fenceTiles, tile] }));
    // TOML cannot add to `tiles = { ... }`, so such rules are written anew, under the old text.
    return (
      attempt(() => after(own)).answer ??
      after(`${own.trimEnd().replace(/^/gm, "# ")}\n${this.rules.written}`)
    );
  }

  /** A letter or digit that is not in use in either case, or else a character for drawing boxes. */
  private unusedSymbol(rows: Rows): string {
    const used = [...this.bySymbol.keys(), ...rows].join("").toLowerCase();
    const boxes = Array.from({ length: 256 }, (_, index) => String.fromCharCode(0x2500 + index));
    return (
      [...symbolsOf("acefimnoqtuwyz123456789"), ...boxes].find((one) => !used.includes(one)) ?? ""
    );
  }
}
