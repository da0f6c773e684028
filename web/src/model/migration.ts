// Turns the work that release 0.1.0 saved into packs. That release had one slot, in which a pack
// that a link or an example had replaced lived on only as an undo step. Each becomes an entry.
import type { Tilesolve } from "tilesolve";

import { attempt } from "../library/results";
import { newPack, type Pack, type PackLevel } from "./pack";
import { readStored, removeStored, type StorageName } from "./web-storage";

const key = "tilesolve.work.1";

interface OldLevel {
  name: string;
  rules: string;
  brokenRules?: string;
  rows: string[];
  expect: Record<string, string>;
}

interface OldStep {
  /** Places in `OldWork.drafts`. */
  drafts: number[];
  index: number;
}

interface OldWork {
  /** The hash of the page's address when the work was saved. */
  hash: string;
  /** Every version of every level. This is the key that the release stored them under. */
  drafts: OldLevel[];
  /** From the present back. */
  steps: OldStep[];
}

export interface Migrated {
  /** The one that was open comes first. */
  packs: Pack[];
  /** The level that was on the board. */
  index: number;
  /** Whether this tab saved the work, at the address that it still has. */
  isOfThisAddress: boolean;
  /** Call this once the packs are saved. */
  removeOriginal: () => void;
}

/** That release saved the whole text of built-in rules, and `standard` has gained tiles since. */
function currentRules(library: Tilesolve, old: string): string {
  if (!old.endsWith('">" = { name = "arrow right", arrow = "R" }\n')) return old;
  const { ruleSets } = library.editor.choices();
  return ruleSets.find(({ text }) => text.startsWith(old))?.text ?? old;
}

function levelFrom(library: Tilesolve, old: OldLevel): PackLevel {
  const { name, rows, brokenRules } = old;
  const rules = currentRules(library, old.rules);
  // That release kept each value as JSON text.
  const values = Object.entries(old.expect).map(
    ([field, json]) => [field, JSON.parse(json) as unknown] as const,
  );
  const expect = values.length > 0 ? Object.fromEntries(values) : undefined;
  const level = { text: "[[level]]\nmap = ''\n\n" };
  const { answer } = attempt(() =>
    library.editor.editLevel("", level, { name, rules, rows, expect }),
  );
  if (answer) return { ...answer, name, brokenRules };

  // That release took rules that no level file can have, and cells of a separator that is no tile.
  // Such rules wait in the editor to be mended, and such cells show as unknown tiles.
  const change = { name, rows: rows.map((row) => row.replace(/[\s,;]/g, "?")), expect };
  const plain = library.editor.editLevel("", level, change);
  return { ...plain, name, brokenRules: brokenRules ?? rules };
}

/** The index of the one level that an edit changed, or nothing if the pack was replaced. */
function editedIndex({ drafts }: OldWork, before: OldStep, after: OldStep): number | undefined {
  const [index = before.index, ...others] = before.drafts.flatMap((place, at) =>
    place === after.drafts[at] ? [] : [at],
  );
  if (before.drafts.length !== after.drafts.length || others.length > 0) return undefined;
  const [old, edited] = [before, after].map((step) => drafts[step.drafts[index] ?? -1]);
  const isAnother = old?.name !== edited?.name && old?.rows.join() !== edited?.rows.join();
  return isAnother && before.drafts.length === 1 ? undefined : index;
}

function packsFrom(library: Tilesolve, work: OldWork): Pack[] {
  const levels = work.drafts.map((old) => levelFrom(library, old));
  const packs: Pack[] = [];
  for (const [place, step] of work.steps.entries()) {
    const [first, ...rest] = step.drafts.flatMap((draft) => levels[draft] ?? []);
    if (!first) continue;
    const [after, pack] = [work.steps[place - 1], packs.at(-1)];
    const index = after && editedIndex(work, step, after);
    if (pack && index !== undefined) {
      const level = [first, ...rest][index] ?? first;
      packs[packs.length - 1] = { ...pack, past: [{ index, level }, ...pack.past] };
    } else {
      const name = rest.length === 0 ? first.name : `${first.name} and ${rest.length} more`;
      packs.push(newPack(name, { head: "", levels: [first, ...rest], unreadable: [] }));
    }
  }
  return packs;
}

/** This tab's own work comes first, and then the latest of any tab if that is different. */
export function migratedWork(library: Tilesolve): Migrated[] {
  const storages: StorageName[] = ["sessionStorage", "localStorage"];
  const texts = new Set(storages.flatMap((storage) => readStored(storage, key) ?? []));
  return [...texts].flatMap((text) => {
    const holders = storages.filter((storage) => readStored(storage, key) === text);
    try {
      const work = JSON.parse(text) as OldWork;
      return {
        packs: packsFrom(library, work),
        index: work.steps[0]?.index ?? 0,
        isOfThisAddress: holders.includes("sessionStorage") && work.hash === location.hash,
        removeOriginal: () => holders.forEach((storage) => removeStored(storage, key)),
      };
    } catch {
      return []; // It is damaged, and is left where it is.
    }
  });
}
