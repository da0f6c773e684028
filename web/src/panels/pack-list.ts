// The My levels dialog, and the examples that add to it.
import type { App } from "../app";
import { button, find, html, icon, onClick, say } from "../dom";
import { downloadPack } from "../download";
import { blankLevel, examples, readExample } from "../model/examples";
import type { Entry } from "../model/pack-store";
import { countOf } from "../words";

const timeFormat = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

class PackList {
  private readonly dialog = find("packs-dialog", HTMLDialogElement);
  private readonly list = find("packs");
  private readonly status = find("packs-status");

  constructor(private readonly app: App) {
    onClick("my-levels", () => {
      say(this.status, "plain");
      this.refresh();
      this.dialog.showModal();
      void app.myLevels.refresh();
    });
    onClick("new-level", () => {
      app.myLevels.add(readExample(app.library, blankLevel));
      app.mode.set("edit");
      this.dialog.close();
    });
    // A list that is redrawn would drop a name that is half typed.
    app.myLevels.revision.onChange(() => {
      if (this.dialog.open && !this.list.querySelector("form")) this.refresh();
    });
  }

  private refresh(): void {
    const entries = this.app.myLevels.list;
    const focused = [...this.list.querySelectorAll("button")].findIndex((one) =>
      one.matches(":focus"),
    );
    this.list.replaceChildren(...entries.map((entry) => this.rowOf(entry)));
    this.list.querySelectorAll("button")[focused]?.focus();
  }

  private rowOf(entry: Entry): HTMLElement {
    const { library, myLevels } = this.app;
    const { name, levels } = entry.pack;
    const isUnsaved = myLevels.unsaved.value.entries.includes(entry);
    const facts = [
      countOf(levels.length, "level"),
      isUnsaved ? "not saved" : timeFormat.format(entry.savedAt),
    ];
    const open = (): void => {
      const standing = myLevels.list.includes(entry) ? "kept" : "deleted";
      if (!myLevels.isOpen(entry)) myLevels.open(entry, undefined, standing);
      this.dialog.close();
    };
    const tool = (verb: string, picture: string, action: () => void): HTMLElement =>
      button(
        { class: "square quiet", title: verb, "aria-label": `${verb} ${name}` },
        action,
        icon(picture),
      );
    const row: HTMLElement = html(
      "li",
      { "aria-current": String(myLevels.isOpen(entry)) },
      button(
        { class: "pack quiet", "aria-label": `Open ${name}` },
        open,
        html("b", {}, name),
        html("small", {}, facts.join(" · ")),
      ),
      tool("Rename", "edit", () => this.askForName(row, entry)),
      tool("Download", "download", () => downloadPack(library, entry.pack)),
      tool("Delete", "delete", () => this.askToDelete(row, entry)),
    );
    return row;
  }

  private askForName(row: HTMLElement, entry: Entry): void {
    const field = html("input", { "aria-label": "New name", required: "", pattern: ".*\\S.*" });
    field.value = entry.pack.name;
    this.ask(row, entry, field, html("button", { class: "primary" }, "Rename"), () =>
      this.app.myLevels.rename(entry, field.value.trim()),
    );
    field.focus();
    field.select();
  }

  private askToDelete(row: HTMLElement, entry: Entry): void {
    const { name, levels } = entry.pack;
    const question = `Delete “${name}” and its ${countOf(levels.length, "level")} for good?`;
    const confirm = html("button", { class: "danger" }, "Delete");
    this.ask(row, entry, html("span", {}, question), confirm, () => this.delete(entry));
  }

  /** `action` resolves to why it was not done, if it was not. */
  private ask(
    row: HTMLElement,
    entry: Entry,
    question: HTMLElement,
    confirm: HTMLElement,
    action: () => Promise<string | undefined>,
  ): void {
    const close = (): void => {
      const index = this.app.myLevels.list.indexOf(entry);
      this.refresh();
      this.list.children[Math.max(index, 0)]?.querySelector("button")?.focus();
    };
    const cancel = button({}, close, "Cancel");
    const form = html("form", { class: "row unbroken" }, question, confirm, cancel);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      void action().then((refusal) => {
        say(this.status, "bad", refusal ?? "");
        if (!refusal || !this.app.myLevels.list.includes(entry)) close();
      });
    });
    row.replaceChildren(form);
    cancel.focus();
  }

  private async delete(entry: Entry): Promise<string | undefined> {
    const { library, myLevels } = this.app;
    if (myLevels.isOpen(entry)) {
      const next = myLevels.list.find((other) => other !== entry);
      if (next) myLevels.open(next);
      else myLevels.add(readExample(library, blankLevel));
    }
    return myLevels.delete(entry).then(
      () => undefined,
      () => "The browser would not delete the pack.",
    );
  }
}

export function setUpPackList(app: App): void {
  new PackList(app);
  for (const example of examples) {
    const open = (): void => app.myLevels.bringIn(readExample(app.library, example));
    find("examples").append(button({}, open, example.title));
  }
}
