// This runs before node_modules exists, so it is plain JavaScript on Node alone.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  return existsSync(lockFile)
    ? JSON.parse(readFileSync(lockFile, "utf8")).packages
    : {};
}

const installed = packagesIn("node_modules/.package-lock.json");
const stale = Object.entries(packagesIn("package-lock.json")).some(
  ([path, { version, optional }]) =>
    path !== "" && !optional && installed[path]?.version !== version,
);

if (stale) {
  console.error("Installing npm packages…");
  // Unlike `npm ci`, this keeps an Electron runtime that is already there.
  // During `npm install --global` of a git URL, npm hands that flag down to here.
  execSync(
    "npm install --global=false --include=dev --no-save --ignore-scripts --no-audit",
    {
      stdio: ["ignore", process.stderr, process.stderr],
    },
  );
}
