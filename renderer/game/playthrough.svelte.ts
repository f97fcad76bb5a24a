import type { Excerpt, Navigation } from "../../electron/channels.ts";
import type {
  HudView,
  Intent,
  MapView,
  StyledText,
} from "../../engine/game/views.ts";
import { CommandHistory } from "../command/history.ts";
import { RoomMap } from "../map/room-map.svelte.ts";
import { QuestLog } from "../quests/quest-log.svelte.ts";
import type { SpriteStore } from "../settlement/drawing/sprite-store.ts";
import { TileMap } from "../settlement/tile-map.svelte.ts";
import { Transcript } from "../story/transcript.svelte.ts";
import { Workshop } from "../workshop/workshop.svelte.ts";

/** The text is the main process's own. */
const parseMap: (json: string) => MapView = JSON.parse;
const parseLines: (json: string) => string[] = JSON.parse;
const parseReplies: (json: string) => StyledText[] = JSON.parse;

async function recall(): Promise<StyledText[]> {
  return parseReplies(await window.questhold.request("getTranscript"));
}

/** The views of the running game, kept up to date from the main process, and the way to answer. */
export class Playthrough {
  hud = $state.raw<HudView | null>(null);
  transcript = $state.raw(new Transcript({ omitted: 0, replies: [] }, recall));
  history = $state.raw(new CommandHistory([]));
  readonly map = new RoomMap();
  readonly tiles = new TileMap();
  readonly quests = new QuestLog();
  readonly workshop = new Workshop();
  /** How many intents have been answered. */
  answers = $state(0);
  #lastPrinted = -1;
  #unanswered = $state(0);
  readonly #navigate: (place: Navigation) => void;
  readonly #subscriptions: readonly (() => void)[];

  /** While `isOneMatch`, a whole view is of the same town, whatever its tick. A story lets the sprites go. */
  constructor(
    navigate: (place: Navigation) => void,
    isOneMatch: () => boolean,
    sprites: SpriteStore,
  ) {
    this.#navigate = navigate;
    const setMap = (map: MapView): void => {
      if (map.kind === "tiles") {
        this.tiles.apply(map, this.#lastPrinted, isOneMatch());
      } else {
        this.tiles.leave();
        sprites.clear();
        this.map.apply(map);
      }
    };
    this.#subscriptions = [
      window.questhold.on("print", (text) => {
        // The session's transcript leaves out an empty reply, and the two must count alike.
        this.#lastPrinted = text.length > 0 ? this.transcript.length : -1;
        if (text.length > 0) {
          this.transcript.append(text);
        }
      }),
      window.questhold.on("setHud", (hud) => {
        this.hud = hud;
      }),
      window.questhold.on("setMap", setMap),
      window.questhold.on("setLargeMap", (json) => setMap(parseMap(json))),
      window.questhold.on("setQuests", (quests) => this.quests.apply(quests)),
      window.questhold.on("setProblems", (problems) =>
        this.workshop.report(problems),
      ),
    ];
  }

  /** A game begins or is loaded. The screen stays, so that nothing typed meanwhile is lost. */
  begin(excerpt: Excerpt): void {
    this.transcript = new Transcript(excerpt, recall);
    this.history = new CommandHistory(parseLines(excerpt.typed));
    this.#lastPrinted = -1;
    this.tiles.leave();
    this.workshop.reload = null;
  }

  /** True until everything that was sent has been answered. */
  get busy(): boolean {
    return this.#unanswered > 0;
  }

  /** The session keeps intents in order, and lets none wait for a hint. */
  async send(intent: Intent): Promise<void> {
    const answer = window.questhold.request("submit", intent);
    this.#unanswered += 1;
    const place = await answer.finally(() => (this.#unanswered -= 1));
    this.answers += 1;
    if (place !== null) {
      this.#navigate(place);
    }
  }

  close(): void {
    for (const unsubscribe of this.#subscriptions) {
      unsubscribe();
    }
  }
}
