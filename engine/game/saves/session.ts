import type { Pack } from "../../pack/schema.ts";
import { limits } from "../../rules/limits.ts";
import type { Refusal, Result } from "../../rules/result.ts";
import { Game, type GameOptions } from "../game.ts";
import type { Request } from "../reply.ts";
import type { GameIO, Intent, StyledText } from "../views.ts";
import { Playthrough } from "./playthrough.ts";
import { Queue } from "./queue.ts";
import type { FoundEnding } from "./save-format.ts";
import { Saver, type Play, type SaverOptions } from "./saver.ts";
import { cardOf, labelled, tidyLabel } from "./slot.ts";

const mostLabelsNamed = 10;

export interface SessionIO extends GameIO {
  /**
   * A game begins or is loaded: these are its replies so far, and whole views
   * follow. A front end without this is shown the room after a load.
   */
  setTranscript?(replies: readonly StyledText[]): void;
}

export interface SessionOptions extends SaverOptions {
  readonly pack: Pack;
  readonly io: SessionIO;
  readonly linkNouns?: boolean;
}

export interface Outcome {
  readonly understood: boolean;
  /** A typed command that only the front end can carry out. */
  readonly navigation: Request["type"] | null;
}

function refuse(code: string, reason: string): Refusal {
  return { ok: false, code, reason };
}

export function refusalToPlay({ game }: Pack): Refusal | null {
  return game.start === undefined
    ? refuse(
        "noStory",
        `“${game.title}” has no story to play: its game.yaml names no "start" room.`,
      )
    : null;
}

function repliesOf({ entries }: Playthrough): StyledText[] {
  return entries.map(({ text }) => text).filter((text) => text.length > 0);
}

/** The loop that window and terminal share: one pack's games, and their saves. Calls take effect in order. */
export class Session {
  private play: Play | null = null;
  private readonly calls = new Queue();
  private readonly saver: Saver;

  constructor(private readonly options: SessionOptions) {
    this.saver = new Saver(options);
  }

  /** Null before the first `start` or `load`. */
  get game(): Game | null {
    return this.play?.game ?? null;
  }

  transcript(): StyledText[] {
    return this.play ? repliesOf(this.play.playthrough) : [];
  }

  /** Begins a playthrough, after autosaving the one that it replaces. */
  start(setup: Parameters<typeof Game.start>[1]): Promise<Result> {
    return this.calls.add(async (): Promise<Result> => {
      const { pack, io, store, newId } = this.options;
      const refusal = refusalToPlay(pack);
      if (refusal) {
        return refusal;
      }
      await this.autosave();
      const playthrough = new Playthrough(store, newId);
      io.setTranscript?.([]);
      const game = Game.start(this.gameOptions(playthrough), setup);
      this.play = { game, playthrough };
      this.saver.autosaveSoon(this.play);
      return { ok: true, value: null };
    });
  }

  /** After a refusal the current game goes on. */
  load(slot: string): Promise<Result> {
    return this.calls.add(() => this.loadSlot(slot));
  }

  save(label: string): Promise<Result> {
    return this.calls.add(() => this.saveAs(label));
  }

  submit(intent: Intent): Promise<Outcome> {
    return this.calls.add(() => {
      if (!this.play) {
        return { understood: false, navigation: "menu" };
      }
      const { understood, request } = this.play.game.submit(intent);
      this.saver.autosaveSoon(this.play);
      if (!request || !("label" in request) || !request.label.trim()) {
        return { understood, navigation: request?.type ?? null };
      }
      const done =
        request.type === "save"
          ? this.typedSave(request.label)
          : this.typedLoad(request.label);
      return done.then((): Outcome => ({ understood, navigation: null }));
    });
  }

  /** Writes all that is waiting. Call it before quitting, and before listing slots or endings. */
  flush(): Promise<Result> {
    return this.calls.add(() => this.autosave());
  }

  /** The store's, and any that are not written yet. */
  endingsFound(): Promise<FoundEnding[]> {
    return this.saver.endingsFound();
  }

  /** Prints the labels that `load` would take. */
  async tellLabels(): Promise<void> {
    const labels = (await this.options.store.list())
      .filter(({ kind, summary }) => kind === "named" && summary)
      .map(({ label }) => `“${label}”`);
    if (labels.length > mostLabelsNamed) {
      labels.splice(mostLabelsNamed, Infinity, "…");
    }
    this.game?.tell(labels.length > 0 ? "saveLabels" : "noSaves", {
      labels: labels.join(", "),
    });
  }

  private async autosave(): Promise<Result> {
    return this.play
      ? await this.saver.autosave(this.play)
      : { ok: true, value: null };
  }

  private async saveAs(typed: string): Promise<Result> {
    const label = tidyLabel(typed);
    if (!this.play) {
      return refuse("noGame", "There is no game to save.");
    }
    if (label === "" || label.length > limits.commandLength) {
      return refuse(
        "badLabel",
        `A save needs a name of 1 to ${limits.commandLength} characters.`,
      );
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
      return refuse("unreadable", slot?.problem ?? "There is no such save.");
    }
    const playthrough = new Playthrough(store, newId);
    const whole = await playthrough.resume(slot.save);
    io.setTranscript?.(repliesOf(playthrough));
    const game = Game.resume(
      this.gameOptions(playthrough),
      slot.save.snapshot,
      [...playthrough.entries],
    );
    this.play = { game, playthrough };

    const { kind, label } = cardOf(slot);
    game.tell(kind === "auto" ? "loadedAutosave" : "loaded", { label });
    if (slot.problem !== null) {
      game.tell("loadedPrevious", { reason: slot.problem }, "warning");
    }
    if (!whole) {
      game.tell("historyLost", {}, "warning");
    }
    if (!whole || !io.setTranscript) {
      game.look();
    }
    return { ok: true, value: null };
  }

  private async typedSave(label: string): Promise<void> {
    const saved = await this.saveAs(label);
    if (!saved.ok) {
      this.game?.tell("saveFailed", { label, reason: saved.reason }, "warning");
    }
  }

  private async typedLoad(label: string): Promise<void> {
    const cards = await this.options.store.list();
    const [card] = labelled(cards, label);
    if (!card) {
      this.game?.tell("noSuchSave", { label });
      if (cards.some(({ summary }) => !summary)) {
        this.game?.tell("unreadableSaves", {}, "warning");
      }
      await this.tellLabels();
      return;
    }
    const loaded = await this.loadSlot(card.id);
    if (!loaded.ok) {
      const { reason } = loaded;
      this.game?.tell("loadFailed", { label, reason }, "warning");
    }
  }

  private gameOptions(playthrough: Playthrough): GameOptions {
    const { pack, io, linkNouns } = this.options;
    return {
      pack,
      linkNouns,
      record: playthrough.record.bind(playthrough),
      io: {
        print: io.print.bind(io),
        setMap: io.setMap.bind(io),
        setQuests: io.setQuests.bind(io),
        showMap: io.showMap.bind(io),
        showQuests: io.showQuests.bind(io),
        setHud: (hud) => {
          if (hud.ending) {
            this.saver.noteEnding(hud.ending);
          }
          io.setHud(hud);
        },
      },
    };
  }
}
