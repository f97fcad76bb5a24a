import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { command } from "../timing.ts";
import { gridRooms } from "../worlds/grid.ts";

/** Walks the grid row by row, so that each turn finds a new room. */
export function tourOf(roomCount: number): string[] {
  const rooms = new Map(gridRooms(roomCount).map((room) => [room.id, room]));
  const steps: string[] = [];
  for (let [here] = rooms.values(); here;) {
    rooms.delete(here.id);
    const { exits } = here;
    const step = ["east", "west", "south"].find((direction) =>
      rooms.has(exits[direction] ?? ""),
    );
    steps.push(...(step === undefined ? [] : [step]));
    here = rooms.get(exits[step ?? ""] ?? "");
  }
  return steps;
}

/** Plays the lines, and leaves so many saves of where they lead: "save 1", "save 2" and so on. */
export function leaveSaves(
  pack: string,
  dataDirectory: string,
  lines: readonly string[],
  count: number,
): void {
  execFileSync(
    process.execPath,
    [command, "play", pack, "--script", "-", "--data-dir", dataDirectory],
    { input: [...lines, "save save 1"].join("\n"), maxBuffer: Infinity },
  );
  const [game = ""] = readdirSync(join(dataDirectory, "saves"));
  const slots = join(dataDirectory, "saves", game, "slots");
  const first = readdirSync(slots).find((name) => name.startsWith("save-"));
  const text = readFileSync(join(slots, first ?? ""), "utf8");
  for (let number = 2; number <= count; number++) {
    writeFileSync(
      join(slots, `save-${number}.json`),
      text.replace('"save 1"', `"save ${number}"`),
    );
  }
}
