import {
  Command,
  CommanderError,
  InvalidArgumentError,
  Option,
} from "commander";
import { speeds, usualPort } from "../game/network/terms.ts";
import { seedOf } from "../rules/chance.ts";
import { fewestSeats, largestSeed, mostSeats } from "../settlement/records.ts";
import type { CheckOptions } from "./check.ts";
import type { HostOptions } from "./host/host.ts";
import type { ReplayOptions } from "./replay.ts";
import { inertLine } from "./inert.ts";
import type { PlayOptions } from "./play.ts";
import type { SimulateOptions } from "./simulate/simulate.ts";
import type { SolveOptions } from "./solve/solve.ts";
import { CommandFailure, exitCodes, type Terminal } from "./terminal.ts";
import type { TestOptions } from "./test/run-tests.ts";

function parseSeed(text: string): number {
  const seed = seedOf(text);
  if (seed === undefined) {
    throw new InvalidArgumentError("A seed is a whole number.");
  }
  return seed;
}

/** More than a year of play, and well within a 32-bit integer. */
const mostTicks = 1_000_000_000;

/** `what` begins the sentence that refuses another value. */
function wholeNumber(
  what: string,
  least: number,
  most: number,
): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most) {
      throw new InvalidArgumentError(
        `${what} a whole number from ${least} to ${most}.`,
      );
    }
    return Number(text);
  };
}

/** Each command is imported when it is called, so that none pays for another's libraries. */
function createProgram(
  terminal: Terminal,
  exitWith: (code: number) => void,
): Command {
  const program = new Command("questhold")
    .description("Plays and checks games written as folders of YAML.")
    .exitOverride()
    .showHelpAfterError("Run with --help to see the commands and options.")
    .configureOutput({
      writeOut: (text) => terminal.stdout.write(text),
      writeErr: (text) => terminal.stderr.write(text),
    });

  program
    .command("play")
    .description("play a game in the terminal")
    .argument("<pack>", "the game's folder")
    .option(
      "--script <file>",
      "start a new game and read a command a line; - is standard input",
    )
    .option("--json", "print a line of JSON for the opening and each line")
    .option("--seed <n>", "the seed of a new game", parseSeed)
    .option("--no-tutorial", "start new games without the tutorial")
    .option("--no-warning", "do not say when the game can no longer be won")
    .option(
      "--data-dir <dir>",
      "where saves are kept; a script writes none without this",
    )
    .option("--record <file>", "on leaving, write the game played as a test")
    .action(async (pack: string, options: PlayOptions) => {
      const { play } = await import("./play.ts");
      exitWith(await play(pack, options, terminal));
    });

  program
    .command("check")
    .description("list a pack's mistakes, each with its file, line and column")
    .argument("<pack>", "the game's folder")
    .option("--json", "print the list as JSON")
    .action(async (pack: string, options: CheckOptions) => {
      const { check } = await import("./check.ts");
      exitWith(await check(pack, options, terminal));
    });

  program
    .command("solve")
    .description("prove that a story can be won, and find its dead ends")
    .argument("<pack>", "the game's folder")
    .option("--json", "print the verdict as JSON")
    .action(async (pack: string, options: SolveOptions) => {
      const { solvePack } = await import("./solve/solve.ts");
      exitWith(await solvePack(pack, options, terminal));
    });

  program
    .command("test")
    .description("replay the transcripts in a pack's tests folder")
    .argument("<pack>", "the game's folder")
    .option("--update", "write the game's replies into those that differ")
    .action(async (pack: string, options: TestOptions) => {
      const { runTests } = await import("./test/run-tests.ts");
      exitWith(await runTests(pack, options, terminal));
    });

  program
    .command("new")
    .description("make a small game to start from")
    .argument("<dir>", "a new or empty folder, which gives the game its name")
    .action(async (folder: string) => {
      const { newPack } = await import("./new.ts");
      exitWith(await newPack(folder, terminal));
    });

  program
    .command("simulate")
    .description("run a settlement scenario with an AI in every seat")
    .argument("<pack>", "the game's folder")
    .requiredOption("--scenario <id>", "the scenario to run")
    .requiredOption(
      "--ticks <n>",
      "how many more ticks to run; 20 make a second",
      wholeNumber("Ticks are", 0, mostTicks),
    )
    .option("--seed <n>", "the seed of a new game; 0 if left out", parseSeed)
    .option("--save <file>", "write the game to a file afterwards")
    .option("--load <file>", "go on from a saved game")
    .option("--json", "print the result as JSON")
    .action(async (pack: string, options: SimulateOptions) => {
      const { simulate } = await import("./simulate/simulate.ts");
      exitWith(await simulate(pack, options, terminal));
    });

  program
    .command("host")
    .description("host a match without a window, until it ends")
    .argument("<pack>", "the game's folder")
    .requiredOption("--scenario <id>", "the skirmish map to play")
    .option(
      "--port <n>",
      `${usualPort} if left out; 0 is any that is free`,
      wholeNumber("A port is", 0, 65_535),
    )
    .option("--address <ip>", "listen only there, such as 127.0.0.1")
    .option(
      "--seats <n>",
      "how many seats; AIs play the empty ones",
      wholeNumber("Seats are", fewestSeats, mostSeats),
    )
    .option(
      "--players <n>",
      "wait for so many people or bots; 1 if left out",
      wholeNumber("Players are", 1, mostSeats),
    )
    .option(
      "--seed <n>",
      "the seed of the match",
      wholeNumber("A seed is", 0, largestSeed),
    )
    .addOption(
      new Option("--speed <n>", "the speed to begin at").choices(
        speeds.filter(Boolean).map(String),
      ),
    )
    .option("--resume", "go on from the last saved match of the scenario")
    .option("--data-dir <dir>", "where saves and replays are kept")
    .option("--json", "print a line of JSON for each event")
    .action(async (pack: string, options: HostOptions) => {
      const { host } = await import("./host/host.ts");
      exitWith(await host(pack, options, terminal));
    });

  program
    .command("replay")
    .description("play a replay to its end, and check it against the match")
    .argument("<pack>", "the game's folder")
    .argument("<file>", "the replay")
    .option("--json", "print the result as JSON")
    .action(async (pack: string, file: string, options: ReplayOptions) => {
      const { replay } = await import("./replay.ts");
      exitWith(await replay(pack, file, options, terminal));
    });

  return program;
}

/** Runs `questhold` with the arguments after its name, and gives its exit code. */
export async function runCommand(
  args: readonly string[],
  terminal: Terminal,
): Promise<number> {
  // Unheard, a closed pipe would be a crash. `print` learns of it from its own write.
  terminal.stdout.on("error", () => undefined);
  terminal.stderr.on("error", () => undefined);

  let exitCode: number = exitCodes.success;
  try {
    await createProgram(terminal, (code) => {
      exitCode = code;
    }).parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) {
      return error.exitCode === 0 ? exitCodes.success : exitCodes.wrongCall;
    }
    if (error instanceof CommandFailure) {
      if (error.message) {
        terminal.stderr.write(`error: ${inertLine(error.message)}\n`);
      }
      return error.exitCode;
    }
    throw error;
  }
}
