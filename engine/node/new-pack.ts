import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, relative, resolve } from "node:path";
import { escapedLine } from "../game/transcript/format.ts";
import { done, refuse, type Result } from "../rules/result.ts";
import { causeOf } from "./file-error.ts";
import { isClutter } from "./pack-folder.ts";

const titleLine = /^title: "(.*)"/mu;

/** `my-first-game` becomes `My First Game`. A name with a capital or a space is meant as it is. */
function titleOf(name: string): string {
  const title = /[\p{Lu} ]/u.test(name)
    ? name
    : name
        .replace(/[-_]+/gu, " ")
        .replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase());
  return title.replace(/[\p{Cc}\s]+/gu, " ").trim() || "Untitled";
}

function idOf(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}_]+/gu);
  return words?.join("-") ?? "untitled";
}

/** The starter's files by path, under another name. They are edited as text, which keeps their comments. */
async function renamedStarter(
  folder: string,
  name: string,
): Promise<Map<string, string | Buffer>> {
  const title = titleOf(name);
  const game = await readFile(join(folder, "game.yaml"), "utf8");
  const banner = titleLine.exec(game)?.[1] ?? "";
  const files = new Map<string, string | Buffer>();
  const entries = await readdir(folder, {
    recursive: true,
    withFileTypes: true,
  });
  for (const entry of entries.filter((one) => one.isFile())) {
    const path = join(entry.parentPath, entry.name);
    const bytes = await readFile(path);
    files.set(
      relative(folder, path),
      basename(entry.parentPath) === "tests"
        ? bytes
            .toString()
            .replace(/^.+/gmu, (line) =>
              line === banner ? escapedLine(title) : line,
            )
        : bytes,
    );
  }
  return files.set(
    "game.yaml",
    game
      .replace(/^id: \S+/mu, () => `id: ${JSON.stringify(idOf(name))}`)
      .replace(titleLine, () => `title: ${JSON.stringify(title)}`),
  );
}

/** Copies the starter into a new or empty folder, and names the game after that folder. */
export async function createPack(
  starterFolder: string,
  target: string,
): Promise<Result> {
  const folder = resolve(target);
  const made: string[] = [];
  const makeFolder = async (path: string): Promise<void> => {
    const first = await mkdir(path, { recursive: true });
    made.push(...(first === undefined ? [] : [first]));
  };
  try {
    const name = basename(folder).normalize();
    const files = await renamedStarter(starterFolder, name);
    await makeFolder(folder);
    if (!(await readdir(folder)).every(isClutter)) {
      const reason = `${folder} already holds files. A new pack needs a new or empty folder.`;
      return refuse("notEmpty", reason);
    }
    for (const [file, data] of files) {
      const path = join(folder, file);
      await makeFolder(dirname(path));
      await writeFile(path, "", { flag: "wx" });
      made.push(path);
      await writeFile(path, data);
    }
    return done;
  } catch (error) {
    // Half a pack would stand in the way of the next try.
    await Promise.allSettled(made.map((path) => rm(path, { recursive: true })));
    const reason = `Copying ${starterFolder} to ${folder} failed: ${causeOf(error)}.`;
    return refuse("unwritable", reason);
  }
}
