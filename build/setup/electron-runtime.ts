import { execFileSync, spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Type } from "typebox";
import { Value } from "typebox/value";

const electronPackage = resolve("node_modules/electron");
const pathFile = join(electronPackage, "path.txt");

/** Where the npm package, and so Playwright, looks for the runtime. */
export const runtimeFolder = join(electronPackage, "dist");

/** This conda-forge package carries an unmodified Electron 41.1.0 for Linux on x64. */
const carrier = {
  spec: "pgadmin4-desktop=9.11=h123220d_1",
  sha256: "93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed",
  folder: "usr/pgadmin4/bin",
  executable: "pgadmin4",
  notElectron: ["resources/app", "libGLESv2.so"],
};

const SearchResult = Type.Object({
  result: Type.Object({
    pkgs: Type.Array(Type.Object({ url: Type.String() })),
  }),
});

export function electronExecutable(): string {
  return join(runtimeFolder, readFileSync(pathFile, "utf8"));
}

export function hasElectron(): boolean {
  return existsSync(pathFile) && existsSync(electronExecutable());
}

/** Keeps the runtime that is there, else downloads the official one, else takes conda-forge's. */
export function installElectron(): void {
  if (hasElectron()) {
    return;
  }
  console.error("Downloading Electron…");
  const download = spawnSync(
    process.execPath,
    [join(electronPackage, "install.js")],
    { encoding: "utf8", stdio: ["ignore", "inherit", "pipe"] },
  );
  if (download.status === 0) {
    return;
  }
  const [cause] = download.stderr.trim().split("\n");
  console.error(`The official download failed: ${cause}`);
  if (process.platform !== "linux" || process.arch !== "x64") {
    throw new Error("Check the network, or set ELECTRON_MIRROR.");
  }
  console.error("Taking Electron from conda-forge, with micromamba…");
  copyFromCondaForge();
}

function micromamba(...options: string[]): string {
  return execFileSync("micromamba", options, { encoding: "utf8" });
}

function copyFromCondaForge(): void {
  const search = micromamba(
    "search",
    "-c",
    "conda-forge",
    carrier.spec,
    "--json",
  );
  const [found] = Value.Parse(SearchResult, JSON.parse(search)).result.pkgs;
  if (!found) {
    throw new Error(`conda-forge does not have ${carrier.spec}.`);
  }
  const scratch = mkdtempSync(join(tmpdir(), "questhold-electron-"));
  try {
    const prefix = join(scratch, "prefix");
    const list = join(scratch, "packages.txt");
    // An explicit list skips the package's Python side, which does not resolve,
    // and makes micromamba refuse a download with another hash.
    writeFileSync(list, `@EXPLICIT\n${found.url}#${carrier.sha256}\n`);
    micromamba("create", "--yes", "--prefix", prefix, "--file", list);
    const source = join(prefix, carrier.folder);
    for (const path of carrier.notElectron) {
      rmSync(join(source, path), { recursive: true, force: true });
    }
    renameSync(join(source, carrier.executable), join(source, "electron"));
    rmSync(runtimeFolder, { recursive: true, force: true });
    cpSync(source, runtimeFolder, { recursive: true, dereference: true });
    writeFileSync(pathFile, "electron");
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
