import { configDefaults, defineConfig } from "vitest/config";

const FOLDERS = "{packages,rules,codemods,docs,fixtures,test}";

// Loading the compiler for each test file would take longer than the tests.
const shared = { testTimeout: 120_000, hookTimeout: 120_000, isolate: false };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...shared,
          name: "quick",
          // Vitest would leave one core idle, which on a machine with two doubles the time.
          maxWorkers: "100%",
          include: [`${FOLDERS}/**/*.test.ts`],
          exclude: [...configDefaults.exclude, "**/*.{slow,python}.test.ts"],
        },
      },
      // These install packages, start Chromium or run many processes.
      {
        test: {
          ...shared,
          name: "slow",
          sequence: { groupOrder: 1 },
          include: [`${FOLDERS}/**/*.slow.test.ts`],
          globalSetup: "packages/testing/src/install-chromium.ts",
        },
      },
      // These start Python servers, with the libraries that .ci/run installs.
      { test: { ...shared, name: "python", sequence: { groupOrder: 2 }, include: [`${FOLDERS}/**/*.python.test.ts`] } },
    ],
  },
});
