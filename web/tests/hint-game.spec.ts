// The example game, on the package's smallest edition.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { type BrowserContext, expect, test } from "@playwright/test";

const pathOf = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const keys: Record<string, string> = { "↑": "Up", "↓": "Down", "←": "Left", "→": "Right" };

async function serve(context: BrowserContext): Promise<void> {
  await context.route("http://localhost/**", (route) => {
    const path = new URL(route.request().url()).pathname.slice(1) || "index.html";
    const installed = path.replace("node_modules/tilesolve", "bindings/js");
    return route.fulfill({
      path: pathOf(installed === path ? `examples/hint-game/${path}` : installed),
    });
  });
}

test("the example game warns of a dead end, and its hints win", async ({ context, page }) => {
  await serve(context);
  await page.goto("http://localhost/");
  await expect(page.locator("#board")).toContainText("●");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowUp");
  await expect(page.getByRole("alert")).toBeVisible();
  await page.getByText("Undo", { exact: true }).click();
  await expect(page.locator("#stuck")).toBeHidden();

  const message = page.locator("#message");
  while ((await message.textContent()) !== "You won!") {
    await page.getByText("Hint", { exact: true }).click();
    await expect(message).toContainText("Try");
    await page.keyboard.press(`Arrow${keys[(await message.textContent())?.at(-1) ?? ""] ?? ""}`);
  }
});

test("cancelling a search keeps the worker, in a page with no shared memory", async ({
  context,
  page,
}) => {
  await serve(context);
  await page.goto("http://localhost/");
  const script = `(async () => {
    const { readMap, startWorker } = await (await import("tilesolve/play")).load();
    const hard = readMap(${JSON.stringify(readFileSync(pathOf("bindings/common/hard_level.txt"), "utf8"))});
    const worker = startWorker();
    const plan = await worker.hint(hard, { nodeLimit: 200000 });
    let started = 0;
    window.Worker = class extends Worker { constructor(...all) { super(...all); ++started; } };
    // The deadline for stopping is put off, so that only the flag can end the search.
    window.setTimeout = () => 0;
    const controller = new AbortController();
    await worker.solve(hard, { signal: controller.signal, onProgress: () => controller.abort() }).catch(() => {});
    const again = await worker.hint(hard, { nodeLimit: 1 });
    return [crossOriginIsolated, started, again.nextMove === plan.nextMove && "nextMove" in plan];
  })()`;
  expect(await page.evaluate(script)).toEqual([false, 0, true]);
});
