import type { LibraryView, Navigation } from "../../electron/channels.ts";
import type { ReplayView } from "../../engine/game/replay/screening.ts";
import type { Skirmish } from "../../engine/game/skirmish/skirmish.ts";
import type { EndingView } from "../../engine/game/views.ts";
import type { Result } from "../../engine/rules/result.ts";
import type { Route } from "../../engine/solver/verdict.ts";
import { Playthrough } from "../game/playthrough.svelte.ts";
import { Match } from "../match/match.svelte.ts";
import { SpriteStore } from "../settlement/drawing/sprite-store.ts";

export const sheetTitles = {
  restart: "New game",
  skirmish: "Skirmish",
  host: "Host a match",
  join: "Join a match",
  leave: "Leave the match?",
  replays: "Replays",
  load: "Load",
  save: "Save",
  games: "Games",
  settings: "Settings",
  controls: "Controls",
  puzzles: "Puzzles",
  research: "Research",
} as const;
export type SheetName = keyof typeof sheetTitles;

type Place = Navigation | SheetName | "game" | "hint";

/** What is done in these puts another game in the place of a shared match. */
const exits: readonly Place[] = [
  "restart",
  "skirmish",
  "host",
  "join",
  "replays",
  "load",
  "games",
];

export interface Notice {
  readonly kind: "news" | "problem";
  readonly text: string;
}

const recovered: Notice = {
  kind: "news",
  text: "The window crashed and is back. Your game is as you left it.",
};

/** Where the player is in the app: which screen, which game, and what lies on top. */
export class Shell {
  library = $state.raw<LibraryView | null>(null);
  playthrough = $state.raw<Playthrough | null>(null);
  screen = $state<"menu" | "game">("menu");
  readonly match = new Match(this);
  readonly sprites = new SpriteStore();
  /** Null unless the game on show is a replay. */
  replay = $state.raw<ReplayView | null>(null);
  sheet = $state<SheetName | null>(null);
  notice = $state.raw<Notice | null>(null);
  /** The name of the pack that is being read. */
  loading = $state<string | null>(null);

  /** What the player was about when asked whether to leave the match. */
  #afterLeaving: (() => void) | undefined;

  readonly isWatching = $derived(
    this.replay !== null && this.playthrough !== null,
  );
  /** The game on show is a shared match or a replay, which no edit reaches. */
  readonly isFixed = $derived(this.match.isSeated || this.isWatching);
  readonly canSave = $derived(this.playthrough !== null && !this.isWatching);

  readonly hasJustRecovered = $derived(this.notice === recovered);

  readonly game = $derived(
    this.library?.games.find(({ key }) => key === this.library?.selected),
  );

  /** A shipped game has none, since it would give the game away. */
  readonly workshop = $derived(
    this.game?.shipped || this.isFixed ? undefined : this.playthrough?.workshop,
  );

  constructor() {
    window.questhold.on("setLibrary", (library) => this.#show(library));
    window.questhold.on("chooseFromMenu", this.go);
    window.questhold.on("noteRecovery", () => {
      this.notice = recovered;
    });
    window.questhold.on("setLoading", (name) => {
      this.loading = name;
    });
    window.questhold.on("setReplay", (replay) => {
      this.replay = replay;
    });
    window.questhold.on("setTranscript", (excerpt) => {
      this.playthrough ??= new Playthrough(
        this.go,
        () => this.isFixed,
        this.sprites,
      );
      this.playthrough.begin(excerpt);
      this.go("game");
    });
  }

  readonly go = (place: Place): void => {
    this.closeSheet();
    // A guest who quits keeps their seat, and a host takes the match along.
    const leaves =
      place === "quit" ? this.match.view?.hosting : exits.includes(place);
    if (this.match.isLive && leaves) {
      this.askToLeave(() => this.go(place));
    } else if (place === "quit") {
      void window.questhold.request("quit");
    } else if (place === "game") {
      this.screen = place;
    } else if (place === "hint") {
      this.screen = "game";
      void this.playthrough?.send({ type: "hint" });
    } else if (place === "menu") {
      this.screen = place;
      void this.refreshMenu();
    } else {
      this.sheet = place;
      // Only the selected game is watched.
      if (place === "games") {
        void this.refreshLibrary();
      }
    }
  };

  /** Asks first, if the match is still being played. */
  askToLeave(then?: () => void): void {
    this.#afterLeaving = then;
    if (this.match.isLive) {
      this.go("leave");
    } else {
      void this.leaveMatch();
    }
  }

  async leaveMatch(): Promise<void> {
    const then = this.#afterLeaving;
    this.#afterLeaving = undefined;
    await this.match.leave();
    this.go("menu");
    then?.();
  }

  /** The game on show is gone. */
  putAway(): void {
    this.playthrough?.close();
    this.playthrough = null;
    this.screen = "menu";
  }

  closeSheet(): void {
    this.sheet = null;
    this.notice = null;
  }

  tell(text: string): void {
    this.notice = { kind: "news", text };
  }

  warn(text: string): void {
    this.notice = { kind: "problem", text };
  }

  async refreshMenu(): Promise<void> {
    this.#show(await window.questhold.request("getMenuView"));
  }

  async refreshLibrary(): Promise<void> {
    this.#show(await window.questhold.request("getLibrary"));
  }

  /** Adds to the endings found, which spares reading every game again. */
  noteEnding({ id, title, win }: EndingView): void {
    const { library, game } = this;
    if (library && game?.endingsFound.every((found) => found.id !== id)) {
      const endingsFound = [...game.endingsFound, { id, title, win }];
      const games = library.games.map((card) =>
        card === game ? { ...card, endingsFound } : card,
      );
      this.library = { ...library, games };
    }
  }

  async selectGame(key: string): Promise<void> {
    this.#show(await window.questhold.request("selectGame", key));
    this.closeSheet();
  }

  /** Without a path, the player is asked for a folder. */
  async addGame(path: string | null): Promise<void> {
    if (this.match.isLive) {
      this.askToLeave(() => void this.addGame(path));
    } else {
      await this.#add(window.questhold.request("addGame", path), path === null);
    }
  }

  addGameFile(): Promise<void> {
    return this.#add(window.questhold.request("addGameFile"), true);
  }

  newPack(): Promise<void> {
    return this.#add(window.questhold.request("newPack"), true);
  }

  async exportPack(key: string): Promise<void> {
    this.#wrote("Zip", await window.questhold.request("exportPack", key));
  }

  /** With "" it opens the game's folder. */
  async openPackFile(key: string, file: string): Promise<void> {
    this.#succeeded(await window.questhold.request("openPackFile", key, file));
  }

  async removeGame(key: string): Promise<void> {
    this.#show(await window.questhold.request("removeGame", key));
  }

  async newGame(playerName: string, scenario: string | null): Promise<void> {
    this.#succeeded(
      await window.questhold.request("newGame", playerName, scenario),
    );
  }

  async newSkirmish(playerName: string, skirmish: Skirmish): Promise<void> {
    this.#succeeded(
      await window.questhold.request("newSkirmish", playerName, skirmish),
    );
  }

  async playRoute(route: Route): Promise<void> {
    this.#succeeded(await window.questhold.request("playRoute", route));
  }

  async loadGame(slot: string): Promise<void> {
    this.#succeeded(await window.questhold.request("loadGame", slot));
  }

  /** Loads the newest save, with the last turn in it. */
  async loadLatest(): Promise<void> {
    await this.refreshLibrary();
    await this.loadGame(this.game?.latest?.id ?? "");
  }

  async watchReplay(id: string): Promise<void> {
    this.#succeeded(await window.questhold.request("watchReplay", id));
  }

  async exportReplay(id: string): Promise<void> {
    this.#wrote("Replay", await window.questhold.request("exportReplay", id));
  }

  async saveGame(label: string): Promise<void> {
    if (this.#succeeded(await window.questhold.request("saveGame", label))) {
      this.go("game");
    }
  }

  async exportTranscript(): Promise<void> {
    this.#wrote(
      "Transcript",
      await window.questhold.request("exportTranscript"),
    );
  }

  async recordTest(): Promise<void> {
    this.#wrote("Test", await window.questhold.request("recordTest"));
  }

  async #add(
    adding: Promise<Result<LibraryView>>,
    byDialog: boolean,
  ): Promise<void> {
    const before = this.library?.selected;
    const result = await adding;
    if (this.#succeeded(result)) {
      this.#show(result.value);
      // A cancelled dialog changes nothing, and leaves the player where they were.
      if (!byDialog || result.value.selected !== before) {
        this.screen = "menu";
        this.closeSheet();
      }
    }
  }

  #wrote(what: string, result: Result<string | null>): void {
    if (this.#succeeded(result) && result.value !== null) {
      this.tell(`${what} written to ${result.value}`);
    }
  }

  #show(library: LibraryView): void {
    if (this.library !== null && library.selected !== this.library.selected) {
      this.putAway();
      void this.match.leave();
    }
    this.library = library;
  }

  #succeeded<Value>(
    result: Result<Value>,
  ): result is { ok: true; value: Value } {
    if (!result.ok) {
      this.warn(result.reason);
    }
    return result.ok;
  }
}
