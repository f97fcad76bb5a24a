import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { openPack } from "../../engine/node/open-pack.ts";
import { writeFiles } from "../../engine/node/test-files.ts";
import { settlingTime } from "../../engine/node/untouched-files.ts";
import type { Benchmark, Measurement } from "./measurement.ts";
import { scratchFolder } from "./scratch.ts";
import { quantile } from "./timing.ts";

const roomCount = 1000;
const warmUps = 3;
const rounds = 11;

function room(index: number): string {
  return `- id: room${index}
  name: "Gallery ${index}"
  description:
    - when: { flag: lit${index} }
      text: "Lamplight runs along the shelves of gallery ${index}, and shows the dust."
    - text: "Shelves climb out of sight on both sides. It smells of glue and old rain."
  exits:
    north: room${(index + 1) % roomCount}
    south: room${(index + roomCount - 1) % roomCount}
  reactions:
    - verb: listen
      say: "Somewhere a page turns, and a lamp comes on."
      do: { setFlag: lit${index} }
`;
}

function writeRooms(
  folder: string,
  file: number,
  size: number,
  word: string,
): void {
  const rooms = Array.from({ length: size }, (_, index) =>
    room(file * size + index),
  );
  writeFiles(folder, {
    [`rooms/${file}.yaml`]: rooms.join("").replace("Gallery", word),
  });
}

async function timeLoad(folder: string, word: string): Promise<number> {
  const start = performance.now();
  const { pack, diagnostics } = await openPack(folder, {
    cacheDirectory: join(folder, "..", "cache"),
    workerFile: resolve("dist/pack-worker.js"),
  });
  const time = performance.now() - start;
  if (pack?.rooms[0]?.name !== `${word} 0` || diagnostics.length > 0) {
    throw new Error(`${folder} did not load as written.`);
  }
  return time;
}

async function measure(
  fileCount: number,
  scratch: string,
): Promise<Measurement> {
  const size = roomCount / fileCount;
  // No two packs share a file, so nothing kept helps a cold load, but its worker is as warm as a reload's.
  const packs = Array.from({ length: warmUps + rounds }, (_, round) => ({
    folder: join(scratch, `${fileCount}-${round}`),
    word: `Wing${round}`,
  }));
  for (const { folder, word } of packs) {
    writeFiles(folder, { "game.yaml": "id: big\ntitle: Big\nstart: room0" });
    for (let file = 0; file < fileCount; file++) {
      writeRooms(folder, file, size, word);
    }
  }
  // An author's other files were not saved just now.
  await setTimeout(settlingTime);
  const cold: number[] = [];
  const reload: number[] = [];
  for (const { folder, word } of packs) {
    cold.push(await timeLoad(folder, word));
    writeRooms(folder, 0, size, "Edited");
    reload.push(await timeLoad(folder, "Edited"));
  }
  return {
    name: "reload",
    case: `one edit, ${roomCount} rooms in ${fileCount} files`,
    unit: "ms",
    ours: quantile(reload.slice(warmUps), 0.5),
    peer: quantile(cold.slice(warmUps), 0.5),
    peerName: "a cold load, worker already running",
  };
}

const benchmark: Benchmark = async () => {
  const scratch = scratchFolder();
  const measurements: Measurement[] = [];
  for (const fileCount of [20, 100, 1000]) {
    measurements.push(await measure(fileCount, scratch));
  }
  return measurements;
};

export default benchmark;
