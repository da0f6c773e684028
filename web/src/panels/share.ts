// Taking levels out: a link, a level file, or a picture.
import type { App } from "../app";
import { copyText, find, onClick, say } from "../dom";
import { download, downloadPack } from "../download";
import { attempt } from "../library/results";
import { linkTo, longestLink } from "../model/links";
import { fileOf } from "../model/pack";
import { playable } from "../model/workbench";
import { capitalized, countOf } from "../words";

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
        else confirm(download(answer, level.name, "svg"));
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

  onClick("share", () => {
    const { level, pack } = workbench;
    const address = linkTo(level.file);
    const isTooLong = address.length > longestLink;
    const { fault } = attempt(() => playable(level));
    link.value = isTooLong ? "" : address;
    find("share-link").hidden = isTooLong;
    find("level-file", HTMLTextAreaElement).value = levelFile();
    find("download-pack").hidden = pack.levels.length + pack.unreadable.length === 1;
    find("download-svg").hidden = find("download-animation").hidden = !!fault;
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
  onClick("download-toml", () => confirm(download(levelFile(), workbench.level.name, "toml")));
  onClick("download-pack", downloadAll);
  onClick("download-svg", () => downloadPicture(false));
  onClick("download-animation", () => downloadPicture(true));
}
