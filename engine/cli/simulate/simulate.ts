import { Game, type GameOptions } from "../../game/game.ts";
import { refusalToStart } from "../../game/saves/playable.ts";
import type { Pack } from "../../pack/schema.ts";
import { spanText } from "../../rules/styled-text.ts";
import { inertJson, inertLine } from "../inert.ts";
import { soundPack } from "../sound-pack.ts";
import { terminalIO, type Printer } from "../terminal-io.ts";
import {
  CommandFailure,
  exitCodes,
  print,
  type Terminal,
} from "../terminal.ts";
import { Typesetter } from "../typesetter.ts";
import { loadFile, saveFile, saveTargetOf } from "./save-file.ts";
import { standingTable } from "./standing-table.ts";

export interface SimulateOptions {
  readonly scenario: string;
  readonly ticks: number;
  readonly seed?: number;
  readonly save?: string;
  readonly load?: string;
  readonly json?: boolean;
}

function warn({ stderr }: Terminal, message: string): void {
  stderr.write(`warning: ${inertLine(message)}\n`);
}

/** Nobody is reading the game, so only its warnings are passed on. */
function gameOptionsFor(pack: Pack, terminal: Terminal): GameOptions {
  const printer: Printer = {
    print(text) {
      for (const { spans } of text.filter(({ style }) => style === "warning")) {
        warn(terminal, spanText(spans));
      }
    },
    show: () => undefined,
  };
  return { pack, io: terminalIO(printer, new Typesetter(null)) };
}

async function openGame(
  pack: Pack,
  { scenario, seed, load }: SimulateOptions,
  terminal: Terminal,
): Promise<Game> {
  const refusal = refusalToStart(pack, scenario);
  if (refusal) {
    throw new CommandFailure(refusal.reason, exitCodes.wrongCall);
  }
  const options = gameOptionsFor(pack, terminal);
  if (load === undefined) {
    return Game.start(options, {
      scenario,
      seed: seed ?? 0,
      playerName: "",
      tutorial: false,
      unattended: true,
    });
  }
  const game = await loadFile(load, scenario, options);
  const ownSeed = game.snapshot().seed;
  if (seed !== undefined && seed !== ownSeed) {
    warn(terminal, `the save goes on with its own seed, ${ownSeed}.`);
  }
  return game;
}

export async function simulate(
  path: string,
  options: SimulateOptions,
  terminal: Terminal,
): Promise<number> {
  const { ticks, save, json } = options;
  const { pack } = await soundPack(path, terminal);
  const target = save === undefined ? null : await saveTargetOf(save);
  const game = await openGame(pack, options, terminal);
  game.tick(ticks);
  if (target !== null) {
    await saveFile(target, pack, game);
  }
  const standing = game.standing();
  const text = json
    ? inertJson(JSON.stringify(standing))
    : standingTable(standing, game.report().ending);
  await print(terminal.stdout, `${text}\n`);
  return exitCodes.success;
}
