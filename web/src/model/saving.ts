// A tab's own storage brings its work through a reload, whatever other tabs do. The browser's
// storage holds the latest work of any tab, for the next visit.
import type { Draft } from "../library/protocol";
import { linkTo, longestLink, pageAddress } from "./links";
import type { Pack, QuickLibrary, Work } from "./workbench";

const key = "tilesolve.work.1";
/** Undo steps are saved too, for as long as they take no more characters than this. */
const roomForUndo = 300_000;

interface Saved {
  /** The address's hash at the time. Any other is a link that has yet to be opened. */
  hash: string;
  work: Work;
}

type StorageName = "sessionStorage" | "localStorage";

function load(library: QuickLibrary, storage: StorageName): Saved | undefined {
  try {
    const saved = JSON.parse(window[storage].getItem(key) ?? "") as Saved;
    const { past, present } = saved.work;
    const allRules = [...past, present].flatMap(({ drafts }) => drafts.map(({ rules }) => rules));
    const isSound = [...new Set(allRules)].every(
      (rules) => library("describeRules", { rules }).answer,
    );
    return isSound ? saved : undefined;
  } catch {
    return undefined; // Nothing is saved, or storage is switched off.
  }
}

/** `isCurrent` says that the work already takes in the link in the address. */
export function savedWork(library: QuickLibrary): { work: Work; isCurrent: boolean } | undefined {
  const own = load(library, "sessionStorage");
  const saved = own ?? load(library, "localStorage");
  return saved && { work: saved.work, isCurrent: own?.hash === location.hash };
}

function recent(past: readonly Pack[]): Pack[] {
  let room = roomForUndo;
  return past.slice(past.findLastIndex((pack) => (room -= JSON.stringify(pack).length) < 0) + 1);
}

/** Whether the work will outlive a reload. */
export function saveWork({ past, present }: Work): boolean {
  const saved: Saved = { hash: location.hash, work: { past: recent(past), present, future: [] } };
  const store = (storage: StorageName): boolean => {
    try {
      window[storage].setItem(key, JSON.stringify(saved));
      return true;
    } catch {
      return false; // Storage is full or switched off.
    }
  };
  store("localStorage");
  return store("sessionStorage");
}

/** Makes the address a link to the draft, or no link while there is no level to link to. */
export function showInAddress(library: QuickLibrary, draft: Draft): void {
  const file = draft.brokenRules === undefined && library("write", { drafts: [draft] }).answer;
  const link = file ? linkTo(file) : "";
  try {
    history.replaceState(null, "", link && link.length <= longestLink ? link : pageAddress());
  } catch {
    // Safari refuses very frequent changes. The next edit catches up.
  }
}
