// Says where the open pack is kept, and warns as soon as the browser cannot keep it.
import type { App } from "../app";
import { button, find, html, say } from "../dom";
import { downloadPack } from "../download";
import type { Standing } from "../model/my-levels";

const wordsFor: Record<Standing, string> = {
  kept: "In My levels as ",
  added: "Added to My levels as ",
  found: "Already in My levels as ",
  copied: "Another tab changed this pack too, so yours is now ",
  deleted: "Deleted in another tab. An edit here brings back ",
};

const warnings = {
  full: "This browser's storage is full, so your work is not being saved. Download it, or delete a pack in My levels.",
  unavailable: "This browser's storage is off, so your work will be gone when this tab closes.",
};

export function setUpSaveStatus({ library, myLevels, workbench }: App): void {
  const status = find("save-status");
  const showStatus = (): void => {
    const { pack } = workbench;
    const standing = myLevels.standing.value;
    const isUnsaved = myLevels.isOpenUnsaved;
    const words = isUnsaved ? "Not saved: " : wordsFor[standing];
    // A screen reader would repeat the same words after every stroke.
    if (status.textContent === words + pack.name) return;
    const tone = {
      kept: "plain",
      added: "good",
      found: "good",
      copied: "bad",
      deleted: "bad",
    } as const;
    say(status, isUnsaved ? "bad" : tone[standing], words, html("b", {}, pack.name));
  };
  workbench.place.watch(showStatus);
  myLevels.standing.onChange(showStatus);
  myLevels.saving.watch(({ length }) => (status.dataset.saving = String(length > 0)));

  myLevels.unsaved.watch(({ cause, entries }) => {
    showStatus();
    const offers = entries.map((entry) =>
      button(
        { class: "small" },
        () => downloadPack(library, entry.pack),
        `Download ${entry.pack.name}`,
      ),
    );
    const content = offers.length > 0 ? [html("span", {}, warnings[cause]), ...offers] : [];
    say(find("storage-warning"), "bad", ...content);
  });

  addEventListener("beforeunload", (event) => {
    const { entries } = myLevels.unsaved.value;
    if (entries.some(({ pack }) => pack.past.length > 0)) event.preventDefault();
  });
}
