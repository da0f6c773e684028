// Taking levels out: a link, a level file, or a picture.
import type { App } from "../app";
import { find, html, onClick, say } from "../dom";
import type { Draft, Result } from "../library/protocol";
import { linkTo, longestLink } from "../model/links";
import { capitalized } from "../words";

const pictureSeconds = 15;

function fileNameFor(name: string, extension: string): string {
  const words = name.replace(/\.(toml|txt)$/i, "").match(/[\p{L}\p{N}]+/gu) ?? ["level"];
  return `${words.join("-").toLowerCase().slice(0, 60)}.${extension}`;
}

export function setUpShare({ library, workbench, newSearcher }: App): void {
  const searcher = newSearcher();
  const dialog = find("share-dialog", HTMLDialogElement);
  const link = find("link", HTMLInputElement);
  const status = find("share-status");

  const write = (drafts: readonly Draft[]): Result<string> => library("write", { drafts });

  const download = ({ answer, fault }: Result<string>, name: string, type: string): void => {
    if (fault) {
      say(status, "bad", `${capitalized(fault.cause)}.`);
      return;
    }
    const href = URL.createObjectURL(new Blob([answer], { type }));
    html("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    say(status, "good", `Downloaded ${name}.`);
  };

  const downloadPicture = (animate: boolean): void => {
    const { draft } = workbench;
    say(status, "busy", "Drawing…");
    searcher.run("picture", { draft, animate, seconds: pictureSeconds }, (result) =>
      download(result, fileNameFor(draft.name, "svg"), "image/svg+xml"),
    );
  };

  onClick("share", () => {
    const { answer: file, fault } = write([workbench.draft]);
    const address = file ? linkTo(file) : "";
    const isTooLong = address.length > longestLink;
    link.value = isTooLong ? "" : address;
    find("share-link").hidden = link.value === "";
    find("share-files").hidden = !file;
    find("level-file", HTMLTextAreaElement).value = file ?? "";
    find("download-pack").hidden = workbench.pack.drafts.length === 1;
    if (fault)
      say(status, "bad", `${capitalized(fault.cause)}. Your drawing is kept in this browser.`);
    else say(status, "plain", isTooLong ? "This level is too large for a link." : "");
    dialog.showModal();
  });
  dialog.addEventListener("close", () => searcher.cancel());
  workbench.puzzle.onChange(() => dialog.close());

  const copyLink = async (): Promise<void> => {
    link.select();
    try {
      await navigator.clipboard.writeText(link.value);
      say(status, "good", "Link copied.");
    } catch {
      say(status, "plain", "The browser would not copy the link. It is selected, for you to copy.");
    }
  };
  onClick("copy-link", () => void copyLink());
  onClick("download-toml", () =>
    download(
      write([workbench.draft]),
      fileNameFor(workbench.draft.name, "toml"),
      "application/toml",
    ),
  );
  onClick("download-pack", () =>
    download(write(workbench.pack.drafts), "levels.toml", "application/toml"),
  );
  onClick("download-svg", () => downloadPicture(false));
  onClick("download-animation", () => downloadPicture(true));
}
