import type { Pack } from "../../pack/schema.ts";
import { done, refuse, type Result } from "../../rules/result.ts";
import { ticksPerSecond } from "../../settlement/records.ts";
import type { Contest } from "../contest/contest.ts";
import { Game, type GameOptions, type Setup, type Snapshot } from "../game.ts";
import { Consultations } from "../hints/consultations.ts";
import { noCounsel, type Counsel } from "../hints/counsel.ts";
import { Queue } from "../queue.ts";
import type { HistoryEntry, ScreenRequest } from "../reply.ts";
import type { Relay } from "../scenario/scenario-mode.ts";
import { survey } from "../skirmish/survey.ts";
import type { Intent, StyledText } from "../views.ts";
import { holdOutput, type SessionIO } from "./held-io.ts";
import { refusalToStart, resumeGame, unlessUnfit } from "./playable.ts";
import { Playthrough } from "./playthrough.ts";
import type { FoundEnding } from "./save-format.ts";
import { Saver, type Play, type SaverOptions } from "./saver.ts";
import { cardOf, refusalOfLabel, refusalToOpen, tidyLabel } from "./slot.ts";
import { loadByLabel, tellLabels } from "./typed-slots.ts";

const ticksBetweenAutosaves = 30 * ticksPerSecond;

export interface SessionOptions
  extends
    SaverOptions,
    Pick<
      GameOptions,
      | "pack"
      | "linkNouns"
      | "traces"
      | "textOnly"
      | "withoutPanes"
      | "takesOutcomes"
    > {
  readonly io: SessionIO;
  /** Without one, a hint is the tracked objective. */
  readonly counsel?: Counsel;
  /** Whether the player wants to be told of a dead end just now. */
  readonly warns?: () => boolean;
}

/** What came of an intent, besides what was printed. */
export interface Receipt {
  readonly understood: boolean;
  /** A typed command that only the front end can carry out. */
  readonly navigation: ScreenRequest["type"] | null;
}

/** All that it takes to record a playthrough as a test. */
export interface PlaySoFar {
  readonly pack: Pack;
  readonly snapshot: Snapshot;
  readonly history: readonly HistoryEntry[];
}

function repliesOf({ entries }: Playthrough): StyledText[] {
  return entries.map(({ text }) => text).filter((text) => text.length > 0);
}

/** The loop that window and terminal share: one pack's games, and their saves. Calls take effect in order. */
export class Session {
  private play: Play | null = null;
  /** The last one that play was carried over to. */
  pack: Pack;
  private ticksSinceAutosave = 0;
  private isFollowing = false;
  /** Someone else runs its contest. */
  private isAttending = false;
  private readonly calls = new Queue();
  private readonly saver: Saver;
  private readonly consultations: Consultations;

  constructor(private readonly options: SessionOptions) {
    this.pack = options.pack;
    this.saver = new Saver(options);
    this.consultations = new Consultations(
      options.counsel ?? noCounsel,
      options.warns ?? (() => false),
      () => this.autosaveSoon(),
    );
  }

  /** Null before the first `start` or `load`. */
  get game(): Game | null {
    return this.play?.game ?? null;
  }

  transcript(): StyledText[] {
    return this.play ? repliesOf(this.play.playthrough) : [];
  }

  playSoFar(): PlaySoFar | null {
    const { play } = this;
    return (
      play && {
        pack: play.pack,
        snapshot: play.game.snapshot(),
        history: [...play.playthrough.entries],
      }
    );
  }

  /** Begins a playthrough, after autosaving the one that it replaces. */
  start(setup: Setup): Promise<Result> {
    return this.calls.add(async (): Promise<Result> => {
      const { store, newId } = this.options;
      const verdict = setup.skirmish
        ? survey(this.pack, setup.skirmish, setup.seed)
        : refusalToStart(this.pack, setup.scenario);
      if (verdict?.ok === false) {
        return verdict;
      }
      await this.autosave();
      this.begin(new Playthrough(store, newId), (options) => ({
        ok: true,
        value: Game.start(options, setup),
      }));
      this.autosaveSoon();
      return done;
    });
  }

  /** Plays a seat of a contest that someone else runs. A later call brings the same match as another contest. It never waits. */
  attend(contest: Contest, seat: number, relay: Relay): void {
    const open = (options: GameOptions): Game =>
      Game.attend(options, contest, seat, relay);
    const { play } = this;
    if (play && this.isAttending) {
      const { options, release } = this.connect(play.pack, play.playthrough);
      const game = open(options);
      this.saver.carryOver(play.game, game);
      play.game = game;
      release();
    } else {
      const { store, newId } = this.options;
      this.begin(new Playthrough(store, newId), (options) => ({
        ok: true,
        value: open(options),
      }));
      this.isAttending = true;
    }
    if (this.play) {
      this.saver.record(this.play.game);
      this.play.game.showWhole();
      this.autosaveSoon();
    }
  }

  /** After a refusal the current game goes on. */
  load(slot: string): Promise<Result> {
    return this.calls.add(() => this.loadSlot(slot));
  }

  /** Carries play over to an edited pack. After a refusal it goes on with the old one. */
  reload(pack: Pack): Promise<Result> {
    return this.calls.add((): Result => {
      const { play } = this;
      // A match that others play too must keep the pack that they have.
      if (play && !this.isAttending) {
        const history = [...play.playthrough.entries];
        const { options, release } = this.connect(pack, play.playthrough);
        const game = unlessUnfit(() => play.game.reloaded(options, history));
        if (!game.ok) {
          return game;
        }
        this.consultations.follow(play);
        this.saver.carryOver(play.game, game.value);
        play.pack = pack;
        play.game = game.value;
        release();
        this.autosaveSoon();
      }
      this.pack = pack;
      return done;
    });
  }

  save(label: string): Promise<Result> {
    return this.calls.add(() => this.saveAs(label));
  }

  /** It resolves once the reply is whole. Later calls do not wait for a hint. */
  async submit(intent: Intent): Promise<Receipt> {
    let hinting: Promise<void> | undefined;
    const receipt = await this.calls.add((): Receipt | Promise<Receipt> => {
      if (!this.play) {
        return { understood: false, navigation: "menu" };
      }
      const { game, playthrough } = this.play;
      const wasRunning = game.isRunning();
      const isLine = intent.type === "line";
      if (game.isSettlement() && !isLine && intent.type !== "viewed") {
        this.saver.record(game);
        playthrough.noteAdvance();
      }
      const { understood, request } = game.submit(intent);
      if (isLine || !wasRunning || !game.isRunning()) {
        this.autosaveSoon();
        this.consultations.noteTurn(this.play);
      }
      if (request?.type === "hint") {
        hinting = this.consultations.hint(this.play);
        return { understood, navigation: null };
      }
      this.consultations.noteChange();
      if (request?.type === "undoDeadEnd") {
        return this.consultations
          .consult(this.play, request)
          .then((tell): Receipt => {
            tell();
            return { understood, navigation: null };
          });
      }
      if (!request || !("label" in request) || !request.label.trim()) {
        return { understood, navigation: request?.type ?? null };
      }
      const finished =
        request.type === "save"
          ? this.typedSave(request.label)
          : loadByLabel(game, this.options.store, request.label, (slot) =>
              this.loadSlot(slot),
            );
      return finished.then((): Receipt => ({ understood, navigation: null }));
    });
    if (hinting) {
      await hinting;
    }
    return receipt;
  }

  /** Types a walkthrough, in which a scenario's outcome may be given. */
  async follow(lines: readonly string[]): Promise<void> {
    this.isFollowing = true;
    try {
      for (const text of lines) {
        await this.submit({ type: "line", text });
      }
    } finally {
      this.isFollowing = false;
    }
  }

  /** Whether the game is a settlement that is running. */
  needsTicks(): boolean {
    return !this.isAttending && (this.play?.game.isRunning() ?? false);
  }

  /** Runs a settlement on. Unlike the other calls it never waits, so a slow disk cannot make the game stutter. */
  tick(count: number): void {
    if (!this.play || !this.needsTicks() || count === 0) {
      return;
    }
    this.saver.record(this.play.game);
    this.play.game.contest?.run(count);
    this.advance(count);
  }

  /** Shows and saves a settlement that has run on. */
  advance(ticks: number): void {
    this.play?.playthrough.noteAdvance();
    this.play?.game.present();
    this.ticksSinceAutosave += ticks;
    if (
      !this.play?.game.contest?.isRunning() ||
      this.ticksSinceAutosave >= ticksBetweenAutosaves
    ) {
      this.autosaveSoon();
    }
  }

  /** Like `flush`, but nothing waits for it. */
  autosaveSoon(): void {
    if (this.play) {
      this.ticksSinceAutosave = 0;
      this.saver.autosaveSoon(this.play);
    }
  }

  /** Writes all that is waiting. Call it before quitting, and before listing slots or endings. */
  flush(): Promise<Result> {
    return this.calls.add(() => this.autosave());
  }

  /** The front end is leaving, or has gone on to another session: no warning or hint may follow. */
  stopWatching(): void {
    this.consultations.leave();
  }

  /** The store's, and any that are not written yet. */
  endingsFound(): Promise<FoundEnding[]> {
    return this.saver.endingsFound();
  }

  /** Prints the labels that `load` would take. */
  async tellLabels(): Promise<void> {
    if (this.game) {
      await tellLabels(this.game, this.options.store);
    }
  }

  private async autosave(): Promise<Result> {
    return this.play ? await this.saver.autosave(this.play) : done;
  }

  private async saveAs(typed: string): Promise<Result> {
    const label = tidyLabel(typed);
    if (!this.play) {
      return refuse("noGame", "There is no game to save.");
    }
    const refusal = refusalOfLabel(label);
    if (refusal) {
      return refusal;
    }
    const saved = await this.saver.save(this.play, label);
    if (saved.ok) {
      this.play.game.tell("saved", { label });
    }
    return saved;
  }

  private async loadSlot(id: string): Promise<Result> {
    const { io, store, newId } = this.options;
    await this.autosave();
    const slot = await store.read(id);
    if (!slot?.save) {
      return refusalToOpen(slot);
    }
    const { snapshot } = slot.save;
    const playthrough = new Playthrough(store, newId);
    const whole = await playthrough.resume(slot.save);
    const begun = this.begin(playthrough, (options) =>
      resumeGame(options, snapshot, [...playthrough.entries]),
    );
    if (!begun.ok) {
      return begun;
    }

    const { game } = begun.value;
    const { kind, label } = cardOf(slot);
    game.tell(kind === "auto" ? "loadedAutosave" : "loaded", { label });
    if (slot.problem !== null) {
      game.tell("loadedPrevious", { reason: slot.problem }, "warning");
    }
    if (!whole) {
      game.tell("historyLost", {}, "warning");
    }
    if (
      game.isSettlement() ? this.options.textOnly : !whole || !io.setTranscript
    ) {
      game.look();
    }
    playthrough.noteLoaded();
    return done;
  }

  private async typedSave(label: string): Promise<void> {
    const saved = await this.saveAs(label);
    if (!saved.ok) {
      this.game?.tell("saveFailed", { label, reason: saved.reason }, "warning");
    }
  }

  /** After a refusal the front end has been sent nothing, and the current game goes on. */
  private begin(
    playthrough: Playthrough,
    open: (options: GameOptions) => Result<Game>,
  ): Result<Play> {
    const replies = repliesOf(playthrough);
    const { options, release } = this.connect(this.pack, playthrough);
    const game = open(options);
    if (!game.ok) {
      return game;
    }
    this.play = { pack: this.pack, game: game.value, playthrough };
    this.consultations.follow(this.play);
    this.isAttending = false;
    this.ticksSinceAutosave = 0;
    this.options.io.setTranscript?.(replies);
    release();
    return { ok: true, value: this.play };
  }

  /** What a game needs to run in this session. Its output is held until `release`. */
  private connect(
    pack: Pack,
    playthrough: Playthrough,
  ): { options: GameOptions; release: () => void } {
    const { io, linkNouns, traces, textOnly, withoutPanes, takesOutcomes } =
      this.options;
    const output = holdOutput(io);
    const options: GameOptions = {
      pack,
      linkNouns,
      traces,
      textOnly,
      withoutPanes,
      takesOutcomes: () => this.isFollowing || (takesOutcomes?.() ?? false),
      record: playthrough.record.bind(playthrough),
      io: {
        ...output.io,
        setHud: (hud) => {
          if (hud.ending) {
            this.saver.noteEnding(hud.ending);
          }
          output.io.setHud(hud);
        },
      },
    };
    return { options, release: () => output.release() };
  }
}
