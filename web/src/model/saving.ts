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
  /** Each once, since an edit leaves the rest of its pack as it was. */
  drafts: Draft[];
  /** From the present back, with drafts by their place in the list. */
  steps: { drafts: number[]; index: number }[];
}

type StorageName = "sessionStorage" | "localStorage";

function toSaved({ past, present }: Work): Saved {
  const places = new Map<Draft, number>();
  const steps: Saved["steps"] = [];
  let room = roomForUndo;
  for (const { drafts, index } of [present, ...past.toReversed()]) {
    const fresh = drafts.filter((draft) => !places.has(draft));
    if (steps.length > 0) room -= JSON.stringify(fresh).length + 4 * drafts.length;
    if (room < 0) break;
    for (const draft of fresh) places.set(draft, places.size);
    steps.push({ drafts: drafts.flatMap((draft) => places.get(draft) ?? []), index });
  }
  return { hash: location.hash, drafts: [...places.keys()], steps };
}

function fromSaved({ drafts, steps }: Saved): Work | undefined {
  const [present, ...earlier] = steps.flatMap((step): Pack[] => {
    const [first, ...rest] = step.drafts.flatMap((place) => drafts[place] ?? []);
    return first ? [{ drafts: [first, ...rest], index: step.index }] : [];
  });
  return present && { past: earlier.reverse(), present, future: [] };
}

function load(
  library: QuickLibrary,
  storage: StorageName,
): { hash: string; work: Work } | undefined {
  try {
    const saved = JSON.parse(window[storage].getItem(key) ?? "") as Saved;
    const allRules = new Set(saved.drafts.map(({ rules }) => rules));
    const isSound = [...allRules].every((rules) => library("describeRules", { rules }).answer);
    const work = fromSaved(saved);
    return isSound && work ? { hash: saved.hash, work } : undefined;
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

/** Whether the work will outlive a reload. */
export function saveWork(work: Work): boolean {
  const text = JSON.stringify(toSaved(work));
  const store = (storage: StorageName): boolean => {
    try {
      window[storage].setItem(key, text);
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
  const file = library("write", { drafts: [draft] }).answer;
  const link = file ? linkTo(file) : "";
  try {
    history.replaceState(null, "", link && link.length <= longestLink ? link : pageAddress());
  } catch {
    // Safari refuses very frequent changes. The next edit catches up.
  }
}
