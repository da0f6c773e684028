// Keeps packs in IndexedDB, so that no tab can overwrite another's work.
//
// A save stores a new version of the pack under a new key, and deletes only the version that this
// tab started from. If two tabs edit from the same version, both results are there afterwards.
//
// A browser may drop the saves that are under way when a tab reloads or closes. Web Storage is
// written at once, so such a pack waits there for the next visit.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { nanoid } from "nanoid";

import { attempt } from "../library/results";
import type { Pack } from "./pack";
import { storedKeys, readStored, removeStored, writeStored } from "./web-storage";

const unfinishedKey = "tilesolve.unfinished.";

interface Version {
  key: string;
  savedAt: number;
  pack: Pack;
}

interface Schema extends DBSchema {
  versions: { key: string; value: Version; indexes: { packId: string } };
}

/** A pack as this tab knows it. */
export interface Entry {
  pack: Pack;
  savedAt: number;
  /** The stored versions that the next save replaces: one, or more while a save is under way. */
  keys: string[];
}

/** "diverged" is saved too, beside a version that another tab made. */
export type SaveResult = "saved" | "diverged" | "full" | "unavailable";

export function newEntry(pack: Pack): Entry {
  return { pack, savedAt: Date.now(), keys: [] };
}

export function latestFirst(one: { savedAt: number }, other: { savedAt: number }): number {
  return other.savedAt - one.savedAt;
}

export class PackStore {
  private constructor(private readonly database: IDBPDatabase<Schema> | undefined) {}

  /** If storage is switched off, the store is empty and every save fails. */
  static async open(): Promise<PackStore> {
    try {
      const database = await openDB<Schema>("tilesolve", 1, {
        upgrade(created) {
          const versions = created.createObjectStore("versions", { keyPath: "key" });
          versions.createIndex("packId", "pack.id");
        },
        // A later release must be able to upgrade the database while this tab is open.
        blocking: () => database.close(),
      });
      return new PackStore(database);
    } catch {
      return new PackStore(undefined);
    }
  }

  /** Returns the keys of all versions, and those versions whose keys are not known yet. */
  async load(known: string[]): Promise<{ keys: string[]; fresh: Entry[] } | undefined> {
    try {
      const store = this.database?.transaction("versions").store;
      if (!store) return undefined;
      const keys = await store.getAllKeys();
      const versions = await Promise.all(
        keys.filter((key) => !known.includes(key)).map((key) => store.get(key)),
      );
      const fresh = versions.flatMap((one) => one ?? []).sort(latestFirst);
      return { keys, fresh: fresh.map(({ key, ...rest }) => ({ ...rest, keys: [key] })) };
    } catch {
      return undefined;
    }
  }

  /** For a pack whose save is under way as the page goes. */
  leaveUnfinished(entry: Entry): void {
    writeStored("localStorage", unfinishedKey + entry.pack.id, JSON.stringify(entry));
  }

  /** Makes the saves that closed pages left unfinished, and returns all packs. */
  async loadAll(): Promise<Entry[]> {
    const stored = (await this.load([]))?.fresh ?? [];
    const unfinished = storedKeys("localStorage").filter((key) => key.startsWith(unfinishedKey));
    for (const key of unfinished) {
      const { answer: entry } = attempt(
        () => JSON.parse(readStored("localStorage", key) ?? "") as Entry,
      );
      const latest = stored.find(({ pack }) => pack.id === entry?.pack.id);
      const isLost = entry && entry.savedAt > (latest?.savedAt ?? 0);
      removeStored("localStorage", key);
      if (isLost && ["full", "unavailable"].includes(await this.save(entry)))
        this.leaveUnfinished(entry);
    }
    return unfinished.length > 0 ? ((await this.load([]))?.fresh ?? stored) : stored;
  }

  async save(entry: Entry): Promise<SaveResult> {
    if (!this.database) return "unavailable";
    const { pack, savedAt, keys: replaced } = entry;
    const key = nanoid();
    entry.keys = [...replaced, key];
    try {
      const transaction = this.database.transaction("versions", "readwrite");
      const { store } = transaction;
      const done = transaction.done;
      done.catch(() => undefined); // If `put` throws, nobody is left to await this.
      // The new version goes in first, so that the old ones stay if `put` throws.
      const writes = [
        store.put({ key, savedAt, pack }),
        ...replaced.map((old) => store.delete(old)),
      ];
      const counting = store.index("packId").count(pack.id);
      transaction.commit();
      const [count] = await Promise.all([counting, done, Promise.all(writes)]);
      entry.keys = entry.keys.filter((known) => !replaced.includes(known));
      return count > 1 ? "diverged" : "saved";
    } catch (error) {
      entry.keys = entry.keys.filter((known) => known !== key);
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      return isFull ? "full" : "unavailable";
    }
  }

  /** If another tab has replaced this version, the newer one goes. */
  async delete({ pack, keys }: Entry): Promise<void> {
    removeStored("localStorage", unfinishedKey + pack.id);
    if (!this.database) return;
    const { store, done } = this.database.transaction("versions", "readwrite");
    const all = await store.index("packId").getAllKeys(pack.id);
    const own = all.filter((key) => keys.includes(key));
    await Promise.all([...(own.length > 0 ? own : all).map((key) => store.delete(key)), done]);
  }
}
