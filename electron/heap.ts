import { app } from "electron";

/**
 * Left alone, V8 lets a long story's garbage take 150 MB in the page, many
 * times what is in use. `--optimize-for-size` would save a little more, but its
 * full collections make a crowded settlement's frames up to a fifth dearer.
 */
export function keepPageHeapSmall(): void {
  if (!app.commandLine.hasSwitch("js-flags")) {
    app.commandLine.appendSwitch(
      "js-flags",
      "--max-semi-space-size=2 --heap-growing-percent=30",
    );
  }
}
