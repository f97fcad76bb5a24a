import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Session } from "../../engine/game/saves/session.ts";
import { silentIO } from "../../engine/game/silent-io.ts";
import { FileSaveStore } from "../../engine/node/file-save-store.ts";
import { systemStamps } from "../../engine/node/stamps.ts";
import { writeFiles } from "../../engine/node/test-files.ts";
import type { Pack } from "../../engine/pack/schema.ts";
import { cell } from "../packs/packs.ts";
import { readSoundPack } from "../packs/reading.ts";

/** Pulling the lever makes a save several times the size of a short history. */
const files = cell({
  "items.yaml": [
    {
      id: "lever",
      name: "lever",
      location: "cell",
      reactions: {
        verb: "pull",
        do: Array.from({ length: 600 }, (_, index) => ({
          setFlag: `tumbler_${index}`,
        })),
      },
    },
  ],
});

/** The command, playing in a process of its own. */
export interface Player {
  readonly pid: number;
  /** Gives the reply as a line of JSON, or null if the process has ended. */
  say(line: string): Promise<string | null>;
  kill(): void;
  /** Ends its input, and gives the exit code, or the signal that ended it. */
  leave(): Promise<unknown>;
}

/** A scratch folder with a game and a data directory, on which the command is run. */
export class Machine {
  readonly data: string;

  private constructor(
    private readonly command: string,
    private readonly folder: string,
    private readonly pack: Pack,
  ) {
    this.data = join(folder, "data");
  }

  static async use<Value>(
    command: string,
    use: (machine: Machine) => Promise<Value>,
  ): Promise<Value> {
    const folder = await mkdtemp(join(tmpdir(), "questhold-"));
    try {
      await mkdir(join(folder, "data"));
      const pack = await readSoundPack(writeFiles(join(folder, "pack"), files));
      return await use(new Machine(command, folder, pack));
    } finally {
      await rm(folder, { recursive: true });
    }
  }

  /** Begins a new game. `wrapper` is a command that turns into the one after it. */
  async play(seed = 0, wrapper: readonly string[] = []): Promise<Player> {
    const [program, ...args] = [
      ...wrapper,
      process.execPath,
      this.command,
      "play",
      join(this.folder, "pack"),
      "--json",
      `--seed=${seed}`,
      `--data-dir=${this.data}`,
    ];
    const child = spawn(program, args, { stdio: "pipe" });
    const closed: Promise<unknown[]> = once(child, "close");
    // A line may be on its way when the process is killed.
    child.stdin.on("error", () => undefined);
    const complaint = child.stderr.toArray();
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    const reply = async (): Promise<string | null> => {
      const next = await lines.next();
      return next.done ? null : next.value;
    };
    if ((await reply()) === null || child.pid === undefined) {
      assert.fail(`The game did not begin. ${(await complaint).join("")}`);
    }
    return {
      pid: child.pid,
      say(line) {
        child.stdin.write(`${line}\n`);
        return reply();
      },
      kill: () => void child.kill("SIGKILL"),
      async leave() {
        child.stdin.end();
        const [code, signal] = await closed;
        return code ?? signal;
      },
    };
  }

  /** Leaves a save called “kept”, at turn 1. */
  async prepare(): Promise<void> {
    const player = await this.play();
    await player.say("pull lever");
    await player.say("save kept");
    assert.equal(await player.leave(), 0);
  }

  /** A path in the game's folder of saves. */
  async path(...parts: string[]): Promise<string> {
    const [game = ""] = await readdir(join(this.data, "saves"));
    return join(this.data, "saves", game, ...parts);
  }

  async temporaries(): Promise<string[]> {
    const names = await readdir(await this.path(), { recursive: true });
    return names.filter((name) => /\.(new|old)$/.test(name));
  }

  store(): Promise<FileSaveStore> {
    return FileSaveStore.open(this.data, join(this.folder, "pack"), this.pack);
  }

  /** Loads a slot as the app would, and gives its seed and turn and what the player is told. */
  async open(
    store: FileSaveStore,
    id: string,
  ): Promise<{ version: string; told: string }> {
    let told = "";
    const session = new Session({
      pack: this.pack,
      store,
      ...systemStamps,
      io: {
        ...silentIO,
        print: (text) => void (told += JSON.stringify(text)),
      },
    });
    assert.deepEqual(await session.load(id), { ok: true, value: null });
    const { game } = session;
    assert(game);
    return { version: `${game.snapshot().seed}:${game.hud().turn}`, told };
  }
}
