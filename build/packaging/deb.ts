import { execFileSync } from "node:child_process";
import {
  chmodSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, parse, resolve } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { requirements } from "../setup/debian-packages.ts";

function output(program: string, ...options: string[]): string {
  return execFileSync(program, options, { encoding: "utf8" }).trim();
}

function layOut(root: string, app: string): void {
  const copy = (from: string, to: string): void =>
    cpSync(from, join(root, to), { recursive: true, verbatimSymlinks: true });
  copy(app, "opt/questhold");
  copy("dist/credits.txt", "usr/share/doc/questhold/copyright");
  copy(
    "build/packaging/questhold.desktop",
    "usr/share/applications/questhold.desktop",
  );
  for (const { base, name, ext } of readdirSync("build/icons").map(parse)) {
    if (ext === ".png") {
      const icon = `usr/share/icons/hicolor/${name}/apps/questhold.png`;
      copy(join("build/icons", base), icon);
    }
  }
  // The plain name belongs to the command that npm installs.
  mkdirSync(join(root, "usr/bin"));
  symlinkSync("/opt/questhold/questhold", join(root, "usr/bin/questhold-app"));
}

/**
 * Packs the unpacked app with dpkg-deb, and gives the package's path.
 * electron-builder's own target would download Ruby and fpm for this.
 */
export function buildDeb(app: string): string {
  const architecture = output("dpkg", "--print-architecture");
  const file = resolve(
    `release/questhold-${manifest.version}-linux-${architecture}.deb`,
  );
  const root = mkdtempSync(join(tmpdir(), "questhold-deb-"));
  try {
    layOut(root, app);
    const control = {
      Package: manifest.name,
      // In Debian's order a tilde, not a hyphen, puts a pre-release first.
      Version: manifest.version.replace("-", "~"),
      Architecture: architecture,
      Maintainer: manifest.author,
      "Installed-Size": parseInt(output("du", "-sk", root)),
      Depends: requirements.window.join(", "),
      Recommends: "xdg-utils",
      Section: "games",
      Priority: "optional",
      Description: manifest.description,
    };
    mkdirSync(join(root, "DEBIAN"));
    writeFileSync(
      join(root, "DEBIAN/control"),
      Object.entries(control)
        .map(([field, value]) => `${field}: ${value}\n`)
        .join(""),
    );
    output("chmod", "-R", "u=rwX,go=rX", root);
    // Chromium's sandbox falls back on this helper where user namespaces are restricted.
    chmodSync(join(root, "opt/questhold/chrome-sandbox"), 0o4755);
    // Every dpkg reads xz, and a low level keeps it quick.
    output("dpkg-deb", "--root-owner-group", "-Zxz", "-z1", "-b", root, file);
    return file;
  } finally {
    rmSync(root, { recursive: true });
  }
}
