import { build, type Configuration } from "electron-builder";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runtimeFolder } from "./setup/electron-runtime.ts";
import { setUpMachine } from "./setup/machine.ts";
import { buildTargets } from "./targets.ts";

const system7zip = "/usr/bin/7za";

const configuration: Configuration = {
  appId: "app.questhold",
  artifactName: "questhold-${version}-${os}-${arch}.${ext}",
  directories: { output: "release", buildResources: "build" },
  electronDist: runtimeFolder,
  electronLanguages: ["en-US"],
  // Everything is bundled, so there are no node_modules to rebuild or pack.
  npmRebuild: false,
  files: ["dist/{main,preload,pack-worker}*", "dist/renderer", "!**/*.md"],
  // Outside the archive, so that authors can read and copy the shipped packs.
  extraResources: [
    { from: "content", to: "content", filter: "!**/*.ts" },
    "build/icons/256x256.png",
  ],
  extraFiles: [
    { from: "LICENSE", to: "LICENSE.txt" },
    { from: "dist/licenses", to: "licenses", filter: "!questhold.md" },
    { from: "dist/renderer/licenses.md", to: "licenses/renderer.md" },
  ],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    // Playwright drives the packaged app through the inspector.
    enableNodeCliInspectArguments: true,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
  },
  linux: { target: "tar.gz", category: "Game", icon: "build/icons" },
};

/** Builds the app and packages it for this platform. Gives the paths of what it made in release/. */
export async function packageApp(): Promise<string[]> {
  setUpMachine("archive");
  await buildTargets();
  // Otherwise electron-builder downloads its own.
  if (existsSync(system7zip)) {
    process.env.ELECTRON_BUILDER_7ZIP_PATH ??= system7zip;
  }
  // The default of 9 takes several times as long, for next to no gain.
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= "5";
  const version = readFileSync(join(runtimeFolder, "version"), "utf8").trim();
  return build({
    publish: "never",
    config: { ...configuration, electronVersion: version },
  });
}
