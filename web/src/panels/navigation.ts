// Follows the address: a link makes a new entry, and Back or Forward returns to an old one.
import { faultOf } from "../library/results";
import type { App } from "../app";
import { find } from "../dom";
import { currentBookmark, showInAddress } from "../model/address";
import type { Opener } from "./open";

export function setUpNavigation(app: App, opener: Opener, isResumed: boolean): void {
  const { assessor, myLevels, workbench } = app;
  const dialog = find("open-dialog", HTMLDialogElement);
  let isLinkBad = false;

  const showOpenLevel = (): void => {
    isLinkBad = false;
    assessor.start();
    showInAddress(workbench);
  };

  const followLink = (): void => {
    isLinkBad = opener.followLink() !== undefined;
    // The figures of the level behind a bad link's message must not pass for the link's.
    if (isLinkBad) assessor.forget(faultOf("the link could not be opened"));
    else showOpenLevel();
  };

  const followHistory = async (): Promise<void> => {
    const bookmark = currentBookmark();
    const entry = bookmark && (await myLevels.find(bookmark.packId));
    if (currentBookmark()?.packId !== bookmark?.packId) return; // The user has gone on already.
    if (!entry) {
      followLink();
      return;
    }
    myLevels.open(entry, bookmark.index);
    dialog.close();
  };

  workbench.place.onChange(() => showInAddress(workbench));
  dialog.addEventListener("close", () => {
    if (isLinkBad && !dialog.open) showOpenLevel();
  });
  addEventListener("popstate", () => void followHistory());
  if (isResumed) showOpenLevel();
  else followLink();
}
