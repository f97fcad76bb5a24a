import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";

const introduction = `Questhold: licences and credits

Questhold runs on Electron and Chromium, whose licences come with the app in
LICENSE.electron.txt and LICENSES.chromium.html. Its own licence follows, and then
those of the libraries, typefaces, icons and word lists that are built into it.
`;

/** Vite lists each bundle's dependencies, under a heading apiece. */
const lists = [
  "dist/renderer/licenses.md",
  "dist/licenses/main-app.md",
  "dist/licenses/pack-worker.md",
  "dist/licenses/solver-worker.md",
  "dist/licenses/questhold.md",
];

/** Gathers the licences of the bundles that have been built into one text, with each dependency once. */
export async function writeCredits(): Promise<void> {
  const texts = await Promise.all(
    lists.filter(existsSync).map((path) => readFile(path, "utf8")),
  );
  const entries = texts.flatMap((text) =>
    text
      .split(/^## (?=\S+ - \d)/mu)
      .slice(1)
      .map((entry) => `${entry.trim()}\n`),
  );
  const own = await readFile("LICENSE", "utf8");
  const sections = [introduction, own, ...new Set(entries.sort())];
  await writeFile("dist/credits.txt", sections.join(`\n${"-".repeat(80)}\n\n`));
}
