import { standingOf } from "../game/contest/standing.ts";
import { Projector } from "../game/replay/projector.ts";
import { unlessUnfit } from "../game/saves/playable.ts";
import { readReplay } from "../node/replay-files.ts";
import { inertJson } from "./inert.ts";
import { soundPack } from "./sound-pack.ts";
import { standingTable } from "./simulate/standing-table.ts";
import { CommandFailure, exitCodes, print, type Terminal } from "./terminal.ts";

export interface ReplayOptions {
  readonly json?: boolean;
}

/** Plays a replay from its first state, and prints where it ends. */
export async function replay(
  path: string,
  file: string,
  { json }: ReplayOptions,
  terminal: Terminal,
): Promise<number> {
  const { pack } = await soundPack(path, terminal);
  const read = await readReplay(file, pack.game.id);
  const played = read.ok
    ? unlessUnfit(() => {
        const projector = new Projector(pack, read.value.reel);
        projector.run(Infinity);
        return projector;
      })
    : read;
  if (!played.ok) {
    const exitCode =
      played.code === "unreadable" ? exitCodes.wrongCall : exitCodes.finding;
    throw new CommandFailure(
      `cannot replay ${file}: ${played.reason}`,
      exitCode,
    );
  }
  const { contest, differsAt } = played.value;
  const standing = standingOf(contest);
  const text = json
    ? inertJson(JSON.stringify(standing))
    : standingTable(standing, null);
  await print(terminal.stdout, `${text}\n`);
  if (differsAt !== null) {
    throw new CommandFailure(
      `by tick ${differsAt} the replay differs from the match. The pack or Questhold has changed since it was recorded.`,
      exitCodes.finding,
    );
  }
  return exitCodes.success;
}
