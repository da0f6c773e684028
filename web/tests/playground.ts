// The built site on a bare static server, under a sub-path, and a user's actions on it.
import { readFileSync } from "node:fs";
import { mkdir, readdir, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";

import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

/** A row and a column, from 1. A fraction is a point off the cell's centre. */
export type Cell = [number, number];

const folder = new URL("../../build/web/", import.meta.url);
const downloadsPath = join(tmpdir(), `tilesolve-downloads-${process.pid}`);
const subPath = "/some/where/";
const types: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const keys: Record<string, string> = {
  U: "ArrowUp",
  D: "ArrowDown",
  L: "ArrowLeft",
  R: "ArrowRight",
};

export function example(name: string): string {
  return readFileSync(new URL(`../../examples/${name}`, import.meta.url), "utf8");
}

export function levelFile(rows: string[], head = ""): string {
  return `${head}\nmap = '''\n${rows.join("\n")}\n'''\n`;
}

export function packFile(...levels: string[]): string {
  return levels.map((level) => `[[level]]\n${level}`).join("\n");
}

export async function boxOf(element: Locator) {
  const box = await element.boundingBox();
  if (!box) throw new Error(`${element} is not on the page`);
  return box;
}

/** Playwright reports no download of a blob in Firefox, so this watches the folder. */
async function takeDownloadedFile() {
  let file = { name: "", text: "", bytes: Buffer.of() };
  await expect(async () => {
    const [name = "", ...others] = await readdir(downloadsPath);
    const bytes = await readFile(join(downloadsPath, name));
    file = { name, text: bytes.toString(), bytes };
    expect(others.length === 0 && !name.endsWith(".part") && file.text !== "").toBe(true);
  }).toPass();
  await rm(join(downloadsPath, file.name));
  return file;
}

export class Playground {
  constructor(
    readonly page: Page,
    readonly site: string,
  ) {}

  id(id: string) {
    return this.page.locator(`#${id}`);
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  click(name: string) {
    return this.button(name).click();
  }

  /** Another tab of the same browser. */
  async newTab() {
    return new Playground(await this.page.context().newPage(), this.site);
  }

  async visit(file?: string) {
    await this.page.goto(
      file === undefined ? this.site : `${this.site}#level=${encodeURIComponent(file)}`,
    );
    await expect(this.id("board")).toBeVisible();
  }

  async reload() {
    await this.page.reload();
    await expect(this.id("board")).toBeVisible();
  }

  async edit(rows: string[], head = "") {
    await this.visit(levelFile(rows, head));
    await this.click("Edit");
  }

  /** Through the Open dialog. */
  async openText(text: string, format?: RegExp) {
    await this.click("Open");
    await this.id("open-text").fill(text);
    if (format) {
      const label = await this.id("open-format").locator("option", { hasText: format }).innerText();
      await this.id("open-format").selectOption({ label });
    }
    await this.click("Open level");
  }

  choose(files: Record<string, string | Buffer>) {
    return this.id("open-file").setInputFiles(
      Object.entries(files).map(([name, text]) => ({
        name,
        mimeType: "text/plain",
        buffer: Buffer.from(text),
      })),
    );
  }

  drop(files: Record<string, string | Buffer>) {
    const contents = Object.entries(files).map(([name, text]) => ({
      name,
      bytes: Buffer.from(text).toString("latin1"),
    }));
    return this.page.evaluate((all) => {
      const dataTransfer = new DataTransfer();
      for (const { name, bytes } of all) {
        const content = Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
        dataTransfer.items.add(
          new File([content], name, { type: name.endsWith(".png") ? "image/png" : "" }),
        );
      }
      document.body.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
      );
    }, contents);
  }

  /** Ctrl+V, of the text or else of what the browser's clipboard holds. */
  async paste(text?: string) {
    if (text !== undefined) {
      await this.page.evaluate((copied) => {
        const copy = (event: ClipboardEvent) => {
          event.clipboardData?.setData("text/plain", copied);
          event.preventDefault();
        };
        addEventListener("copy", copy, { once: true });
      }, text);
      await this.page.keyboard.press("ControlOrMeta+c");
    }
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  /** Types at the end of the rules, after erasing this many characters. */
  async addToRules(text: string, erased = 0) {
    if (!(await this.id("rules-text").isVisible()))
      await this.page.getByText("Edit the rules as TOML").click();
    await this.id("rules-text").focus();
    await this.page.keyboard.press("ControlOrMeta+End");
    for (let count = 0; count < erased; ++count) await this.page.keyboard.press("Backspace");
    if (text) await this.page.keyboard.insertText(text);
  }

  async typeRules(text: string) {
    await this.addToRules("");
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.type(text);
  }

  /** Opens the dialog that generates levels, and types into the fields with these names. */
  async fillOrder(fields: Record<string, string>) {
    await this.click("Improve");
    await this.click("Generate levels…");
    for (const [field, value] of Object.entries(fields)) {
      // In Firefox, Playwright's `fill` adds to a number that is already there.
      await this.id(`order-${field}`).selectText();
      await this.page.keyboard.type(value);
    }
  }

  get thumbnails() {
    return this.id("batch").getByRole("button");
  }

  async generateAndPick() {
    await this.click("Generate");
    await this.thumbnails.first().click();
    await expect(this.id("generate-dialog")).toBeHidden();
  }

  async generateAroundDrawing(moves: string) {
    await this.fillOrder({ count: "1", moves, seed: "1" });
    await this.id("order-keep").check();
    await this.generateAndPick();
    await expect(this.id("par")).toHaveText(moves);
  }

  async centreOf([row, column]: Cell) {
    const box = await boxOf(this.id("board"));
    const side = box.width / Number(await this.id("width").inputValue());
    return { x: box.x + (column - 0.5) * side, y: box.y + (row - 0.5) * side };
  }

  async paint(tile: string, from: Cell, to = from) {
    await this.click(tile);
    await this.id("board").scrollIntoViewIfNeeded();
    const [start, end] = [await this.centreOf(from), await this.centreOf(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y);
    await this.page.mouse.up();
  }

  async play(moves: string) {
    for (const move of moves) await this.page.keyboard.press(keys[move] ?? move);
  }

  /** The level file in the page's address. */
  async linkedFile() {
    return decodeURIComponent(await this.page.evaluate(() => location.hash));
  }

  async rows() {
    return (await this.linkedFile()).split("'''")[1]?.trim().split("\n") ?? [];
  }

  expectPlace(table: string | undefined) {
    return expect.poll(async () => /place = (.*)/.exec(await this.linkedFile())?.[1]).toBe(table);
  }

  expectRows(rows: string[]) {
    return expect.poll(() => this.rows()).toEqual(rows);
  }

  /** Leaves the My levels dialog open. */
  async expectPacks(names: string[]) {
    await this.click("My levels");
    await expect(this.id("packs").locator("b")).toHaveText(names);
  }

  saved() {
    return expect(this.id("save-status")).toHaveAttribute("data-saving", "false");
  }

  async download(name: string) {
    if (this.page.context().browser()?.browserType().name() === "firefox") {
      await this.click(name);
      return takeDownloadedFile();
    }
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    const bytes = await readFile(await file.path());
    return { name: file.suggestedFilename(), text: bytes.toString(), bytes };
  }
}

export const test = base.extend<{ app: Playground }, { site: string }>({
  launchOptions: [
    async ({ launchOptions }, use) => {
      await mkdir(downloadsPath, { recursive: true });
      await use({ ...launchOptions, downloadsPath });
      await rm(downloadsPath, { recursive: true, force: true });
    },
    { scope: "worker" },
  ],

  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from it.
    async ({}, use) => {
      const server = createServer(({ url = "" }, response) => {
        const file = url.startsWith(subPath)
          ? url.slice(subPath.length) || "index.html"
          : "missing";
        readFile(new URL(file, folder)).then(
          (body) =>
            response
              .writeHead(200, {
                "content-type": types[extname(file)] ?? "application/octet-stream",
              })
              .end(body),
          () => response.writeHead(404).end(),
        );
      });
      await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
      await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}${subPath}`);
      server.close();
    },
    { scope: "worker" },
  ],

  // Every test also fails on an error in the console, an alert, or a request that leaves the site.
  app: async ({ page, context, site }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(site) && !/^(data|blob):/.test(url)) faults.push(url);
    });
    context.on("dialog", (dialog) => {
      faults.push(`a dialog: ${dialog.message()}`);
      void dialog.dismiss();
    });
    await use(new Playground(page, site));
    expect(faults).toEqual([]);
  },
});
