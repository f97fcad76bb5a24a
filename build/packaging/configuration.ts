import type { Configuration } from "electron-builder";
import { join } from "node:path";
import { runtimeFolder } from "../setup/electron-runtime.ts";

export const configuration: Configuration = {
  appId: "app.questhold",
  artifactName: "questhold-${version}-${os}-${arch}.${ext}",
  directories: { output: "release", buildResources: "build" },
  electronDist: runtimeFolder,
  electronLanguages: ["en-US", "en"],
  // The app does not update itself, so it needs no record of where releases are.
  publish: null,
  // Everything is bundled, so there are no node_modules to rebuild or pack.
  npmRebuild: false,
  files: [
    "dist/{main,preload,pack-worker,solver-worker}*",
    "dist/renderer",
    "dist/verdicts",
    "!**/*.md",
  ],
  // Outside the archive, so that other programs can open them and authors can copy the shipped packs.
  extraResources: [
    { from: "content", to: "content", filter: "!**/*.ts" },
    "dist/credits.txt",
    "build/icons/256x256.png",
  ],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    // Playwright drives the packaged app through the inspector.
    enableNodeCliInspectArguments: true,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
    // Setting fuses breaks the runtime's signature, and Apple silicon runs nothing without one.
    resetAdHocDarwinSignature: true,
  },

  win: {
    icon: "build/icons/icon.ico",
    extraFiles: [{ from: "LICENSE", to: "LICENSE.txt" }],
  },
  nsis: {
    artifactName: "questhold-${version}-${os}-${arch}-setup.${ext}",
    oneClick: false,
    allowToChangeInstallationDirectory: true,
    differentialPackage: false,
  },
  portable: {
    artifactName: "questhold-${version}-${os}-${arch}-portable.${ext}",
  },

  mac: {
    icon: "build/icons/icon.icns",
    category: "public.app-category.adventure-games",
    // These lie beside the runtime's bundle, not in it.
    extraResources: [
      { from: join(runtimeFolder, "LICENSE"), to: "LICENSE.electron.txt" },
      {
        from: join(runtimeFolder, "LICENSES.chromium.html"),
        to: "LICENSES.chromium.html",
      },
    ],
  },
  dmg: { writeUpdateInfo: false },

  linux: {
    icon: "build/icons",
    category: "Game;AdventureGame;StrategyGame",
    syncDesktopName: true,
    extraFiles: [{ from: "LICENSE", to: "LICENSE.txt" }],
  },
  // By default its desktop entry passes --no-sandbox.
  appImage: { executableArgs: [] },
};
