// The form that says what generated levels must be like.
import type { Order, Tile } from "tilesolve";

import type { App } from "../app";
import { find, html } from "../dom";
import { groundOf, sizeOf } from "../model/drawing";
import { Tileset } from "../model/tileset";
import { tilePicture } from "./palette";

function input(name: string): HTMLInputElement {
  return find(`order-${name}`, HTMLInputElement);
}

/** A field that was left empty allows any number. */
function amountIn(field: HTMLInputElement): string | undefined {
  return field.value.trim() || undefined;
}

export class OrderForm {
  private readonly ruleSet = find("order-rules", HTMLSelectElement);
  private readonly blank = find("order-blank", HTMLSelectElement);
  private counts = new Map<Tile, HTMLInputElement>();
  private needs = new Map<Tile, HTMLInputElement>();
  private listedRules: string | undefined;

  constructor(private readonly app: App) {
    this.ruleSet.append(
      ...app.choices.ruleSets.map(({ name, text }) => html("option", { value: text }, name)),
    );
    this.ruleSet.addEventListener("change", () => this.listTiles());
    input("keep").addEventListener("change", () => this.followLevel());
    input("pack").addEventListener("change", () => this.followPack());
  }

  /** A pack chooses these itself, and needs mechanics to teach. */
  private followPack(): void {
    const isPack = input("pack").checked;
    for (const name of ["moves", "pushes", "decisions", "difficulty", "hardest", "keep"])
      input(name).disabled = isPack;
    for (const field of this.counts.values()) field.disabled = isPack;
    if (!isPack) return;
    find("order-mechanics", HTMLDetailsElement).open = true;
    if (!input("keep").checked) return;
    input("keep").checked = false;
    this.followLevel();
  }

  /** Takes the size and the kinds of ground from the level on the board. */
  followLevel(): void {
    const keepsDrawing = input("keep").checked;
    const size = sizeOf(this.app.workbench.level.rows);
    for (const side of ["width", "height"] as const) {
      input(side).value = String(size[side]);
      input(side).disabled = keepsDrawing;
    }
    if (keepsDrawing) this.ruleSet.value = "";
    this.ruleSet.disabled = keepsDrawing;
    this.blank.disabled = !keepsDrawing;
    this.listBlanks();
    this.listTiles();
  }

  read(): Order & { count: number } {
    const { rows, placed } = this.app.workbench.level;
    const ticked = [...this.needs].flatMap(([{ symbol }, box]) => (box.checked ? [symbol] : []));
    const shared = {
      rules: this.rules,
      size: [input("width").valueAsNumber, input("height").valueAsNumber] as const,
      count: input("count").valueAsNumber,
      unique: input("unique").checked,
      neverStuck: input("never-stuck").checked,
      seed: input("seed").value ? input("seed").valueAsNumber : Math.floor(Math.random() * 100_000),
    };
    // With none ticked, a pack is about the first few mechanics of the rules.
    const firstFew = [...this.needs.keys()]
      .slice(0, Math.min(3, shared.count))
      .map(({ symbol }) => symbol);
    if (input("pack").checked) return { ...shared, pack: ticked.length > 0 ? ticked : firstFew };
    return {
      ...shared,
      keep: input("keep").checked ? { rows, placed, blank: this.blank.value } : undefined,
      moves: amountIn(input("moves")),
      pushes: amountIn(input("pushes")),
      decisions: amountIn(input("decisions")),
      difficulty: amountIn(input("difficulty")),
      needs: ticked,
      hardest: input("hardest").checked,
      tiles: Object.fromEntries(
        [...this.counts].flatMap(([{ symbol }, field]) => {
          const count = amountIn(field);
          return count ? [[symbol, count]] : [];
        }),
      ),
    };
  }

  private get rules(): string {
    return this.ruleSet.value || this.app.workbench.level.rules;
  }

  /** What was typed and ticked stays for as long as the rules do. */
  private listTiles(): void {
    if (this.listedRules === this.rules) return;
    this.listedRules = this.rules;
    const tileset = new Tileset(this.app.library, this.rules);
    const tiles = tileset.rules.tiles.filter(({ things }) => !things.includes("start"));
    const mechanics = tiles.filter(({ isMechanic }) => isMechanic);
    const named = (tile: Tile): Node[] => [tilePicture(tileset, tile), html("span", {}, tile.name)];

    this.counts = new Map(tiles.map((tile) => [tile, html("input")]));
    find("order-tiles").replaceChildren(
      ...[...this.counts].map(([tile, field]) => html("label", {}, ...named(tile), field)),
    );
    this.needs = new Map(mechanics.map((tile) => [tile, html("input", { type: "checkbox" })]));
    find("order-needs").replaceChildren(
      ...[...this.needs].map(([tile, box]) =>
        html("label", { class: "check" }, box, ...named(tile)),
      ),
    );
    find("order-mechanics").hidden = mechanics.length === 0;
    this.followPack();
  }

  /** Offers the kinds of ground on the board. The first, such as floor, is the undrawn one. */
  private listBlanks(): void {
    const {
      level: { rows },
      rules,
    } = this.app.workbench;
    const used = new Set(rows.join(""));
    const grounds = rules.tiles.filter(({ isGround, symbol }) => isGround && used.has(symbol));
    const listed =
      grounds.length > 0
        ? grounds
        : rules.tiles.filter(({ symbol }) => symbol === groundOf(rows, rules));
    this.blank.replaceChildren(
      ...listed.map(({ symbol, name }) => html("option", { value: symbol }, name)),
    );
  }
}
