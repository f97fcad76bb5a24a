import type { Intent } from "./intent.ts";
import type { HistoryEntry, Reply } from "./reply.ts";
import type { HudView, MapView } from "./views.ts";

/** What came of an intent, besides the text that it left with the narrator. */
export interface Handled extends Reply {
  readonly undoing?: Omit<HistoryEntry, "text">;
  /** The panes that the player asked for. */
  readonly shows?: readonly ("map" | "quests")[];
}

export const notHandled: Handled = { understood: false, request: null };

/** One way of playing: a story, or a scenario. */
export interface Mode {
  /** Begins a new game, after its banner. */
  open(tutorial: boolean): void;
  /** After a live reload: lets new rules fire, and shows what reads differently from `seen`. */
  carryOn(tutorialStep: number | undefined, seen: string): Handled["undoing"];
  /** What `look` would say, as plain text. */
  appearance(): string;
  handle(intent: Intent): Handled;
  /** Says where the game stands. */
  look(): void;
  hud(): Pick<
    HudView,
    "scene" | "settlement" | "choices" | "speech" | "outcome" | "canUndo"
  >;
  /** The whole map. With `sent`, later changes count from here. */
  map(sent: boolean): MapView;
  mapChanges(): MapView | null;
}
