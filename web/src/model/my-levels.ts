// The user's packs. It saves every change to the open one, and follows what other tabs do to it.
import { nanoid } from "nanoid";

import type { Pack } from "./pack";
import { type Entry, latestFirst, newEntry, type PackStore } from "./pack-store";
import { Signal } from "./signal";
import type { Workbench } from "./workbench";

/** What last happened to the open pack as an entry of the list. */
export type Standing = "kept" | "added" | "found" | "copied" | "deleted";

export interface Unsaved {
  cause: "full" | "unavailable";
  entries: readonly Entry[];
}

/** The level that was edited last. */
export function latestIndex({ past }: Pack): number {
  return past.at(-1)?.index ?? 0;
}

function contentOf({ head, levels, unreadable, problem }: Pack): string {
  const texts = levels.map(({ text, rules, brokenRules }) => [text, rules, brokenRules]);
  return JSON.stringify([head, texts, unreadable, problem]);
}

export class MyLevels {
  readonly standing = new Signal<Standing>("kept");
  /** The packs whose latest state is only in this tab's memory. */
  readonly unsaved = new Signal<Unsaved>({ cause: "unavailable", entries: [] });
  /** Has a pack once for each of its saves that is under way. */
  readonly saving = new Signal<readonly Entry[]>([]);
  /** Counts the changes to the list, by any tab. */
  readonly revision = new Signal(0);
  private readonly otherTabs = new BroadcastChannel("tilesolve.packs");
  /** Each stays the same object, whichever tab changes its pack. */
  private readonly entries: Set<Entry>;
  private refreshing = Promise.resolve();
  private lastSavedAt = 0;

  constructor(
    private readonly store: PackStore,
    private readonly workbench: Workbench,
    private current: Entry,
    stored: Entry[],
  ) {
    this.entries = new Set(stored);
    workbench.place.onChange(({ pack }) => {
      if (pack !== this.current.pack) void this.save(this.current, pack);
    });
    this.otherTabs.onmessage = () => void this.refresh();
    addEventListener("pagehide", () => {
      for (const entry of new Set(this.saving.value)) store.leaveUnfinished(entry);
    });
  }

  /** The latest comes first. */
  get list(): Entry[] {
    return [...this.entries].sort(latestFirst);
  }

  get isOpenUnsaved(): boolean {
    return this.unsaved.value.entries.includes(this.current);
  }

  isOpen(entry: Entry): boolean {
    return entry === this.current;
  }

  /** Whether a pack other than this one has the name. */
  isTaken(name: string, by?: Entry): boolean {
    return this.list.some((entry) => entry !== by && entry.pack.name === name);
  }

  open(entry: Entry, index = latestIndex(entry.pack), standing: Standing = "kept"): void {
    this.current = entry;
    this.workbench.open(entry.pack, index);
    this.standing.set(standing);
  }

  /** Makes a new entry, and opens it. */
  add(pack: Pack, index?: number): void {
    const entry = newEntry({ ...pack, name: this.freeName(pack.name) });
    this.open(entry, index, "added");
    void this.save(entry);
  }

  /** Like `add`, but opens the copy that is there already, if that is unchanged. */
  bringIn(pack: Pack, index = 0): void {
    const copy = this.list.find(
      ({ pack: known }) =>
        [known.name, known.name.replace(/ \(\d+\)$/, "")].includes(pack.name) &&
        contentOf(known) === contentOf(pack),
    );
    if (copy) this.open(copy, index, "found");
    else this.add(pack, index);
  }

  /** Resolves to why it was not done, if it was not. */
  async rename(entry: Entry, name: string): Promise<string | undefined> {
    await this.refresh();
    if (!this.entries.has(entry)) return `“${entry.pack.name}” has been deleted in another tab.`;
    if (this.isTaken(name, entry)) return `Another pack is called “${name}”.`;
    await this.save(entry, { ...entry.pack, name });
    return undefined;
  }

  /** Open another pack first, if this is the open one. */
  async delete(entry: Entry): Promise<void> {
    await this.store.delete(entry);
    this.entries.delete(entry);
    this.markUnsaved(entry, undefined);
    this.announce(entry.pack);
    // There may be room for them now.
    for (const waiting of this.unsaved.value.entries) await this.save(waiting);
  }

  /** Resolves to whether the pack is now in the browser's storage. */
  async save(entry: Entry, pack = entry.pack): Promise<boolean> {
    entry.pack = this.entries.has(entry) ? pack : { ...pack, name: this.freeName(pack.name) };
    this.entries.add(entry);
    // Two saves within a millisecond must keep their order in the list.
    entry.savedAt = this.lastSavedAt = Math.max(Date.now(), this.lastSavedAt + 1);
    if (this.isOpen(entry)) {
      this.workbench.replace(entry.pack);
      if (this.standing.value === "deleted") this.standing.set("kept");
    }
    this.saving.set([...this.saving.value, entry]);
    const result = await this.store.save(entry);
    const failure = result === "full" || result === "unavailable" ? result : undefined;
    this.markUnsaved(entry, failure);
    if (result === "saved") this.announce(pack);
    if (result === "diverged" && entry.pack.id === pack.id) await this.splitOff(entry);
    this.saving.set(this.saving.value.toSpliced(this.saving.value.indexOf(entry), 1));
    return !failure;
  }

  /** Takes in what other tabs have stored and deleted. */
  refresh(): Promise<void> {
    return (this.refreshing = this.refreshing.then(() => this.catchUp()));
  }

  private async catchUp(): Promise<void> {
    const keysBefore = new Map([...this.entries, this.current].map((one) => [one, one.keys]));
    const stored = await this.store.load([...keysBefore.values()].flat());
    if (!stored) return;
    const fresh = new Set(stored.fresh);
    for (const entry of new Set([...this.entries, this.current])) {
      const latest = [...fresh].find(({ pack }) => pack.id === entry.pack.id);
      const hasOwnChanges =
        keysBefore.get(entry) !== entry.keys ||
        [...this.saving.value, ...this.unsaved.value.entries].includes(entry);
      if (!hasOwnChanges && entry.keys.some((key) => stored.keys.includes(key))) continue;
      if (latest) fresh.delete(latest);
      if (hasOwnChanges) continue;
      if (latest) this.entries.add(Object.assign(entry, latest));
      const isDeleted = !latest && this.entries.delete(entry);
      if (!this.isOpen(entry)) continue;
      this.workbench.replace(entry.pack);
      if (isDeleted) this.standing.set("deleted");
      else if (latest && this.standing.value === "deleted") this.standing.set("kept");
    }
    for (const entry of fresh) this.entries.add(entry);
    this.revision.set(this.revision.value + 1);
  }

  /** Another tab changed the same pack, so this tab's version becomes a pack of its own. */
  private async splitOff(entry: Entry): Promise<void> {
    const name = this.freeName(`${entry.pack.name} (copy)`);
    const saving = this.save(entry, { ...entry.pack, id: nanoid(), name });
    if (this.isOpen(entry)) this.standing.set("copied");
    await saving;
    await this.refresh();
  }

  private announce({ id }: Pack): void {
    this.otherTabs.postMessage(id);
    this.revision.set(this.revision.value + 1);
  }

  private markUnsaved(entry: Entry, cause: Unsaved["cause"] | undefined): void {
    const before = this.unsaved.value;
    const others = before.entries.filter((other) => other !== entry);
    if (cause) this.unsaved.set({ cause, entries: [...others, entry] });
    else if (others.length < before.entries.length)
      this.unsaved.set({ ...before, entries: others });
  }

  private freeName(wanted: string): string {
    let name = wanted;
    for (let number = 2; this.isTaken(name); ++number) name = `${wanted} (${number})`;
    return name;
  }
}
