// The page's address is a link to the level on the board. The browser's history also remembers
// the pack that the level is in, so that a reload or Back opens that pack and not a copy.
import { linkTo, longestLink, pageAddress } from "./links";
import type { Workbench } from "./workbench";

export interface Bookmark {
  packId: string;
  index: number;
  /** The browser could not store the pack, so the address is all that a reload has of it. */
  isUnsaved?: boolean;
}

/** There is no bookmark for an address that was typed or followed. */
export function currentBookmark(): Bookmark | undefined {
  return (history.state as Bookmark | null) ?? undefined;
}

export function showInAddress({ pack, index, level }: Workbench, isUnsaved: boolean): void {
  const bookmark: Bookmark = { packId: pack.id, index, isUnsaved };
  const link = linkTo(level.file);
  try {
    history.replaceState(bookmark, "", link.length <= longestLink ? link : pageAddress());
  } catch {
    // Safari refuses very frequent changes. The next edit catches up.
  }
}
