import { build, Platform } from "electron-builder";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runtimeFolder } from "../setup/electron-runtime.ts";
import { setUpMachine } from "../setup/machine.ts";
import { buildTargets } from "../targets.ts";
import { configuration } from "./configuration.ts";
import { buildDeb } from "./deb.ts";
import { solveShippedPacks } from "./shipped-verdicts.ts";

const system7zip = "/usr/bin/7za";

/** Each is built on its own system, from that system's runtime. */
export const systemOfTarget = new Map([
  ["tar.gz", Platform.LINUX],
  ["deb", Platform.LINUX],
  ["AppImage", Platform.LINUX],
  ["nsis", Platform.WINDOWS],
  ["portable", Platform.WINDOWS],
  ["dmg", Platform.MAC],
]);

function runBuilder(target: string, prepackaged?: string): Promise<string[]> {
  const version = readFileSync(join(runtimeFolder, "version"), "utf8").trim();
  return build({
    targets: Platform.current().createTarget(target),
    prepackaged,
    publish: "never",
    config: { ...structuredClone(configuration), electronVersion: version },
  });
}

/** Builds the app, and gives the function that packages it as one target and says what that made in release/. */
export async function preparePackaging(): Promise<
  (target: string) => Promise<string[]>
> {
  setUpMachine("archive");
  await buildTargets();
  await solveShippedPacks();
  // Otherwise electron-builder downloads its own.
  if (existsSync(system7zip)) {
    process.env.ELECTRON_BUILDER_7ZIP_PATH ??= system7zip;
  }
  // The default of 9 takes several times as long, for next to no gain.
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= "5";
  if (Platform.current() !== Platform.LINUX) {
    return runBuilder;
  }
  await runBuilder("dir");
  const suffix = process.arch === "x64" ? "" : `-${process.arch}`;
  const app = `release/linux${suffix}-unpacked`;
  return async (target) =>
    target === "deb" ? [buildDeb(app)] : runBuilder(target, app);
}
