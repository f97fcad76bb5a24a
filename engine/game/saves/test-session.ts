import { onTestFinished } from "vitest";
import { plainText } from "../../rules/styled-text.ts";
import { packFrom, type Files } from "../test-game.ts";
import type { Intent, MapView } from "../views.ts";
import type { SaveStore } from "./save-store.ts";
import { Session, type Receipt, type SessionOptions } from "./session.ts";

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
} satisfies Files;

/** A settlement without a story. `feast` ends as soon as a hut stands. */
export const hamlet = {
  "game.yaml": 'id: hamlet\ntitle: "The Hamlet"\n',
  "endings.yaml": `- id: home
  title: "Home"
  text: "All warm."
  when: { all: [{ inScenario: feast }, { buildings: hut }] }
`,
  "settlement/terrain.yaml":
    '- { id: grass, name: "Grass", colour: "#5a8f3c" }',
  "settlement/resources.yaml": '- { id: wood, name: "Wood" }',
  "settlement/buildings.yaml": `- { id: hall, name: "Hall", radius: 20, stores: 50, housing: 4, cost: { wood: 20 } }
- { id: hut, name: "Hut", housing: 2, cost: { wood: 2 }, buildTime: 1 }
`,
  "settlement/units.yaml":
    '- { id: worker, name: "Worker", carries: 2, behaviour: work }',
  "settlement/behaviours.yaml": `- id: work
  tree:
    first:
      - steps: [findSiteToBuild, walkToWork, build]
      - steps: [findSiteToSupply, walkToSource, pickUp, walkToDestination, putDown]
      - rest
`,
  "settlement/scenarios.yaml": `- id: meadow
  title: "The Meadow"
  description: "Room to grow."
  map: &map { rows: "........\\n........\\n..1.....\\n........\\n........", legend: { ".": grass } }
  seats: &seats [{ stock: { wood: 10 }, buildings: [hall], units: { worker: 1 } }]
- { id: feast, title: "The Feast", map: *map, seats: *seats }
`,
} satisfies Files;

export const lighthouseAndHamlet = {
  ...hamlet,
  ...lighthouse,
  "endings.yaml": lighthouse["endings.yaml"] + hamlet["endings.yaml"],
} satisfies Files;

export const buildHut = {
  type: "order",
  order: { type: "build", kind: "hut", x: 6, y: 2, rotation: 0 },
} satisfies Intent;

let clock = 1_700_000_000_000;
let ids = 0;

/** A front end that remembers what it was sent. */
export class TestPlayer {
  readonly session: Session;
  readonly calls: string[] = [];
  /** What the story pane would hold, a reply an element. */
  page: string[] = [];
  map: MapView | null = null;

  constructor(
    store: SaveStore,
    files: Files = lighthouse,
    help: Pick<SessionOptions, "counsel" | "warns" | "replays"> = {},
  ) {
    const note = (call: string) => (): void => void this.calls.push(call);
    this.session = new Session({
      pack: packFrom(files),
      store,
      ...help,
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

  async start(tutorial = false, scenario?: string): Promise<this> {
    await this.session.start({
      playerName: "Ada",
      seed: 1,
      tutorial,
      scenario,
    });
    return this;
  }

  /** Gives the receipt of the last line. */
  async type(...lines: string[]): Promise<Receipt | undefined> {
    const receipts = await Promise.all(
      lines.map((text) => this.session.submit({ type: "line", text })),
    );
    return receipts.at(-1);
  }

  get room(): string | undefined {
    return this.session.game?.report().room;
  }
}
