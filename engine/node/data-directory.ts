import { homedir } from "node:os";
import { join } from "node:path";

function applicationData(): string {
  const home = homedir();
  switch (process.platform) {
    case "win32":
      return process.env.APPDATA || join(home, "AppData", "Roaming");
    case "darwin":
      return join(home, "Library", "Application Support");
    default:
      return process.env.XDG_CONFIG_HOME || join(home, ".config");
  }
}

/** Electron's `userData` folder for the app, so that the terminal finds the window's saves. */
export function defaultDataDirectory(): string {
  return join(applicationData(), "Questhold");
}
