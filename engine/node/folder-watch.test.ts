import {
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  watch as watchFolder,
} from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { FolderWatch } from "./folder-watch.ts";
import { writeFiles } from "./test-files.ts";
import { testFolder } from "./test-folder.ts";

/** `seen` waits until a report comes at which the file holds that text, or with null is gone. */
async function watching(root, file) {
  const reports = [];
  const watch = new FolderWatch(() => {
    try {
      reports.push(readFileSync(join(root, file), "utf8"));
    } catch {
      reports.push(null);
    }
  });
  onTestFinished(() => watch.follow([]));
  const settled = () =>
    watch.follow([{ folder: join(root, "outer/pack"), deep: true }]);
  await settled();
  const seen = (text) => vi.waitUntil(() => reports.at(-1) === text, 30_000);
  return { reports, seen, settled };
}

const file = "outer/pack/rooms/deep/a.yaml";

const saves = {
  "in place": (root, text) => writeFiles(root, { [file]: text }),
  "by renaming over it": (root, text) => {
    writeFiles(root, { [`${file}.tmp`]: text });
    renameSync(join(root, `${file}.tmp`), join(root, file));
  },
  "by moving it aside first": (root, text) => {
    renameSync(join(root, file), join(root, `${file}~`));
    writeFiles(root, { [file]: text });
  },
  ...Object.fromEntries(
    ["outer/pack/rooms", "outer/pack", "outer"].flatMap((folder) => [
      [
        `by making ${folder} anew`,
        (root, text) => {
          rmSync(join(root, folder), { recursive: true });
          writeFiles(root, { [file]: text });
        },
      ],
      [
        `by swapping ${folder}`,
        (root, text) => {
          renameSync(join(root, folder), join(root, text));
          writeFiles(root, { [file]: text });
        },
      ],
    ]),
  ),
};

test.each(Object.keys(saves))(
  "hears a file saved %s, and the edit after that",
  async (way) => {
    const root = testFolder({ [file]: "first" });
    const { seen } = await watching(root, file);
    await seen("first");
    saves[way](root, "second");
    await seen("second");
    writeFiles(root, { [file]: "third" });
    await seen("third");
  },
);

test("hears a folder that is made later, goes, and comes back", async () => {
  const root = testFolder();
  const { seen } = await watching(root, file);
  for (const text of ["first", "second"]) {
    writeFiles(root, { [file]: text });
    await seen(text);
    rmSync(join(root, "outer"), { recursive: true });
    await seen(null);
  }
});

test("takes no notice of strays, .git or the folder next door", async () => {
  const root = testFolder({
    [file]: "first",
    "outer/pack/.git/HEAD": "",
    "outer/other/a.yaml": "",
  });
  const { reports, seen, settled } = await watching(root, file);
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  // Events come in order, so once a second watch has heard its own, those before it are in.
  mkdirSync(join(root, "outer/pack/.git/refs"));
  writeFiles(root, {
    "outer/pack/.git/HEAD": "main",
    "outer/pack/.DS_Store": "",
    "outer/pack/rooms.yaml~": "",
    "outer/pack/#rooms.yaml#": "",
    "outer/other/a.yaml": "edited",
    "outer/notes.txt": "",
  });
  const marker = testFolder();
  await new Promise((resolve) => {
    const witness = watchFolder(marker, () => resolve(witness.close()));
    writeFiles(marker, { done: "" });
  });
  await vi.runAllTimersAsync();
  vi.useRealTimers();
  await settled();
  writeFiles(root, { [file]: "second" });
  await seen("second");
  expect(reports).toEqual(["first", "second"]);
});
