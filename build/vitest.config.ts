import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  test: {
    include: ["{engine,electron,renderer,content,build}/**/*.test.ts"],
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: "100%",
    // No test is about speed, so a busy machine must not fail one.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
