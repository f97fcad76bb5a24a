import { onTestFinished } from "vitest";
import { loadPack } from "../../pack/load.ts";
import type { Pack } from "../../pack/schema.ts";
import { plainText } from "../../rules/styled-text.ts";
import type { MapView } from "../views.ts";
import type { SaveStore } from "./save-store.ts";
import { Session, type Outcome } from "./session.ts";

export type PackFiles = Readonly<Record<string, string>>;

/** A small game with a little of everything that a save holds. */
export const lighthouse = {
  "game.yaml": `id: lighthouse
title: "The Lighthouse"
start: hall
playerName: "Wren"
counters: { coins: { start: 3, label: "Coins" } }
levels: [{ xp: 0, title: "Castaway" }, { xp: 100, title: "Keeper" }]
`,
  "rooms.yaml": `- { id: hall, name: "Hall", description: "Salt has eaten the paint.", exits: { north: kitchen, east: porch } }
- { id: kitchen, name: "Kitchen", description: "It is warm.", exits: { south: hall, east: pantry } }
- { id: pantry, name: "Pantry", description: "Bare shelves.", exits: { west: kitchen, south: porch } }
- { id: porch, name: "Porch", description: "Wind.", exits: { west: hall, north: pantry, up: gallery } }
- { id: gallery, name: "Gallery", description: "The great lens.", exits: { down: porch } }
`,
  "items.yaml": `- { id: lamp, name: "lamp", location: hall, description: "Dented." }
- { id: bell, name: "bell", location: hall, fixed: true, reactions: { verb: pull, do: { end: fog } } }
- { id: lens, name: "lens", location: gallery, fixed: true, reactions: { verb: turn, do: { setFlag: lit } } }
`,
  "npcs.yaml": `- id: keeper
  name: "keeper"
  location: kitchen
  dialogue:
    - id: greeting
      text: "Cold night."
      choices: [{ text: "Can I help?" }, { text: "Goodbye." }]
`,
  "quests.yaml": `- id: light
  title: "Light the Way"
  autoStart: true
  stages: [{ objective: "Turn the lens.", completion: { flag: lit } }]
`,
  "endings.yaml": `- { id: dawn, title: "First Light", win: true, text: "The ships come home.", when: { flag: lit } }
- { id: fog, title: "Fog", text: "Nobody hears." }
`,
  "tutorial.yaml": `intro: "A lesson begins."
steps: [{ instruction: "Pick something up.", expect: take, confirm: "Well done." }]
`,
} satisfies PackFiles;

export function packOf(files: PackFiles): Pack {
  const { pack, diagnostics } = loadPack({
    files: Object.entries(files).map(([path, text]) => ({
      path,
      bytes: new TextEncoder().encode(text),
    })),
    assets: [],
  });
  if (!pack) {
    throw new Error(JSON.stringify(diagnostics));
  }
  return pack;
}

let clock = 1_700_000_000_000;
let ids = 0;

/** A front end that remembers what it was sent. */
export class TestPlayer {
  readonly session: Session;
  readonly calls: string[] = [];
  /** What the story pane would hold, a reply an element. */
  page: string[] = [];
  map: MapView | null = null;

  constructor(store: SaveStore, pack = packOf(lighthouse)) {
    const note = (call: string) => (): void => void this.calls.push(call);
    this.session = new Session({
      pack,
      store,
      now: () => ++clock,
      newId: () => `id${++ids}`,
      io: {
        print: (text) => void this.page.push(plainText(text)),
        setTranscript: (replies) => {
          this.calls.push("setTranscript");
          this.page = replies.map(plainText);
        },
        setHud: note("setHud"),
        setMap: note("setMap"),
        setQuests: note("setQuests"),
        showQuests: note("showQuests"),
        showMap: (map) => {
          this.map = map;
        },
      },
    });
    onTestFinished(async () => {
      await this.session.flush();
    });
  }

  async start(tutorial = false): Promise<this> {
    await this.session.start({ playerName: "Ada", seed: 1, tutorial });
    return this;
  }

  /** Gives the outcome of the last line. */
  async type(...lines: string[]): Promise<Outcome | undefined> {
    const outcomes = await Promise.all(
      lines.map((text) => this.session.submit({ type: "line", text })),
    );
    return outcomes.at(-1);
  }

  get room(): string | undefined {
    return this.session.game?.report().room;
  }
}
