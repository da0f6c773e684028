// The npm package in a bare page, with a game in the user's own module.
import { fileURLToPath } from "node:url";

import { expect, test } from "@playwright/test";

const root = new URL("../../", import.meta.url);

const html = `<output></output><script type="module">
  import { load } from "./bindings/js/dist/browser.js";
  import puzzle from "./examples/puzzles/tilt.js";

  const { solve, startWorker } = await load();
  const rows = ["g.", ".O"];
  const module = new URL("./examples/puzzles/tilt.js", location.href);
  const { solutions } = await startWorker().analyze({ module, args: [rows] });
  document.querySelector("output").textContent = solve(puzzle(rows)).solution + ", " + solutions;
</script>`;

test("a user's own puzzle is solved in a page, and in a worker that imports it", async ({
  context,
  page,
}) => {
  await context.route("**", (route) => {
    const path = new URL(route.request().url()).pathname.slice(1);
    if (path === "") return route.fulfill({ contentType: "text/html", body: html });
    return route.fulfill({ path: fileURLToPath(new URL(path, root)) });
  });
  await page.goto("http://localhost/");
  await expect(page.locator("output")).toHaveText("down right, 2");
});
