import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  outputDir: "../build/web-test-results",
  reporter: "list",
  forbidOnly: true,
  workers: 2,
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { viewport: { width: 1280, height: 800 } },
  projects: [
    {
      name: "chromium",
      use: {
        launchOptions: {
          executablePath: process.env.CHROMIUM,
          args: ["--disable-gpu", "--disable-quic"],
        },
      },
    },
    {
      // The system's own Firefox, driven through WebDriver BiDi, runs the tests of the main jobs.
      // package.json pins Playwright: from 1.65 it sends a command that Firefox ESR 153 lacks.
      name: "firefox",
      grep: /@main/,
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: { executablePath: process.env.FIREFOX },
      },
    },
  ],
});
