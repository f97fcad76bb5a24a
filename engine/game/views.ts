import type { QuestView } from "../quests/view.ts";
import type { StyledText } from "../rules/styled-text.ts";
import type { Outcome } from "../settlement/census.ts";
import type { SettlementHud, TileMapView } from "../settlement/view.ts";
import type { RoomMapView, SceneView } from "../story/view.ts";
import type { TutorialView } from "../tutorial/guide.ts";

export type * from "../quests/view.ts";
export type {
  Paragraph,
  ParagraphStyle,
  Span,
  StyledText,
} from "../rules/styled-text.ts";
export type * from "../settlement/view.ts";
export type { NounAction } from "../story/menu.ts";
export type * from "../story/view.ts";
export type { TutorialView } from "../tutorial/guide.ts";
export type { Command, Intent } from "./intent.ts";
export type { Edit } from "./workshop/edit.ts";
export type * from "./workshop/view.ts";

export type MapView = RoomMapView | TileMapView;

export interface LevelView {
  /** Counts from 1. */
  readonly number: number;
  readonly title: string;
  readonly xp: number;
  /** The experience at which this level began, and at which the next begins. */
  readonly from: number;
  readonly next: number | null;
}

export interface CounterView {
  readonly id: string;
  readonly label: string;
  readonly value: number;
}

export interface EndingView {
  readonly id: string;
  readonly title: string;
  readonly win: boolean;
  readonly text: StyledText;
  /** The titles of the finished quests. */
  readonly questsDone: readonly string[];
  readonly questCount: number;
  readonly roomsVisited: number;
  readonly roomCount: number;
  readonly endingCount: number;
}

/** A scenario that is over and still on show. */
export interface OutcomeView {
  readonly result: Outcome;
  /** The `continue` command leads on, to the story or to another scenario. */
  readonly continues: boolean;
}

export interface SpeechView {
  readonly speaker: string;
  readonly text: StyledText;
}

export interface HudView {
  readonly title: string;
  readonly playerName: string;
  readonly turn: number;
  /** In a scenario it holds only the title, as `place`. */
  readonly scene: SceneView;
  /** Null in a story. */
  readonly settlement: SettlementHud | null;
  /** Null in a pack without levels. */
  readonly level: LevelView | null;
  readonly counters: readonly CounterView[];
  /** What the tracked quest asks for next. */
  readonly objective: string | null;
  /** Lines of a conversation, or answers to "which one?". The `choose` command picks one. */
  readonly choices: readonly string[];
  /** In a scenario, the line that the choices answer. The match stands still meanwhile. */
  readonly speech: SpeechView | null;
  /** Null at an ending, which takes its place. */
  readonly outcome: OutcomeView | null;
  readonly tutorial: TutorialView | null;
  readonly canUndo: boolean;
  readonly ending: EndingView | null;
  /** How a finished game ended: the title of its ending, or the result of a match that nothing follows. */
  readonly finale: string | null;
}

/** All that the engine knows of the outside. */
export interface GameIO {
  /** One whole reply, which starts with an `input` paragraph if it answers the player. */
  print(text: StyledText): void;
  setHud(hud: HudView): void;
  setMap(map: MapView): void;
  setQuests(quests: QuestView): void;
  /** Asked for by a command, and always whole: the terminal prints it, the window focuses the pane. */
  showMap(map: MapView): void;
  showQuests(quests: QuestView): void;
}
