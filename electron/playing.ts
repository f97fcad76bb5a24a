import { randomInt, randomUUID } from "node:crypto";
import { Queue } from "../engine/game/saves/queue.ts";
import { Session, type SessionOptions } from "../engine/game/saves/session.ts";
import type { Skirmish } from "../engine/game/skirmish/skirmish.ts";
import { unreadablePack } from "../engine/node/pack-source.ts";
import type { Result } from "../engine/rules/result.ts";
import type { Route } from "../engine/solver/verdict.ts";
import type { Events } from "./channels.ts";
import { Clock, type Timer } from "./clock.ts";
import type { Library, OpenGame } from "./library/library.ts";

/** The game in the window. Each one started or loaded gets a fresh session, on the pack as it is now. */
export class Playing {
  private current: Session | null = null;
  private opened: OpenGame | null = null;
  private readonly calls = new Queue();
  private readonly clock: Clock;

  constructor(
    private readonly library: Library,
    private readonly io: Omit<
      Events,
      "setLoading" | "setLibrary" | "chooseFromMenu" | "setSolveProgress"
    >,
    private readonly seed: number | null,
    timer: Timer,
    private readonly help: Pick<SessionOptions, "counsel" | "warns"> = {},
  ) {
    this.clock = new Clock((ticks) => {
      this.current?.tick(ticks);
      return this.current?.needsTicks() ?? false;
    }, timer);
  }

  /** Begins a scenario, a skirmish, or with neither, what the pack begins with. */
  start(
    playerName: string,
    tutorial: boolean,
    what: string | Skirmish | null,
  ): Promise<Result> {
    const seed = this.seed ?? randomInt(2 ** 31);
    return this.replace((session) =>
      session.start({
        playerName,
        seed,
        tutorial,
        ...(typeof what === "string"
          ? { scenario: what }
          : { skirmish: what ?? undefined }),
      }),
    );
  }

  /** Plays a route in a new playthrough. The one before is autosaved, as for any new game. */
  follow({ commands, seed = 0 }: Route): Promise<Result> {
    return this.replace(async (session) => {
      const playerName = this.current?.game?.hud().playerName ?? "";
      const begun = await session.start({
        playerName,
        seed,
        tutorial: false,
      });
      await session.follow(begun.ok ? commands : []);
      return begun;
    });
  }

  load(slot: string): Promise<Result> {
    return this.replace((session) => session.load(slot));
  }

  /** Takes up any edit to the running game's files. Play goes on while they are read, and also if they are broken. */
  async reload(): Promise<void> {
    const opened = await this.calls.add(() => this.opened);
    const loaded = opened && (await this.library.reread(opened));
    await this.calls.add(async () => {
      if (!loaded || opened !== this.opened) {
        return;
      }
      const { pack, diagnostics } = loaded;
      const reloaded = pack && (await this.current?.reload(pack));
      const misfit =
        reloaded?.ok === false
          ? unreadablePack(
              `This edit does not fit the game in progress, which goes on as it was. Start a new game to see it. ${reloaded.reason}`,
            ).diagnostics
          : [];
      this.io.setProblems([...misfit, ...diagnostics]);
    });
  }

  /** Sends a new page the running game, whole, unless another has been selected since. */
  resend(): Promise<void> {
    return this.calls.add(async () => {
      const { games, selected } = await this.library.view();
      const folder = games.find(({ key }) => key === selected)?.folder;
      const game = this.current?.game;
      if (this.current && game && folder === this.folder) {
        this.io.setTranscript(this.current.transcript());
        this.io.noteRecovery();
        game.sendViews();
      }
    });
  }

  /** The running game's folder. */
  get folder(): string | undefined {
    return this.opened?.folder;
  }

  /** Null before the first game. It waits for one that is being started. */
  session(): Promise<Session | null> {
    return this.calls.add(() => this.current);
  }

  /** Pausing autosaves. Outside a running settlement the speed stays 0. */
  async setSpeed(speed: number): Promise<void> {
    const session = await this.session();
    this.clock.setSpeed(session?.needsTicks() ? speed : 0);
    if (speed === 0) {
      session?.autosaveSoon();
    }
  }

  /** A settlement stands still during the task. */
  hold<Value>(task: () => Promise<Value>): Promise<Value> {
    return this.clock.hold(task);
  }

  async flush(): Promise<Result> {
    return (await this.session())?.flush() ?? { ok: true, value: null };
  }

  /** After a refusal the game before goes on. */
  private replace(
    begin: (session: Session) => Promise<Result>,
  ): Promise<Result> {
    const replace = async (): Promise<Result> => {
      await this.current?.flush();
      const game = await this.library.openSelected();
      if (!game.ok) {
        return game;
      }
      const session = new Session({
        pack: game.value.pack,
        store: game.value.store,
        io: {
          ...this.io,
          // Every game opens with this, also one that a typed `load` brings in.
          setTranscript: (replies) => {
            this.clock.setSpeed(0);
            this.io.setTranscript(replies);
          },
        },
        ...this.help,
        linkNouns: true,
        traces: true,
        now: Date.now,
        newId: randomUUID,
      });
      const begun = await begin(session);
      if (begun.ok) {
        this.current?.stopWatching();
        this.current = session;
        this.opened = game.value;
      }
      return begun;
    };
    return this.calls.add(() => this.hold(replace));
  }
}
