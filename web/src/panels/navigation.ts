// Follows the address: a link opens its level, and a reload, Back or Forward returns to a pack.
import { faultOf } from "../library/results";
import type { App } from "../app";
import { button, find } from "../dom";
import { currentBookmark, showInAddress } from "../model/address";
import { linkedText } from "../model/links";
import { showNotice } from "./notice";
import type { Opener } from "./open";

export function setUpNavigation(app: App, opener: Opener, isResumed: boolean): void {
  const { assessor, myLevels, workbench } = app;
  const dialog = find("open-dialog", HTMLDialogElement);
  let isLinkBad = false;

  const showAddress = (): void => showInAddress(workbench, myLevels.isOpenUnsaved);

  const showOpenLevel = (): void => {
    isLinkBad = false;
    const isFirstVisit = myLevels.list.length === 0 && myLevels.standing.value !== "deleted";
    if (isFirstVisit) myLevels.add(workbench.pack);
    assessor.start();
    showAddress();
  };

  const followAddress = (): void => {
    const link = location.href;
    const bookmark = currentBookmark();
    const entry = myLevels.list.find(({ pack }) => pack.id === bookmark?.packId);
    if (entry) {
      myLevels.open(entry, bookmark?.index);
      dialog.close();
    } else if (bookmark && !bookmark.isUnsaved) {
      // The address has one level of the deleted pack, which must not come back unasked.
      showOpenLevel();
      const restore = button({ class: "link" }, () => opener.openLink(link), "Open that level");
      const words = "The pack that was open here is no longer in My levels.";
      showNotice("plain", words, ...(linkedText(link) ? [" ", restore] : []));
    } else if (linkedText(link) && !opener.openLink(link)) {
      // The figures of the level behind a bad link's message must not pass for the link's.
      isLinkBad = true;
      assessor.forget(faultOf("the link could not be opened"));
    } else {
      showOpenLevel();
    }
  };

  workbench.place.onChange(showAddress);
  myLevels.unsaved.onChange(showAddress);
  dialog.addEventListener("close", () => {
    if (isLinkBad && !dialog.open) showOpenLevel();
  });
  addEventListener("popstate", followAddress);
  if (isResumed) showOpenLevel();
  else followAddress();
}
