import { formatDiagnostic } from "../pack/diagnostic.ts";
import { loadPack, type LoadedPack } from "../pack/load.ts";
import type { Pack } from "../pack/schema.ts";
import { plainText, type StyledText } from "../rules/styled-text.ts";
import { Game, type GameOptions, type Setup } from "./game.ts";
import type { Intent } from "./intent.ts";
import type { HistoryEntry, Reply } from "./reply.ts";
import type { Report } from "./report.ts";
import type {
  GameIO,
  HudView,
  MapRoom,
  QuestEntry,
  TileMapView,
} from "./views.ts";

/** A pack's files by name. A name without a dot gets `.yaml`. */
export type Files = Readonly<Record<string, string | Uint8Array>>;

export function loadFiles(
  files: Files,
  assets: readonly string[] = [],
): LoadedPack {
  const sources = Object.entries(files).map(([name, content]) => ({
    path: name.includes(".") ? name : `${name}.yaml`,
    bytes:
      typeof content === "string" ? new TextEncoder().encode(content) : content,
  }));
  return loadPack({ files: sources, assets });
}

/** Throws the pack's errors, if it has any. */
export function packFrom(files: Files): Pack {
  const { pack, diagnostics } = loadFiles(files);
  if (!pack) {
    throw new Error(diagnostics.map(formatDiagnostic).join("\n"));
  }
  return pack;
}

/** A pack that starts in `hall`. `game` holds only the further keys of game.yaml. */
export function packOf({
  game = "",
  ...files
}: Readonly<Record<string, string>>): Pack {
  return packFrom({
    game: `id: test\ntitle: Test\nstart: hall\n${game}`,
    rooms: "{ id: hall, name: Hall }",
    ...files,
  });
}

function applyChanges<Entry extends { id: string }>(
  known: Map<string, Entry>,
  { whole, removed }: { whole: boolean; removed: readonly string[] },
  entries: readonly Entry[],
): void {
  for (const id of whole ? [...known.keys()] : removed) {
    known.delete(id);
  }
  for (const entry of entries) {
    known.set(entry.id, entry);
  }
}

/** The `GameIO` of tests. It keeps the views as a window would. */
export class TestGame {
  game: Game;
  hud!: HudView;
  reply: Reply = { understood: true, request: null };
  printed: StyledText = [];
  readonly history: HistoryEntry[] = [];
  readonly rooms = new Map<string, MapRoom>();
  readonly quests = new Map<string, QuestEntry>();
  readonly tiles: TileMapView[] = [];
  readonly shown: string[] = [];
  readonly opening: string;

  constructor(
    protected pack: Pack,
    private readonly setup: Partial<Setup> &
      Pick<
        GameOptions,
        "linkNouns" | "traces" | "textOnly" | "takesOutcomes"
      > = {},
  ) {
    this.game = Game.start(this.options(), {
      seed: 1,
      tutorial: false,
      playerName: "Ada",
      ...setup,
    });
    this.opening = plainText(this.printed);
  }

  /** Types each line, and returns the answer to the last. */
  type(...lines: string[]): string {
    return (
      lines.map((text) => this.submit({ type: "line", text })).at(-1) ?? ""
    );
  }

  submit(intent: Intent): string {
    this.printed = [];
    this.reply = this.game.submit(intent);
    return plainText(this.printed.filter(({ style }) => style !== "input"));
  }

  get report(): Report {
    return this.game.report();
  }

  /** Saves and loads again, into an edited pack if one is given. Returns what loading printed. */
  reload(pack = this.pack): string {
    this.pack = pack;
    this.printed = [];
    const [snapshot, history] = structuredClone([
      this.game.snapshot(),
      this.history,
    ] as const);
    this.game = Game.resume(this.options(), snapshot, history, this.setup);
    return plainText(this.printed);
  }

  /** Goes on with an edited pack, as live reload does. Returns what that printed. */
  reloadLive(pack: Pack): string {
    this.pack = pack;
    this.printed = [];
    this.game = this.game.reloaded(this.options(), [...this.history]);
    return plainText(this.printed);
  }

  private options(): GameOptions {
    const io: GameIO = {
      print: (text) => (this.printed = text),
      setHud: (hud) => (this.hud = hud),
      setMap: (map) => {
        if (map.kind === "rooms") {
          applyChanges(this.rooms, map, map.rooms);
        } else {
          this.tiles.push(map);
        }
      },
      setQuests: (view) => {
        applyChanges(this.quests, view, view.quests);
      },
      showMap: () => this.shown.push("map"),
      showQuests: () => this.shown.push("quests"),
    };
    return {
      pack: this.pack,
      io,
      linkNouns: this.setup.linkNouns,
      traces: this.setup.traces,
      textOnly: this.setup.textOnly,
      takesOutcomes: this.setup.takesOutcomes,
      record: (entry) => this.history.push(entry),
    };
  }
}

export function play(
  files: Parameters<typeof packOf>[0],
  setup?: ConstructorParameters<typeof TestGame>[1],
): TestGame {
  return new TestGame(packOf(files), setup);
}
