import { randomInt } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import type { Game } from "../engine/game/game.ts";
import { Queue } from "../engine/game/queue.ts";
import type { Screening } from "../engine/game/replay/screening.ts";
import type { SessionIO } from "../engine/game/saves/held-io.ts";
import { unlessUnfit } from "../engine/game/saves/playable.ts";
import { Session, type SessionOptions } from "../engine/game/saves/session.ts";
import type { SlotCard } from "../engine/game/saves/slot.ts";
import type { Skirmish } from "../engine/game/skirmish/skirmish.ts";
import { layingOut } from "../engine/game/skirmish/survey.ts";
import { unreadablePack } from "../engine/node/pack-source.ts";
import { readReplay } from "../engine/node/replay-files.ts";
import { systemStamps } from "../engine/node/stamps.ts";
import { done, type Result } from "../engine/rules/result.ts";
import { inTurns } from "../engine/settlement/maps/stages.ts";
import type { Route } from "../engine/solver/verdict.ts";
import type { Events } from "./channels.ts";
import { Clock, type Timer } from "../engine/game/clock.ts";
import type { Library, OpenGame } from "./library/library.ts";
import { loadAhead, type LoadedAhead } from "./load-ahead.ts";
import { excerptOf } from "./transcript.ts";

type Beginning = (session: Session) => Promise<Result>;

/** The game in the window. Each one started or loaded gets a fresh session, on the pack as it is now. */
export class Playing {
  /** Hears that a game or a replay has taken the place of whatever was on show. */
  onReplaced: () => void = () => undefined;
  /** A replay, which takes the place of a session. */
  screening: Screening | null = null;
  private current: Session | null = null;
  private isFixed = false;
  private opened: OpenGame | null = null;
  private ahead: LoadedAhead | null = null;
  private readonly calls = new Queue();
  private readonly clock: Clock;

  constructor(
    private readonly library: Library,
    private readonly io: Omit<
      Events,
      | "setLargeMap"
      | "setLoading"
      | "setLibrary"
      | "chooseFromMenu"
      | "setSolveProgress"
      | "setMatch"
    >,
    private readonly seed: number | null,
    private readonly timer: Timer,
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
    const setup = {
      playerName,
      seed,
      tutorial,
      ...(typeof what === "string"
        ? { scenario: what }
        : { skirmish: what ?? undefined }),
    };
    return this.replace(async (session) => {
      await inTurns(layingOut(session.pack, setup), setImmediate);
      return session.start(setup);
    });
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

  /** Before the first game, gets ready to load this one. */
  expect(card: SlotCard): Promise<void> {
    return this.calls.add(async () => {
      if (this.opened === null) {
        this.ahead = await loadAhead(
          card,
          this.library,
          this.sessionIO(),
          this.sessionFor.bind(this),
        );
      }
    });
  }

  load(slot: string): Promise<Result> {
    return this.calls.add(async () => {
      const { ahead } = this;
      if (!ahead || !(await ahead.standsFor(slot))) {
        return this.replaceNow((session) => session.load(slot));
      }
      ahead.show();
      this.onReplaced();
      this.takeUp(ahead.session, ahead.opened, false);
      return done;
    });
  }

  /** The game before is autosaved. */
  watch(id: string): Promise<Result> {
    return this.calls.add(async (): Promise<Result> => {
      const { io, timer } = this;
      const opened = await this.library.openSelected();
      if (!opened.ok) {
        return opened;
      }
      const { pack, store } = opened.value;
      const file = await readReplay(
        await store.replays.pathOf(id),
        pack.game.id,
      );
      const { Screening } = await import("../engine/game/replay/screening.ts");
      const show = io.setReplay.bind(io);
      const screening = file.ok
        ? unlessUnfit(
            () => new Screening({ pack, io, timer, show }, file.value.reel),
          )
        : file;
      if (!screening.ok) {
        return screening;
      }
      this.clock.setSpeed(0);
      this.onReplaced();
      this.closeReplay();
      this.takeUp(null, opened.value, true);
      this.screening = screening.value;
      io.setTranscript(excerptOf([]));
      screening.value.showWhole();
      return done;
    });
  }

  /** Takes up any edit to the running game's files. Play goes on while they are read, and also if they are broken. */
  async reload(): Promise<void> {
    const opened = await this.calls.add(() =>
      this.isFixed ? null : this.opened,
    );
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
      const { current, screening } = this;
      if ((screening ?? current?.game) && folder === this.folder) {
        this.io.setTranscript(excerptOf(current?.transcript() ?? []));
        this.io.noteRecovery();
        screening?.showWhole();
        current?.game?.sendViews();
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

  /** The one on show, also in a replay. */
  async game(): Promise<Game | null> {
    return (await this.session())?.game ?? this.screening?.game ?? null;
  }

  /** Pausing autosaves. Outside a running settlement the speed stays 0. */
  async setSpeed(speed: number): Promise<void> {
    const session = await this.session();
    this.screening?.setSpeed(speed);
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
    return (await this.session())?.flush() ?? done;
  }

  /** A session for the selected game as it is now. It replaces nothing until it is passed to `takeUp`. */
  async newSession(): Promise<Result<{ session: Session; opened: OpenGame }>> {
    const game = await this.library.openSelected();
    if (!game.ok) {
      return game;
    }
    const session = this.sessionFor(game.value, this.sessionIO());
    return { ok: true, value: { session, opened: game.value } };
  }

  /** With `isFixed`, edits to the pack do not reach it. */
  takeUp(
    session: Session | null,
    opened: OpenGame | null,
    isFixed: boolean,
  ): void {
    this.current?.stopWatching();
    void this.current?.flush();
    this.ahead = null;
    this.current = session;
    this.opened = opened;
    this.isFixed = isFixed;
  }

  private sessionIO(): SessionIO {
    return {
      ...this.io,
      // Every game opens with this, also one that a typed `load` brings in.
      setTranscript: (replies) => {
        this.clock.setSpeed(0);
        this.closeReplay();
        this.io.setTranscript(excerptOf(replies));
      },
    };
  }

  private sessionFor({ pack, store }: OpenGame, io: SessionIO): Session {
    return new Session({
      pack,
      store,
      replays: store.replays,
      io,
      ...this.help,
      linkNouns: true,
      traces: true,
      ...systemStamps,
    });
  }

  private closeReplay(): void {
    if (this.screening) {
      this.screening.close();
      this.screening = null;
      this.io.setReplay(null);
    }
  }

  private replace(begin: Beginning): Promise<Result> {
    return this.calls.add(() => this.replaceNow(begin));
  }

  /** After a refusal the game before goes on. */
  private replaceNow(begin: Beginning): Promise<Result> {
    return this.hold(async (): Promise<Result> => {
      await this.current?.flush();
      const next = await this.newSession();
      if (!next.ok) {
        return next;
      }
      const { session, opened } = next.value;
      const begun = await begin(session);
      if (begun.ok) {
        this.onReplaced();
        this.takeUp(session, opened, false);
      }
      return begun;
    });
  }
}
