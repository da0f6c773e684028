// Bringing levels in: pasted text, a file, or a link.
import type { App } from "../app";
import { button, find, html, onClick, say } from "../dom";
import { faultOf } from "../library/connect";
import type { Fault, Format } from "../library/protocol";
import { linkedText } from "../model/links";
import { countOf, describeFault } from "../words";
import { showNotice } from "./notice";
import { showTextFault } from "./text-fault";

const mostBytes = 4 << 20;
const tooLarge = faultOf("this is too large for the playground: the limit is 4 MiB");

export class Opener {
  private readonly dialog = find("open-dialog", HTMLDialogElement);
  private readonly field = find("open-text", HTMLTextAreaElement);
  private readonly picker = find("open-format", HTMLSelectElement);
  /** All but the picker's first, which is the rules on the board. */
  private readonly otherFormats: { label: string; format: Format }[];
  private fileName = "";

  constructor(private readonly app: App) {
    const { ruleSets, problems } = app.choices;
    this.otherFormats = [
      ...ruleSets.map(({ name, text }) => ({
        label: `Map with ${name} rules`,
        format: { rules: text, builtIn: name },
      })),
      ...problems.map(({ name, title }) => ({
        label: `Contest input: ${title} (${name})`,
        format: { problem: name },
      })),
    ];
    this.picker.append(...this.otherFormats.map(({ label }) => html("option", {}, label)));

    onClick("open", () => this.show());
    find("open-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit();
    });
    this.field.addEventListener("input", () => {
      this.fileName = "";
      this.showFault();
    });
    this.listenForFiles();
  }

  /** Opens the level in the page's address, if there is one. Gives the fault of a bad link. */
  followLink(): Fault | undefined {
    const link = linkedText();
    if (!link) return undefined;
    const standard = this.otherFormats[0]?.format ?? this.format;
    const fault = link.fault ?? this.read(link.answer, "", standard);
    if (!fault) {
      this.app.mode.set("play");
      return undefined;
    }
    this.show(link.answer ?? location.hash, "", "This link could not be opened");
    this.showFault(fault);
    return fault;
  }

  private get format(): Format {
    return (
      this.otherFormats[this.picker.selectedIndex - 1]?.format ?? {
        rules: this.app.workbench.draft.rules,
      }
    );
  }

  private show(text = this.field.value, fileName = this.fileName, title = "Open a level"): void {
    this.field.value = text;
    this.fileName = fileName;
    this.picker.selectedIndex = 0;
    find("open-title").textContent = title;
    this.showFault();
    if (!this.dialog.open) this.dialog.showModal();
  }

  private listenForFiles(): void {
    const chooser = find("open-file", HTMLInputElement);
    onClick("choose-file", () => chooser.click());
    chooser.addEventListener("change", () => {
      void this.openFile(chooser.files?.[0]);
      chooser.value = "";
    });
    addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    addEventListener("drop", (event) => {
      if (event.dataTransfer?.files.length) event.preventDefault();
      void this.openFile(event.dataTransfer?.files[0]);
    });
    addEventListener("paste", ({ target, clipboardData }) => {
      const text = clipboardData?.getData("text");
      if (!text || (target instanceof Element && target.closest("input, textarea"))) return;
      this.show(text, "");
      this.submit();
    });
  }

  private async openFile(file: File | undefined): Promise<void> {
    if (!file) return;
    if (!this.dialog.open) this.show();
    if (file.size > mostBytes) {
      this.showFault(tooLarge);
      return;
    }
    try {
      this.field.value = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
    } catch {
      this.showFault(faultOf(`${file.name} cannot be read as UTF-8 text: save it as UTF-8`));
      return;
    }
    this.fileName = file.name;
    this.submit();
  }

  private submit(): void {
    const text = this.field.value;
    const fault = this.read(text, this.fileName, this.format);
    this.showFault(fault);
    if (!fault || fault === tooLarge) return;

    // The same characters can be different levels, so the page offers and does not guess.
    const offers = this.otherFormats.flatMap(({ label, format }, index) => {
      if (this.app.library("read", { text, file: this.fileName, format }).fault) return [];
      return button(
        { class: "small" },
        () => {
          this.picker.selectedIndex = index + 1;
          this.submit();
        },
        label,
      );
    });
    if (offers.length > 0) say(find("open-offers"), "plain", "It can be read as:", ...offers);
  }

  private read(text: string, file: string, format: Format): Fault | undefined {
    if (text.length > mostBytes) return tooLarge;
    const { answer, fault } = this.app.library("read", { text, file, format });
    if (fault) return fault;
    this.app.workbench.open(answer.drafts);
    this.dialog.close();
    const { skipped } = answer;
    if (skipped.length > 0) {
      const causes = skipped.slice(0, 3).map((one) => `${describeFault(one)}.`);
      showNotice(`${countOf(skipped.length, "level")} could not be opened. ${causes.join(" ")}`);
    }
    return undefined;
  }

  private showFault(fault?: Fault): void {
    showTextFault(this.field, find("open-error"), fault);
    say(find("open-offers"), "plain");
  }
}
