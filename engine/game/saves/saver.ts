import type { Pack } from "../../pack/schema.ts";
import { done, type Result } from "../../rules/result.ts";
import type { Game } from "../game.ts";
import { Queue } from "../queue.ts";
import { Recorder } from "../replay/recorder.ts";
import type { ReplayStore } from "../replay/reel.ts";
import type { EndingView } from "../views.ts";
import { capture } from "./capture.ts";
import type { Playthrough } from "./playthrough.ts";
import type { FoundEnding } from "./save-format.ts";
import type { SaveStore } from "./save-store.ts";
import { autosaveOf, labelled } from "./slot.ts";

/** Long enough for the reply to be drawn first. */
const autosaveDelayMilliseconds = 50;

export interface SaverOptions {
  readonly store: SaveStore;
  /** Without it, matches leave no replay. */
  readonly replays?: ReplayStore;
  /** Milliseconds since 1970. */
  readonly now: () => number;
  /** Never the same twice; letters, digits and `-`. */
  readonly newId: () => string;
}

/** A reload replaces its pack and game in place, so that a write that is waiting takes the new ones. */
export interface Play {
  pack: Pack;
  game: Game;
  readonly playthrough: Playthrough;
}

/** Writes games to the store, one write at a time. */
export class Saver {
  private readonly writes = new Queue();
  private readonly newEndings = new Map<string, FoundEnding>();
  private timer: ReturnType<typeof setTimeout> | null = null;
  private failing = false;
  private recorder: Recorder | undefined;

  constructor(private readonly options: SaverOptions) {}

  /** The next autosave adds it to the endings found, even if it has been undone by then. */
  noteEnding({ id, title, win }: EndingView): void {
    this.newEndings.set(id, { id, title, win });
  }

  /** Call before anything changes the game's contest, so that its replay misses nothing. */
  record({ contest, seat }: Game): void {
    const { replays, now, newId } = this.options;
    if (replays && contest && contest !== this.recorder?.contest) {
      void this.recorder?.flush();
      this.recorder = new Recorder(
        { store: replays, now, newId },
        contest,
        seat,
      );
    }
  }

  /** The match that is being recorded goes on in another game. */
  carryOver(before: Game, { contest }: Game): void {
    if (contest && this.recorder?.contest === before.contest) {
      this.recorder?.carryOver(contest);
    }
  }

  endingsFound(): Promise<FoundEnding[]> {
    return this.writes.add(async () => {
      const stored = await this.options.store.endingsFound();
      const unwritten = [...this.newEndings.values()].filter(
        ({ id }) => !stored.some((found) => found.id === id),
      );
      return [...stored, ...unwritten];
    });
  }

  /** Turns that come before the write begins share it. */
  autosaveSoon(play: Play): void {
    this.timer ??= setTimeout(
      () => void this.autosave(play),
      autosaveDelayMilliseconds,
    );
  }

  /** A failure is told to the player, and not again until a write has worked. */
  autosave(play: Play): Promise<Result> {
    if (this.timer !== null) {
      clearTimeout(this.timer);
      this.timer = null;
    }
    return this.writes.add(async () => {
      // Both take the same moment, so a match that is continued adds to its replay.
      const both = (): Promise<[Result, Result | undefined]> =>
        Promise.all([this.writeAutosave(play), this.recorder?.flush()]);
      const [saved, recorded = saved] = await (play.game.contest?.standingStill(
        both,
      ) ?? both());
      const result = saved.ok ? recorded : saved;
      if (!result.ok && !this.failing) {
        play.game.tell("autosaveFailed", { reason: result.reason }, "warning");
      }
      this.failing = !result.ok;
      return result;
    });
  }

  /** It replaces the slot with that label, unless that one holds a file that cannot be read. */
  save(play: Play, label: string): Promise<Result> {
    return this.writes.add(async () => {
      const { store, newId } = this.options;
      const namesakes = labelled(await store.list(), label);
      const id = namesakes.find(({ problem }) => problem === null)?.id;
      return this.write(play, { id: id ?? `save-${newId()}`, label });
    });
  }

  private async writeAutosave(play: Play): Promise<Result> {
    const { playthrough } = play;
    if (playthrough.needsAutosave()) {
      playthrough.unsaved = false;
      const written = await this.write(play, null);
      if (!written.ok) {
        playthrough.unsaved = true;
        return written;
      }
    }
    return this.writeEndings();
  }

  private async writeEndings(): Promise<Result> {
    const { store } = this.options;
    for (const [id, ending] of this.newEndings) {
      if (!(await store.endingsFound()).some((found) => found.id === id)) {
        const added = await store.addEnding(ending);
        if (!added.ok) {
          return added;
        }
      }
      this.newEndings.delete(id);
    }
    return done;
  }

  private async write(
    { pack, game, playthrough }: Play,
    named: { id: string; label: string } | null,
  ): Promise<Result> {
    // All taken before the first wait, because play goes on during it.
    const moment = capture(pack, game);
    const entries = playthrough.markSave();

    // The history goes first, so that a save never counts entries that are not there.
    const stored = await playthrough.storeHistory(entries);
    if (!stored.ok) {
      return stored;
    }
    return this.options.store.write(named?.id ?? autosaveOf(stored.value), {
      label: named?.label ?? moment.summary.playerName,
      savedAt: this.options.now(),
      playthrough: stored.value,
      entries,
      ...moment,
    });
  }
}
