// Decides which pack the page opens on, and brings in what an earlier release saved.
import type { Tilesolve } from "tilesolve";

import { currentBookmark } from "./address";
import { firstExample, readExample } from "./examples";
import { migratedWork } from "./migration";
import { latestIndex, MyLevels } from "./my-levels";
import { newEntry, PackStore } from "./pack-store";
import { Workbench } from "./workbench";

export interface Work {
  workbench: Workbench;
  myLevels: MyLevels;
  /** The tab shows what it showed before, so a link in its address is not to be opened again. */
  isResumed: boolean;
}

export async function loadWork(library: Tilesolve): Promise<Work> {
  const store = await PackStore.open();
  const stored = await store.loadAll();
  const migrated = migratedWork(library).map((work) => ({
    ...work,
    entries: work.packs.map(newEntry),
  }));
  const [old] = migrated;

  const bookmark = currentBookmark();
  const resumed = stored.find(({ pack }) => pack.id === bookmark?.packId);
  const known = resumed ?? old?.entries[0] ?? stored[0];
  const entry = known ?? newEntry(readExample(library, firstExample));
  const index = (resumed ? bookmark : old)?.index ?? latestIndex(entry.pack);

  const workbench = new Workbench(library, entry.pack, index);
  const myLevels = new MyLevels(store, workbench, entry, stored);
  // The oldest is saved first, so that the list has them in their order.
  for (const { entries, removeOriginal } of migrated.toReversed()) {
    const saved = await Promise.all(entries.toReversed().map((one) => myLevels.save(one)));
    if (saved.every(Boolean)) removeOriginal();
  }
  return { workbench, myLevels, isResumed: !!resumed || !!old?.isOfThisAddress };
}
