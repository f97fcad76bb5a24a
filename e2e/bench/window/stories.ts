import { fileURLToPath } from "node:url";
import { walkthrough } from "../../fixture/walkthrough.ts";
import { scratchFolder } from "../scratch.ts";
import { gridCommands, gridPack, gridRooms } from "../worlds/grid.ts";
import { blankApp } from "./blank.ts";
import { RunningApp } from "./running-app.ts";

const checkout = fileURLToPath(new URL("../../..", import.meta.url));

export interface Story {
  readonly name: string;
  /** The flags that select it. */
  readonly flags: readonly string[];
  /** Each takes one turn, and none ends the game. */
  readonly lines: readonly string[];
}

const lineCount = 10_100;

const manorRound = [
  ...["look", "west", "examine piano", "east", "inventory", "south"],
  ...["take notices", "south", "examine lamp", "north", "drop notices"],
  ...["north", "wait"],
];

function manor(): Story {
  const opening = walkthrough.slice(0, walkthrough.indexOf("open grand piano"));
  const rounds = Array.from({ length: lineCount }, (_, turn) =>
    String(manorRound[(turn + 2) % manorRound.length]),
  );
  return { name: "The manor", flags: [], lines: [...opening, ...rounds] };
}

function grid(): Story {
  const rooms = gridRooms(100);
  return {
    name: "100 rooms",
    flags: [`--pack=${scratchFolder(gridPack(rooms))}`],
    lines: gridCommands(rooms, lineCount),
  };
}

export function stories(): Story[] {
  return [manor(), grid()];
}

/** Gives the function that launches an app, each time with the same user data, which starts empty. */
function launcher(
  app: string,
  flags: readonly string[],
): () => Promise<RunningApp> {
  const userData = `--user-data-dir=${scratchFolder()}`;
  return () => RunningApp.launch([app, userData, ...flags]);
}

export function ourLauncher({ flags }: Story): () => Promise<RunningApp> {
  return launcher(checkout, ["--seed=1", ...flags]);
}

export function blankLauncher(): () => Promise<RunningApp> {
  return launcher(blankApp(), []);
}

/** Plays on in the window, and checks that the game has come that far. */
export async function playTurns(
  app: RunningApp,
  { name, lines }: Story,
  from: number,
  to: number,
): Promise<void> {
  await app.ask("play", lines.slice(from, to));
  const text = await app.ask("text");
  const turn = Number(/TURN\s*(\d+)/.exec(text)?.[1]);
  if (!(turn >= to / 2) || !text.includes(String(lines[to - 1]))) {
    throw new Error(`${name} is at turn ${turn} after ${to} lines:\n${text}`);
  }
}
