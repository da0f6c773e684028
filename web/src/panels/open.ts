// Bringing levels in: pasted text, a file, or a link. Each makes a new entry in My levels.
import type { Fault, Format, Level, Opened } from "tilesolve";

import { attempt, faultOf, type Result } from "../library/results";
import type { App } from "../app";
import { button, find, html, onClick, say } from "../dom";
import { linkedText } from "../model/links";
import { newPack } from "../model/pack";
import { nameIn, type TextFile, TiledFiles } from "../model/tiled-files";
import { countOf, describeFault } from "../words";
import { showNotice } from "./notice";
import { selectFault, showTextFault } from "./text-fault";

const mostBytes = 4 << 20;
const tooLarge = faultOf("this is too large for the playground: the limit is 4 MiB");

/** What a Tiled map can ask for. */
const linkedFile = /\.(tsx|tsj|tx|tj|json|xml|toml|tiled-project)$/i;

/** A way to read a text, as the dialog offers it. */
interface Reading {
  label: string;
  format: Format;
  /** A contest problem's title. */
  title?: string;
}

function describeFaults({ faults, unreadable, unreadLine }: Opened): string | undefined {
  if (unreadLine)
    return `The input goes on after its last data set, at line ${unreadLine}. As in the contest, the rest is not read.`;
  if (faults.length === 0) return undefined;
  const unfinished = faults.length - unreadable.length;
  return [
    ...(unfinished > 0 ? [`${countOf(unfinished, "level is", "levels are")} not finished.`] : []),
    ...(unreadable.length > 0
      ? [`${countOf(unreadable.length, "level")} cannot be shown, but will stay in the download.`]
      : []),
    ...faults.slice(0, 3).map((fault) => `${describeFault(fault)}.`),
  ].join(" ");
}

/** What the Tiled reader made of the first map, and what it left out of any. */
function describeReading(levels: Level[], hasProject: boolean): string {
  const lines = levels.flatMap(({ name, notes }, index) =>
    notes.slice(index === 0 ? 0 : 1).map((note) => `${name}: ${note}.`),
  );
  const [, base] = /^(?:extends = ")?(\w+)/.exec(levels[0]?.rules ?? "") ?? [];
  if (base && base !== "none") lines.push(`Its rules build on "${base}".`);
  const advice = hasProject
    ? []
    : ["If its classes are defined in a Tiled project, open it with that file too."];
  return [...lines, ...advice].join(" ");
}

async function readText(file: File): Promise<Result<TextFile>> {
  if (file.size > mostBytes) return { fault: tooLarge };
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
    return { answer: { text, file: file.name } };
  } catch {
    return { fault: faultOf(`${file.name} cannot be read as UTF-8 text: save it as UTF-8`) };
  }
}

/** A pack is named after its file, or else after its only level if that has a name. */
function packNameFor({ file }: TextFile, { levels }: Opened, origin: string): string {
  if (file) return file.replace(/(?<=.)\.\w+$/, "");
  if (levels.length > 1) return `${origin} levels`;
  return /^(level(#1)?|\s*)$/.test(levels[0].name) ? `${origin} level` : levels[0].name;
}

export class Opener {
  private readonly dialog = find("open-dialog", HTMLDialogElement);
  private readonly field = find("open-text", HTMLTextAreaElement);
  private readonly picker = find("open-format", HTMLSelectElement);
  /** All of the picker's options but the first, which uses the rules on the board. */
  private readonly readings: Reading[];
  /** Kept apart from the field, which changes a file's line ends. */
  private source: TextFile = { text: "", file: "" };
  private readonly tiled: TiledFiles;

  constructor(private readonly app: App) {
    this.tiled = new TiledFiles(app.library);
    this.dialog.addEventListener("close", () => this.tiled.clear());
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

    onClick("open", () => this.show());
    find("open-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit();
    });
    this.field.addEventListener("input", () => {
      this.source = { text: this.field.value, file: "" };
      this.showFault();
    });
    this.listenForFiles();
  }

  /** Opens the level in the page's address, if there is one. Returns the fault of a bad link. */
  followLink(): Fault | undefined {
    const link = linkedText();
    if (!link) return undefined;
    const source = { text: link.answer ?? location.hash, file: "" };
    const fault = link.fault ?? this.open(source, this.readings[0] ?? this.usual, "Shared");
    if (!fault) {
      this.app.mode.set("play");
      return undefined;
    }
    this.show(source, "This link could not be opened");
    this.showFault(fault);
    return fault;
  }

  private get usual(): Reading {
    return {
      label: "Map with the current rules",
      format: { rules: this.app.workbench.level.rules },
    };
  }

  /** Text that was left in the dialog is selected, so that a paste replaces it. */
  private show(source = this.source, title = "Open a level"): void {
    this.setSource(source);
    this.picker.selectedIndex = 0;
    find("open-title").textContent = title;
    this.showFault();
    if (!this.dialog.open) this.dialog.showModal();
    this.field.select();
  }

  private setSource(source: TextFile): void {
    this.source = source;
    this.field.value = source.text;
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
      this.show({ text, file: "" });
      this.submit();
    });
  }

  /** A Tiled map takes all of the files, and more may follow. Otherwise the first one is opened. */
  private async openFiles(chosen: FileList | null | undefined): Promise<void> {
    const files = [...(chosen ?? [])].filter(
      ({ type }, _, all) => all.length === 1 || !type.startsWith("image/"),
    );
    if (files.length === 0) return;
    const isAwaited = this.dialog.open && this.tiled.isMap(this.source);
    if (!this.dialog.open) this.show();
    const texts: TextFile[] = [];
    for (const file of files) {
      const { answer, fault } = await readText(file);
      if (fault) {
        this.showFault(fault);
        return;
      }
      texts.push(answer);
    }
    const map = this.tiled.add(texts);
    const isLinked = isAwaited && texts.every(({ file }) => linkedFile.test(file));
    if (!isLinked && !map) this.tiled.clear();
    if (!isLinked || map) this.setSource(map ?? texts[0] ?? this.source);
    this.submit();
  }

  private openTiled(chosen: Reading | undefined): void {
    const builtIn = chosen && "rules" in chosen.format ? chosen.format.builtIn : undefined;
    const { answer: levels, fault } = this.tiled.read(this.source, builtIn);
    if (fault) {
      this.showTiledFault(fault);
      return;
    }
    const notes = describeReading(levels, this.tiled.hasProject);
    const file = levels.length === 1 ? this.source.file.replace(/\.\w+$/, ".toml") : "";
    const refusal = this.open(
      { text: this.app.library.writeLevels(levels), file },
      this.usual,
      "Tiled",
    );
    if (refusal) this.showFault(faultOf(refusal.reason));
    else showNotice(notes, "plain");
  }

  private showTiledFault(fault: Fault): void {
    if (fault.missingFile) {
      this.showFault();
      const choose = button({ class: "small" }, () => find("open-file").click(), "Choose it…");
      say(
        find("open-offers"),
        "bad",
        `This map needs ${nameIn(fault.missingFile)}. Drop that file here.`,
        choose,
      );
    } else {
      // The dialog can point only into the text that it shows.
      const isInField = fault.file === (this.source.file || "level");
      this.showFault(
        isInField
          ? fault
          : faultOf(fault.file ? `in ${fault.message ?? fault.reason}` : fault.reason),
      );
    }
  }

  /** The same characters can be different levels, so the page offers and does not guess. */
  private submit(): void {
    const chosen = this.readings[this.picker.selectedIndex - 1];
    const isTooLarge = this.source.text.length > mostBytes;
    if (!isTooLarge && this.app.library.editor.isTiledFile(this.source.text, this.source.file)) {
      this.openTiled(chosen);
      return;
    }
    const problems = isTooLarge ? [] : this.problemsThatFit();
    if (!chosen && problems.length > 0) {
      this.showFault();
      const others = this.canRead(this.usual) ? [this.usual] : this.mapsThatFit();
      this.offer("This looks like a contest input. Open it as:", [...problems, ...others]);
      return;
    }
    const fault = this.open(this.source, chosen ?? this.usual, "Pasted");
    this.showFault(fault);
    if (!fault || isTooLarge) return;
    this.offer("It can be read as:", [
      ...this.mapsThatFit(),
      ...problems.filter((one) => one !== chosen),
    ]);
  }

  private mapsThatFit(): Reading[] {
    return this.readings.filter((reading) => !reading.title && this.canRead(reading));
  }

  /** Problems that leave some of the text unread count only if none reads it all. */
  private problemsThatFit(): Reading[] {
    const found = this.app.library.editor.findProblems(this.source.text);
    const whole = found.filter(({ isWhole }) => isWhole);
    const names = (whole.length > 0 ? whole : found).map(({ name }) => name);
    return this.readings.filter(
      ({ format }) => "problem" in format && names.includes(format.problem),
    );
  }

  private read({ text, file }: TextFile, format: Format): Result<Opened> {
    return attempt(() => this.app.library.editor.open(text, file, format));
  }

  private canRead({ format }: Reading): boolean {
    return this.read(this.source, format).answer?.faults.length === 0;
  }

  private offer(words: string, readings: Reading[]): void {
    const offers = readings.map((reading) =>
      button(
        { class: "small" },
        () => this.showFault(this.open(this.source, reading, "Pasted")),
        reading.label,
      ),
    );
    if (offers.length > 0) say(find("open-offers"), "plain", words, ...offers);
  }

  private open(source: TextFile, { format, title }: Reading, origin: string): Fault | undefined {
    if (source.text.length > mostBytes) return tooLarge;
    const { answer, fault } = this.read(source, format);
    if (fault) return fault;
    const name = source.file || !title ? packNameFor(source, answer, origin) : title;
    this.app.myLevels.add(newPack(name, answer, "problem" in format ? format.problem : undefined));
    this.dialog.close();
    this.setSource({ text: "", file: "" });
    const notice = describeFaults(answer);
    if (notice) showNotice(notice);
    return undefined;
  }

  private showFault(fault?: Fault): void {
    this.field.ariaInvalid = String(!!fault);
    showTextFault(find("open-error"), fault, (place) => selectFault(this.field, place));
    say(find("open-offers"), "plain");
  }
}
