import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vitest/config";
import { LongestFirst } from "./longest-first.ts";

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  test: {
    include: ["{engine,electron,renderer,content,build}/**/*.test.ts"],
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: "100%",
    // A worker loads the engine, compiles its schemas and warms up once, not for each file.
    isolate: false,
    setupFiles: ["build/between-files.ts"],
    sequence: { sequencer: LongestFirst },
    // Searches make much short-lived garbage, which a larger nursery collects less often.
    execArgv: ["--min-semi-space-size=64", "--max-semi-space-size=64"],
    // No test is about speed, so a busy machine must not fail one.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
