import { Optional, Type, type Static } from "typebox";
import { Quest, QuestLogSettings } from "../quests/schema.ts";
import {
  Dictionary,
  Id,
  List,
  Mapping,
  Reference,
  Text,
  Words,
} from "../rules/fields.ts";
import { Counter, Ending, Level, Trigger } from "../rules/schema.ts";
import type { MapPlan } from "../settlement/maps/plan.ts";
import { Strategy } from "../settlement/agents/strategy.ts";
import {
  Behaviour,
  Building,
  Deposit,
  Resource,
  scenarioKeys,
  Technology,
  Terrain,
  Unit,
} from "../settlement/schema.ts";
import { Item, Person, Reactions, Room } from "../story/schema.ts";
import type { MapPosition } from "../story/view.ts";
import { Tutorial } from "../tutorial/schema.ts";

export const packFormat = 1;

export const GameFile = Mapping({
  format: Optional(
    Type.Integer({ minimum: 1, description: "The pack format, which is 1." }),
  ),
  id: Id("Names the game in saves."),
  title: Words("The game's name."),
  author: Optional(Words("Who wrote it.")),
  description: Optional(Words("A few lines for the start menu.")),
  version: Optional(Words("The author's own version of it.")),
  cover: Optional(
    Reference(["picture"], "An image in the pack, shown on the start menu."),
  ),
  playerName: Optional(Words("The name that a new game suggests.")),
  start: Optional(Reference(["room"], "The first room.")),
  welcome: Optional(Text("Shown before the first room.")),
  questLog: Optional(QuestLogSettings),
  counters: Optional(
    Dictionary(Counter, "Counters that need a start, bounds or a label."),
  ),
  levels: Optional(List(Level, "The levels that experience leads to.")),
  reactions: Reactions,
});
export type GameFile = Static<typeof GameFile>;

const MessagesFile = Mapping({
  messages: Optional(Dictionary(Text(), "The engine's sentences, by key.")),
  verbs: Optional(
    Dictionary(List(Words()), "More words for each action or command."),
  ),
  directions: Optional(
    Dictionary(List(Words()), "More words for each direction."),
  ),
  words: Optional(
    Dictionary(
      List(Words()),
      "More words for each of the parser's small words, such as `the` and `with`.",
    ),
  ),
});

/** Each kind of file in a pack, by its name. */
export const sections = {
  game: GameFile,
  rooms: List(Room),
  items: List(Item),
  npcs: List(Person),
  quests: List(Quest),
  triggers: List(Trigger),
  endings: List(Ending),
  tutorial: Tutorial,
  messages: MessagesFile,
  terrain: List(Terrain),
  resources: List(Resource),
  deposits: List(Deposit),
  buildings: List(Building),
  units: List(Unit),
  technologies: List(Technology),
  behaviours: List(Behaviour),
  strategies: List(Strategy),
  scenarios: List(Mapping({ ...scenarioKeys, tutorial: Optional(Tutorial) })),
};
export type Section = keyof typeof sections;

export type PackScenario = Sections["scenarios"][number];

export type Sections = {
  readonly [Name in Section]: Static<(typeof sections)[Name]>;
};

/** A checked game. It is plain data, so it can cross threads and be cached as JSON. */
export interface Pack extends Sections {
  /** Every flag that it mentions. */
  readonly flags: readonly string[];
  /** The maps that are not generated, by the id of their scenario. */
  readonly maps: Readonly<Record<string, MapPlan>>;
  /** Where each room lies on the map, in the order of `rooms`. */
  readonly layout: readonly MapPosition[];
}
