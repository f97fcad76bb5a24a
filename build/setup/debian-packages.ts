import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { isRoot } from "../platform.ts";
import { run } from "../run.ts";

/** In apt's syntax. Newer releases add `t64` to some names. GTK brings a font with it. */
export const requirements = {
  window: [
    "libgtk-3-0t64 | libgtk-3-0",
    "libasound2t64 | libasound2",
    "libnss3",
    "libgbm1",
  ],
  virtualDisplay: ["xvfb", "xauth"],
  archive: ["p7zip-full | 7zip"],
};

export type Purpose = keyof typeof requirements;

function installedPackages(): Set<string> {
  const rows = execFileSync(
    "dpkg-query",
    ["--show", "--showformat=${db:Status-Status} ${Package}\n"],
    { encoding: "utf8" },
  );
  return new Set(rows.match(/(?<=^installed ).+/gm));
}

/** Installs what is missing as root; otherwise prints the command and ends the script. Other systems are left alone. */
export function installDebianPackages(...purposes: Purpose[]): void {
  if (!existsSync("/etc/debian_version")) {
    return;
  }
  const installed = installedPackages();
  const missing = purposes
    .flatMap((purpose) => requirements[purpose])
    .filter(
      (choices) => !choices.split(" | ").some((name) => installed.has(name)),
    );
  if (missing.length === 0) {
    return;
  }
  const list = missing.join(", ");
  if (!isRoot) {
    console.error(
      "Some system packages are missing. Run this, then try again:",
    );
    console.error(`  sudo apt-get satisfy '${list}'`);
    process.exit(1);
  }
  run(["apt-get", "update"]);
  run(["apt-get", "satisfy", "--yes", "--no-install-recommends", list], {
    DEBIAN_FRONTEND: "noninteractive",
  });
}
