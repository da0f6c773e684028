// Taking levels out: a link, a picture, or a file in any format that `tilesolve convert` writes.
import { strToU8, zipSync } from "fflate";

import type { App } from "../app";
import { button, copyText, find, onClick, say } from "../dom";
import { download, downloadPack, fileName } from "../download";
import { attempt } from "../library/results";
import { linkTo, longestLink } from "../model/links";
import { fileOf } from "../model/pack";
import { playable } from "../model/workbench";
import { capitalized, countOf, listOf } from "../words";

const pictureSeconds = 15;

export function setUpShare({ library, workbench, newSearcher }: App): void {
  const searcher = newSearcher();
  const dialog = find("share-dialog", HTMLDialogElement);
  const link = find("link", HTMLInputElement);
  const status = find("share-status");

  const levelFile = (): string =>
    fileOf(library, { ...workbench.pack, levels: [workbench.stored], unreadable: [] });

  const confirm = (name: string, note = ""): void =>
    say(status, "good", `Downloaded ${name}.${note}`);

  const downloadPicture = (animate: boolean): void => {
    const { level } = workbench;
    say(status, "busy", "Drawing…");
    searcher.run(
      pictureSeconds,
      (worker, limits) => worker.render(playable(level), { ...limits, animate }),
      ({ answer, fault }) => {
        if (fault) say(status, "bad", `${capitalized(fault.reason)}.`);
        else confirm(download(answer, fileName(level.name, "svg")));
      },
    );
  };

  const downloadAll = (): void => {
    const { pack } = workbench;
    const name = downloadPack(library, pack);
    const reread = attempt(() => library.editor.open(fileOf(library, pack), "", { rules: "" }));
    const count = reread.answer?.faults.length ?? 0;
    const note = ` ${countOf(count, "level is", "levels are")} in it as drawn, but not finished.`;
    confirm(name, count > 0 ? note : "");
  };

  /** Several Tiled maps go in an archive, with the pictures of their tiles. */
  const downloadAs = (extension: string, isWholePack: boolean): void => {
    const { level, pack } = workbench;
    const name = fileName((isWholePack ? pack : level).name, extension);
    const text = isWholePack ? fileOf(library, pack) : levelFile();
    const { answer, fault } = attempt(() => library.editor.convert(text, name));
    if (fault) {
      say(status, "bad", `${capitalized(fault.reason)}.`);
      return;
    }
    const { [name]: single, ...others } = answer.files;
    if (single === undefined) {
      const files = Object.entries(others).map(([file, map]) => [file, strToU8(map)] as const);
      confirm(download(zipSync(Object.fromEntries(files)), fileName(pack.name, "zip")));
    } else {
      confirm(download(single, name));
      // A browser may block a second download that has no click of its own.
      for (const [picture, sheet] of Object.entries(others)) {
        const offer = button(
          { class: "link" },
          () => download(sheet, picture),
          "Download its tiles",
        );
        status.append(` Tiled draws it with ${picture}, from the same folder. `, offer);
      }
    }
    if (answer.leftOut.length > 0)
      say(
        status,
        "bad",
        ...status.childNodes,
        ` Left out, as not finished: ${listOf(answer.leftOut)}.`,
      );
  };

  for (const extension of ["xsb", "tmx", "tmj"]) {
    onClick(`download-${extension}`, () => downloadAs(extension, false));
    onClick(`download-pack-${extension}`, () => downloadAs(extension, true));
  }

  onClick("share", () => {
    const { level, pack } = workbench;
    const address = linkTo(level.file);
    const isTooLong = address.length > longestLink;
    const { fault } = attempt(() => playable(level));
    link.value = isTooLong ? "" : address;
    find("share-link").hidden = isTooLong;
    find("level-file", HTMLTextAreaElement).value = levelFile();
    find("download-xsb").hidden = find("download-pack-xsb").hidden =
      workbench.rules.win.goal || !workbench.rules.win.targets;
    find("pack-downloads").hidden = pack.levels.length + pack.unreadable.length === 1;
    find("finished-downloads").hidden = !!fault;
    if (fault) say(status, "plain", `This level is not finished: ${fault.reason}.`);
    else say(status, "plain", isTooLong ? "This level is too large for a link." : "");
    dialog.showModal();
  });
  dialog.addEventListener("close", () => searcher.cancel());
  workbench.puzzle.onChange(() => dialog.close());

  const copyLink = async (): Promise<void> => {
    link.select();
    if (await copyText(link.value)) say(status, "good", "Link copied.");
    else
      say(status, "plain", "The browser would not copy the link. It is selected, for you to copy.");
  };
  onClick("copy-link", () => void copyLink());
  onClick("download-toml", () =>
    confirm(download(levelFile(), fileName(workbench.level.name, "toml"))),
  );
  onClick("download-pack", downloadAll);
  onClick("download-svg", () => downloadPicture(false));
  onClick("download-animation", () => downloadPicture(true));
}
