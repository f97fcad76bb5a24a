import type { PeerView } from "../engine/game/network/peer.ts";
import type { Plea } from "../engine/game/network/protocol.ts";
import type { Speed } from "../engine/game/network/terms.ts";
import type { Standing } from "../engine/game/contest/standing.ts";
import type { ReplayCard } from "../engine/game/replay/reel.ts";
import type { ReplayView } from "../engine/game/replay/screening.ts";
import type { SlotCard } from "../engine/game/saves/slot.ts";
import type { SkirmishOffer } from "../engine/game/skirmish/offer.ts";
import type { Skirmish } from "../engine/game/skirmish/skirmish.ts";
import type { Survey } from "../engine/game/skirmish/survey.ts";
import type {
  GameIO,
  Intent,
  NounAction,
  Order,
  Panel,
  Placement,
  Selection,
  StyledText,
  WorkshopQuery,
  WorkshopView,
} from "../engine/game/views.ts";
import type { QuestFinding, Summary } from "../engine/solver/summary.ts";
import type { Diagnostic } from "../engine/pack/diagnostic.ts";
import type { Result } from "../engine/rules/result.ts";
import type {
  Route,
  SolveProgress,
  Verdict,
} from "../engine/solver/verdict.ts";

export interface Settings {
  readonly theme: "system" | "dark" | "light" | "contrast";
  readonly typeface: "serif" | "sans";
  /** A factor on the size of text, from 0.75 to 3. */
  readonly textScale: number;
  readonly tutorial: boolean;
  /** Say when the game can no longer be won. */
  readonly deadEndWarning: boolean;
  readonly pictures: boolean;
  /** The side panes' share of the window's width, and the quest box's of their height. */
  readonly sideShare: number;
  readonly questShare: number;
  /** The keys that the player has rebound: a `KeyboardEvent.code` by the name of the control. */
  readonly keys: Readonly<Record<string, string>>;
  readonly edgeScrolling: boolean;
  readonly isometric: boolean;
}

/** A game in the player's library. */
export interface GameCard {
  /** Tells apart games with one id or title. */
  readonly key: string;
  readonly title: string;
  readonly author: string | null;
  readonly description: string | null;
  readonly folder: string;
  readonly shipped: boolean;
  /** What the Name box starts with. */
  readonly playerName: string;
  /** Put before a path in the pack, with each segment encoded, to get its address. */
  readonly assetBase: string;
  /** A path in the pack. */
  readonly cover: string | null;
  /** The paths of a settlement's pictures. */
  readonly sprites: readonly string[];
  /** False if `problems` holds an error. */
  readonly playable: boolean;
  readonly problems: readonly Diagnostic[];
  readonly endingsFound: readonly { id: string; title: string; win: boolean }[];
  readonly endingCount: number;
  /** What New game can begin, besides a story. */
  readonly scenarios: readonly {
    id: string;
    title: string;
    description: string | null;
  }[];
  readonly hasStory: boolean;
  readonly skirmish: SkirmishOffer | null;
  /** What Continue opens: its newest save that can be read. */
  readonly latest: SlotCard | null;
}

export type { SlotCard };

export interface LibraryView {
  readonly games: readonly GameCard[];
  /** The key of the game that the start menu shows. */
  readonly selected: string | null;
}

/** A typed command that only the front end can carry out. */
export type Navigation = "menu" | "load" | "save" | "restart" | "quit";

/** An item of the native menu that the page carries out. */
export type MenuChoice =
  "restart" | "save" | "load" | "games" | "settings" | "hint" | "quit";

/** The solver's verdict, with what it takes to show it. */
export interface Solution {
  readonly verdict: Verdict;
  readonly summary: Summary;
  readonly quests: readonly QuestFinding[];
  /** The ids of the endings that win. */
  readonly wins: readonly string[];
}

export interface Hosting {
  readonly name: string;
  /** 0 is any that is free. */
  readonly port: number;
  /** Other computers can join. Otherwise it listens on loopback alone. */
  readonly isPublic: boolean;
  /** A save to go on from. */
  readonly slot: string | null;
}

export interface Invitation {
  readonly name: string;
  readonly address: string;
  readonly code: string;
}

export interface MatchView extends PeerView {
  /** The game on show is this match. It is true before the first views come. */
  readonly isSeated: boolean;
  /** What others need to join. Null unless this app is the host. */
  readonly hosting: {
    readonly addresses: readonly string[];
    readonly code: string;
  } | null;
}

/** The end of a transcript. `getTranscript` gives the rest. */
export interface Excerpt {
  /** How many replies come before these. */
  readonly omitted: number;
  readonly replies: readonly StyledText[];
  /** Every line that the player has typed, as a JSON list. */
  readonly typed: string;
}

/** Main to renderer: a channel for each method of `GameIO`, and these. */
export interface Events extends GameIO {
  /** A game begins or is loaded: this replaces the story pane's text. Whole views follow. */
  setTranscript(excerpt: Excerpt): void;
  /** In place of `setMap` for a view of very many rooms, which reaches the page several times faster as JSON. */
  setLargeMap(json: string): void;
  /** The name of a pack that is being read, or null when that is over. */
  setLoading(name: string | null): void;
  /** The list of games has changed on disk, or a game in it has. */
  setLibrary(library: LibraryView): void;
  /** The running game's files were read again. With an error among the problems, its last good version plays on. */
  setProblems(problems: readonly Diagnostic[]): void;
  setSolveProgress(progress: SolveProgress): void;
  /** The game whose views follow has been brought back after a crash. */
  noteRecovery(): void;
  chooseFromMenu(choice: MenuChoice): void;
  /** The shared match, from its lobby on. Null once it has been left. */
  setMatch(match: MatchView | null): void;
  /** It comes before the views of its tick. Null once another game is on show. */
  setReplay(replay: ReplayView | null): void;
}

/** Renderer to main. Those that concern a game concern the selected one. */
export interface Requests {
  getSettings(): Settings;
  changeSettings(change: Partial<Settings>): Result<Settings>;
  /** It may list only the selected game, which is all that the start menu shows. */
  getMenuView(): LibraryView;
  getLibrary(): LibraryView;
  selectGame(key: string): LibraryView;
  /** Adds and selects the pack at a path (a folder, its game.yaml or a zip), or the folder picked in a dialog. A broken one is listed with its problems. */
  addGame(path: string | null): Result<LibraryView>;
  /** The same, for a zip or game.yaml picked in a dialog. */
  addGameFile(): Result<LibraryView>;
  /** Asks where, copies the starter pack there, and adds and selects it. Unchanged if cancelled. */
  newPack(): Result<LibraryView>;
  /** Asks where to write a game as a zip, and gives that path; null if cancelled. */
  exportPack(key: string): Result<string | null>;
  /** Opens one of a game's files in the system's editor, or with "" its folder. */
  openPackFile(key: string, file: string): Result;
  /** Null if no game is running. */
  getWorkshop(query: WorkshopQuery): WorkshopView | null;
  /** Of the running game's pack. It may take long, and is refused with the code `stopped` if cancelled or overtaken by an edit. */
  solve(): Result<Solution>;
  cancelSolving(): void;
  /** Begins a new playthrough, and types the route's commands. */
  playRoute(route: Route): Result;
  /** Asks where to write this playthrough as a transcript that `questhold test` replays, and gives that path; null if cancelled. */
  recordTest(): Result<string | null>;
  /** Takes a game off the list. Its files and saves stay. */
  removeGame(key: string): LibraryView;
  cancelLoading(): void;
  listSlots(): readonly SlotCard[];
  /** What an autosave held before, newest first. `loadGame` and `exportSave` take their ids. */
  listEarlier(slot: string): readonly SlotCard[];
  /** Refused if another save has that label. */
  renameSave(slot: string, label: string): Result;
  deleteSave(slot: string): Result;
  /** Asks where to write a save with its history, and gives that path; null if cancelled. */
  exportSave(slot: string): Result<string | null>;
  /** Asks for an exported save, and gives the new slot that holds it; null if cancelled. */
  importSave(): Result<SlotCard | null>;
  /** With no scenario, the story, or else the first scenario. */
  newGame(playerName: string, scenario: string | null): Result;
  /** Its map, or why it cannot be played. */
  surveySkirmish(skirmish: Skirmish): Result<Survey>;
  newSkirmish(playerName: string, skirmish: Skirmish): Result;
  loadGame(slot: string): Result;
  saveGame(label: string): Result;
  /** Resolves after the reply's events have been sent. */
  submit(intent: Intent): Navigation | null;
  /** Whole lines that finish the last word of this one. */
  complete(line: string): readonly string[];
  /** Empty if the thing is out of sight. */
  nounActions(noun: string): readonly NounAction[];
  /** A settlement's clock runs at this many times real time. It is 0, paused, whenever a game starts or loads, or the page goes away. A shared match takes no notice. */
  setSpeed(speed: Speed): void;
  /** Null if it is gone. */
  inspect(selection: Selection): Panel | null;
  checkPlacement(order: Order & { type: "build" }): Placement;
  /** Runs so many ticks at once. Refused unless the app was launched with `--test-hooks`. */
  stepTicks(ticks: number): Result;
  /** The tick and hash of the match on show, with what every seat has. Refused as `stepTicks` is. */
  getStanding(): Result<Standing>;
  /** Opens a port and a lobby, and takes a seat in it. */
  hostMatch(hosting: Hosting): Result;
  /** It answers before the host does. `setMatch` says how it goes. */
  joinMatch(invitation: Invitation): Result;
  /** The one last used, to fill the form with. Using it again gets the seat back. */
  getInvitation(): Invitation;
  askHost(plea: Plea): void;
  /** Puts the code or an address of the match that this app hosts on the clipboard. Any other text is ignored. */
  copyHosting(text: string): void;
  /** Saves it first. For the host, it closes the match. */
  leaveMatch(): void;
  /** Newest first. */
  listReplays(): readonly ReplayCard[];
  watchReplay(id: string): Result;
  seekReplay(tick: number): void;
  viewReplayAs(seat: number): void;
  deleteReplay(id: string): Result;
  /** Asks where to write it, and gives that path; null if cancelled. */
  exportReplay(id: string): Result<string | null>;
  /** Asks for a file, and adds it to the list. */
  importReplay(): Result;
  /** Every reply so far, as JSON, which crosses into the page many times faster than objects do. */
  getTranscript(): string;
  /** Asks where to write the transcript as text, and gives that path; null if cancelled. */
  exportTranscript(): Result<string | null>;
  /** Tells the native menu whether the selected game can be played, whether it is running, and whether its story is. */
  enableMenu(playable: boolean, running: boolean, inStory: boolean): void;
  /** If this page replaces one that crashed, or one that had a shared match, sends it the running game whole. */
  rejoinGame(): void;
  quit(): void;
}

/** What the preload puts at `window.questhold`. */
export interface Bridge {
  request<Name extends keyof Requests>(
    name: Name,
    ...payload: Parameters<Requests[Name]>
  ): Promise<ReturnType<Requests[Name]>>;
  /** Returns the function that stops listening. */
  on<Name extends keyof Events>(name: Name, listener: Events[Name]): () => void;
  /** The path of a dropped file or folder. */
  pathOf(file: File): string;
}
