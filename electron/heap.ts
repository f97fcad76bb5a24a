import { app } from "electron";
import { setFlagsFromString } from "node:v8";

/**
 * Left alone, V8 lets a long story's garbage take 30 MB here and 150 MB in the
 * page, many times what is in use.
 */
export function keepHeapsSmall(): void {
  // This process's heap exists already, so only its growth can be stopped. Workers keep much of what they make, and start large.
  setFlagsFromString("--semi-space-growth-factor=1 --min-semi-space-size=16");
  if (!app.commandLine.hasSwitch("js-flags")) {
    app.commandLine.appendSwitch("js-flags", "--optimize-for-size");
  }
}
