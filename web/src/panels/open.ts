// Bringing levels in: pasted text, files, or a link. Each becomes a pack in My levels.
import type { Fault, Format, Opened } from "tilesolve";

import { attempt, faultOf, type Result } from "../library/results";
import type { App } from "../app";
import { button, find, html, onClick, say } from "../dom";
import { linkedText } from "../model/links";
import { newPack } from "../model/pack";
import { describeFaults, packNameFor, readFile, type Source, typed } from "../model/sources";
import { nameIn, TiledFiles } from "../model/tiled-files";
import { listOf } from "../words";
import { showNotice } from "./notice";
import { selectFault, showTextFault } from "./text-fault";

/** A way to read a text, as the dialog offers it. */
interface Reading {
  label: string;
  format: Format;
  /** A contest problem's title. */
  title?: string;
}

/** What keeps a source from opening, and the buttons that get past it. */
interface Obstacle {
  fault?: Fault;
  offers?: (Node | string)[];
}

/** What is being opened together. The user hears of each file once the last is dealt with. */
interface Batch {
  /** The rules that were on the board when it began. */
  usual: Reading;
  /** The first of these is in the dialog. */
  waiting: Source[];
  skipped: Source[];
  packs: string[];
  notes: string[];
  hasFaults: boolean;
}

export class Opener {
  private readonly dialog = find("open-dialog", HTMLDialogElement);
  private readonly field = find("open-text", HTMLTextAreaElement);
  private readonly picker = find("open-format", HTMLSelectElement);
  /** All of the picker's options but the first, which uses the rules on the board. */
  private readonly readings: Reading[];
  private readonly tiled: TiledFiles;
  /** Kept apart from the field, which changes a file's line ends. */
  private source = typed("");
  private batch: Batch;

  constructor(private readonly app: App) {
    this.tiled = new TiledFiles(app.library);
    this.batch = this.newBatch();
    const { ruleSets, problems } = app.choices;
    this.readings = [
      ...ruleSets.map(({ name, text }) => ({
        label: `Map with ${name} rules`,
        format: { rules: text, builtIn: name },
      })),
      ...problems.map(({ name, title }) => ({
        label: `Contest input: ${title} (${name})`,
        format: { problem: name },
        title,
      })),
    ];
    this.picker.append(...this.readings.map(({ label }) => html("option", {}, label)));

    onClick("open", () => {
      this.begin();
      this.show(this.source);
    });
    onClick("skip-file", () => {
      this.batch.skipped.push(...this.batch.waiting.splice(0, 1));
      this.goOn();
    });
    find("open-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit();
    });
    this.field.addEventListener("input", () => {
      this.source = typed(this.field.value);
      this.tell({});
    });
    this.dialog.addEventListener("close", () => {
      if (!this.dialog.open) this.end();
    });
    this.listenForFiles();
  }

  /** Returns whether the link opened. If not, the dialog says why. */
  openLink(link: string): boolean {
    this.begin();
    const obstacle = this.open(typed(link));
    if (obstacle)
      this.show(typed(linkedText(link)?.answer ?? link), obstacle, "This link could not be opened");
    else this.goOn();
    return !obstacle;
  }

  private newBatch(): Batch {
    const { rules } = this.app.workbench.level;
    const usual = { label: "Map with the current rules", format: { rules } };
    return { usual, waiting: [], skipped: [], packs: [], notes: [], hasFaults: false };
  }

  /** What arrives while the dialog is open joins its batch. */
  private begin(): void {
    if (this.dialog.open) return;
    this.end();
    this.picker.selectedIndex = 0;
  }

  private end(): void {
    const { packs, waiting, skipped, notes, hasFaults } = this.batch;
    const unopened = [...skipped, ...waiting].map(({ file }) => file);
    const isSeveral = packs.length + unopened.length > 1;
    const words = [
      ...(isSeveral && packs.length > 0 ? [`Opened into My levels: ${listOf(packs)}.`] : []),
      ...(isSeveral && unopened.length > 0 ? [`Not opened: ${listOf(unopened)}.`] : []),
      ...notes,
    ];
    const tone = hasFaults || unopened.length > 0 ? "bad" : "plain";
    if (words.length > 0) showNotice(tone, words.join(" "));
    this.tiled.clear();
    this.batch = this.newBatch();
  }

  /** Text that was left in the dialog is selected, so that a paste replaces it. */
  private show(source: Source, obstacle: Obstacle = {}, title?: string): void {
    this.source = source;
    this.field.value = source.text;
    find("open-title").textContent = title ?? `Open ${source.file || "a level"}`;
    find("skip-file").hidden = this.batch.waiting.length < 2;
    this.tell(obstacle);
    if (!this.dialog.open) this.dialog.showModal();
    this.field.select();
  }

  private tell({ fault, offers = [] }: Obstacle): void {
    this.field.ariaInvalid = String(!!fault);
    showTextFault(find("open-error"), fault, (place) => selectFault(this.field, place));
    say(find("open-offers"), "plain", ...offers);
  }

  private submit(reading = this.picked): void {
    const obstacle = this.open(this.source, reading);
    if (obstacle) {
      this.tell(obstacle);
      return;
    }
    this.batch.waiting.shift();
    this.goOn();
  }

  /** Opens all the waiting files that it can, the first last, and asks about the first of the rest. */
  private goOn(): void {
    const stuck = this.batch.waiting.toReversed().flatMap((source) => {
      const obstacle = this.open(source, this.picked);
      return obstacle ? [{ source, obstacle }] : [];
    });
    this.batch.waiting = stuck.reverse().map(({ source }) => source);
    if (stuck[0]) {
      this.show(stuck[0].source, stuck[0].obstacle);
      return;
    }
    this.source = typed("");
    this.dialog.close();
    this.end();
  }

  private get picked(): Reading | undefined {
    return this.readings[this.picker.selectedIndex - 1];
  }

  private listenForFiles(): void {
    const chooser = find("open-file", HTMLInputElement);
    onClick("choose-file", () => chooser.click());
    chooser.addEventListener("change", () => {
      void this.openFiles(chooser.files);
      chooser.value = "";
    });
    addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    addEventListener("drop", (event) => {
      if (event.defaultPrevented) return; // The rules editor took it.
      if (event.dataTransfer?.files.length) event.preventDefault();
      void this.openFiles(event.dataTransfer?.files);
    });
    addEventListener("paste", (event) => {
      const { target, clipboardData, defaultPrevented } = event;
      const text = clipboardData?.getData("text");
      const isInField = target instanceof Element && target.closest("input, textarea");
      if (!text || defaultPrevented || isInField) return;
      // The dialog takes the focus, and the browser would paste into it a second time.
      event.preventDefault();
      this.begin();
      this.show(typed(text));
      this.submit();
    });
  }

  /** Tiled maps make one pack, with the files that they may name. Any other file makes its own. */
  private async openFiles(chosen: FileList | null | undefined): Promise<void> {
    const files = [...(chosen ?? [])].filter(
      ({ type }, _, all) => all.length === 1 || !type.startsWith("image/"),
    );
    if (files.length === 0) return;
    const sources = await Promise.all(files.map(readFile));
    this.begin();
    const { tiled, batch } = this;
    const awaited = this.dialog.open && tiled.isMap(this.source) ? this.source : undefined;
    const hasMap = !!awaited || sources.some((one) => tiled.isMap(one));
    const parts = sources.filter(
      (one) => hasMap && !one.fault && (tiled.isMap(one) || tiled.isLinkable(one)),
    );
    const map = tiled.add(parts) ?? (parts.length > 0 ? awaited : undefined);
    const others = sources.filter((one) => !parts.includes(one));
    batch.waiting = [...(map ? [map] : []), ...others, ...batch.waiting.slice(1)];
    this.goOn();
  }

  /** The same characters can be different levels, so the page offers and does not guess. */
  private open(source: Source, chosen?: Reading): Obstacle | undefined {
    const { usual } = this.batch;
    const link = linkedText(source.text);
    const unreadable = source.fault ?? link?.fault;
    if (unreadable) return { fault: unreadable };
    if (link?.answer !== undefined) return this.openLinked(link.answer);
    if (this.app.library.editor.isTiledFile(source.content, source.file))
      return this.openTiled(source, chosen);

    const problems = this.problemsThatFit(source).filter((one) => one !== chosen);
    const ruleSets = this.readings.filter(({ title }) => !title);
    if (!chosen && problems.length > 0) {
      const isUsual = this.read(source, usual).answer?.faults.length === 0;
      const maps = isUsual ? [usual] : this.thatFitBest(source, ruleSets);
      return this.offer("This looks like a contest input. Open it as:", [...problems, ...maps]);
    }
    const obstacle = this.add(source, chosen ?? usual, "Pasted");
    if (!obstacle) return undefined;
    const others = [...this.thatFitBest(source, ruleSets), ...problems];
    return { ...obstacle, ...this.offer("It can be read as:", others) };
  }

  /** A link to a level of the user's own, such as a bookmark, leads to its pack. */
  private openLinked(text: string): Obstacle | undefined {
    const { library, mode, myLevels } = this.app;
    const own = myLevels.list.flatMap((entry) => {
      const index = entry.pack.levels.findIndex(
        (level) =>
          level.brokenRules === undefined &&
          (level.rules !== undefined || text.includes(level.text)) &&
          library.editor.describeLevel(entry.pack.head, level).file === text,
      );
      return index < 0 ? [] : [{ entry, index }];
    });
    const { entry, index } = own.find((one) => myLevels.isOpen(one.entry)) ?? own[0] ?? {};
    if (entry) myLevels.open(entry, index, "found");
    const standard = this.readings[0] ?? this.batch.usual;
    const obstacle = entry ? undefined : this.add(typed(text), standard, "Shared");
    if (!obstacle) mode.set("play");
    return obstacle;
  }

  private openTiled(source: Source, chosen: Reading | undefined): Obstacle | undefined {
    const builtIn = chosen && "rules" in chosen.format ? chosen.format.builtIn : undefined;
    const { answer: levels, fault } = this.tiled.read(source, builtIn);
    if (fault?.missingFile) {
      const choose = button({ class: "small" }, () => find("open-file").click(), "Choose it…");
      return {
        offers: [`This map needs ${nameIn(fault.missingFile)}. Drop that file here.`, choose],
      };
    }
    // The dialog can point only into the text that it shows.
    if (fault?.file === (source.file || "level")) return { fault };
    if (fault) return { fault: faultOf(fault.file ? `in ${fault.message ?? ""}` : fault.reason) };
    const file = levels.length === 1 ? source.file.replace(/\.\w+$/, ".toml") : "";
    const text = this.app.library.writeLevels(levels);
    const refusal = this.add(typed(text, file), this.batch.usual, "Tiled")?.fault;
    if (refusal) return { fault: faultOf(refusal.reason) };
    this.batch.notes.push(this.tiled.describe(levels));
    return undefined;
  }

  /** Those that leave the fewest bad levels. */
  private thatFitBest(source: Source, readings: Reading[]): Reading[] {
    const faults = readings.map((one) => this.read(source, one).answer?.faults.length ?? Infinity);
    const fewest = Math.min(Number.MAX_VALUE, ...faults);
    return readings.filter((_, index) => faults[index] === fewest);
  }

  /** Problems that leave some of the text unread count only if none reads it all. */
  private problemsThatFit({ content }: Source): Reading[] {
    const found = this.app.library.editor.findProblems(content);
    const whole = found.filter(({ isWhole }) => isWhole);
    const names = (whole.length > 0 ? whole : found).map(({ name }) => name);
    return this.readings.filter(
      ({ format }) => "problem" in format && names.includes(format.problem),
    );
  }

  private offer(words: string, readings: Reading[]): Obstacle {
    const offers = readings.map((one) =>
      button({ class: "small" }, () => this.submit(one), one.label),
    );
    return offers.length > 0 ? { offers: [words, ...offers] } : {};
  }

  private read({ content, file }: Source, { format }: Reading): Result<Opened> {
    return attempt(() => this.app.library.editor.open(content, file, format));
  }

  private add(source: Source, reading: Reading, origin: string): Obstacle | undefined {
    const { answer, fault } = source.fault ? { fault: source.fault } : this.read(source, reading);
    // The page has a button in the place of the program's advice to give an option.
    if (!answer)
      return { fault: { ...fault, reason: fault.reason.replace(/\. If .*--rules.*/, "") } };
    const { format, title } = reading;
    const name = source.file || !title ? packNameFor(source, answer, origin) : title;
    this.app.myLevels.bringIn(
      newPack(name, answer, "problem" in format ? format.problem : undefined),
    );
    this.batch.packs.unshift(this.app.workbench.pack.name);
    const note = describeFaults(answer);
    if (note) this.batch.notes.unshift(source.file ? `${source.file}: ${note}` : note);
    this.batch.hasFaults ||= note !== "";
    return undefined;
  }
}
