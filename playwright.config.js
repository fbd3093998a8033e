import { launchOptions } from "./e2e/machine.js";

export default {
  testDir: "e2e",
  globalSetup: "./e2e/setup.js",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { launchOptions, locale: "en-GB", serviceWorkers: "block", actionTimeout: 20_000 },
};
