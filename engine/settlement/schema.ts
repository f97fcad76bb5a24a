import { Optional, Type, type Static } from "typebox";
import {
  Conditions,
  Count,
  Dictionary,
  Effects,
  Id,
  List,
  Mapping,
  Reference,
  Switch,
  Text,
  Words,
  type IdKind,
} from "../rules/fields.ts";
import { limits } from "../rules/limits.ts";
import { improvableNames } from "./research/numbers.ts";

/** Large enough for any game, and small enough that sums of them stay 32-bit integers. */
const most = 100_000;

function Amount(
  description: string,
  minimum = 0,
  maximum = most,
): Type.TInteger {
  return Type.Integer({ description, minimum, maximum });
}

function Seconds(description: string): Type.TNumber {
  return Type.Number({ description, minimum: 0, maximum: 3600 });
}

function Amounts(
  of: IdKind,
  description: string,
): Type.TUnsafe<Record<string, number>> {
  return Dictionary(Amount("How many."), description, of);
}

function Sprite(description: string): Type.TString {
  return Reference(["picture"], description);
}

const Colour = Type.String({
  pattern: "^#[0-9a-fA-F]{6}$",
  description:
    'On the minimap, and where there is no sprite. Quote it: "#5a8f3c".',
});

export const Terrain = Mapping({
  id: Id(
    "Names it in maps. A later terrain is drawn over the edges of an earlier one.",
    "terrain",
  ),
  name: Words("What it is called."),
  colour: Colour,
  sprites: Optional(
    List(
      Sprite("A tile."),
      "Square tiles that repeat without a seam. Each tile of the map gets one.",
    ),
  ),
  rim: Optional(
    Type.String({
      ...Colour,
      description: "The colour of a line along its edge, such as a shore.",
    }),
  ),
  blocked: Switch("Nobody can walk or build on it."),
  unbuildable: Switch("It can be walked on, but not built on."),
});
export type Terrain = Static<typeof Terrain>;

export const Resource = Mapping({
  id: Id("Names it in costs and recipes.", "resource"),
  name: Words("What it is called."),
  sprite: Optional(Sprite("Shown in the status bar and in a worker's hands.")),
  value: Optional(Amount("What one is worth in trade; 1 if left out.", 1, 100)),
});
export type Resource = Static<typeof Resource>;

export const Deposit = Mapping({
  id: Id("Names it in maps and buildings.", "deposit"),
  name: Words("What it is called."),
  colour: Colour,
  sprites: Optional(
    List(Sprite("A look."), "One tile wide. Each deposit gets one."),
  ),
  resource: Reference(["resource"], "What is gathered from it."),
  amount: Amount(
    "How much one holds. It blocks its tile until it is empty.",
    1,
  ),
  time: Seconds("Seconds of work for each one gathered."),
  workers: Optional(
    Amount("How many can work at one together; 2 if left out.", 1, 8),
  ),
  needsBuilding: Switch(
    "Only the staff of a building can gather it, not a worker sent by hand.",
  ),
});
export type Deposit = Static<typeof Deposit>;

export const Recipe = Mapping({
  inputs: Optional(Amounts("resource", "Used up by each round.")),
  outputs: Amounts("resource", "Made by each round."),
  time: Seconds("Seconds of one worker's work for a round."),
});

export const Attack = Mapping({
  damage: Amount("Of one blow, before armour. Each does at least 1.", 1),
  range: Optional(
    Amount("In tiles; 1 if left out, which is hand to hand.", 1, 16),
  ),
  time: Optional(Seconds("Seconds between two blows; 1 if left out.")),
  against: Optional(Amounts("unit", "More damage against these units.")),
  againstBuildings: Optional(Amount("More damage against buildings.")),
});
export type Attack = Static<typeof Attack>;

const fighting = {
  attack: Optional(
    Type.Unsafe<Attack>({
      ...Attack,
      description: "How it fights, if it does.",
    }),
  ),
  armour: Optional(Amount("Taken off each blow that it gets.")),
  sight: Optional(Amount("How many tiles far it sees; 6 if left out.", 0, 32)),
};

export const Building = Mapping({
  id: Id("Names it in scenarios, quests and orders.", "building"),
  name: Words("What it is called."),
  description: Optional(Words("A line for the build menu.")),
  sprite: Optional(
    Sprite(
      "As wide as the footprint, and standing on its lower edge. It may be taller.",
    ),
  ),
  turnedSprite: Optional(
    Sprite("The same, for a footprint turned by a quarter."),
  ),
  width: Optional(Amount("Of its footprint, in tiles; 1 if left out.", 1, 16)),
  height: Optional(Amount("Of its footprint, in tiles; 1 if left out.", 1, 16)),
  cost: Optional(Amounts("resource", "What workers must carry to its site.")),
  buildTime: Optional(Seconds("Seconds of one worker's work; 10 if left out.")),
  health: Optional(Amount("100 if left out.", 1)),
  requires: Optional(
    List(Reference(["building"]), "Buildings that the player must have first."),
  ),
  vital: Switch("A player who has had one of these and has none left is out."),
  radius: Optional(
    Amount(
      "The territory that it claims, in tiles from its middle. Players build only in their own.",
      0,
      64,
    ),
  ),
  housing: Optional(Amount("How many units it makes room for.")),
  stores: Optional(
    Amount("It is a store, with room for this much of each resource."),
  ),
  workers: Optional(
    Amount("How many work in it; 1 if it gathers or has a recipe.", 1, 16),
  ),
  gathers: Optional(
    List(Reference(["deposit"]), "The deposits that its staff go out to."),
  ),
  range: Optional(
    Amount("How far they go, in tiles from its middle; 8 if left out.", 1, 64),
  ),
  recipe: Optional(
    Type.Unsafe<Static<typeof Recipe>>({
      ...Recipe,
      description: "What its staff make.",
    }),
  ),
  buffer: Optional(
    Amount(
      "How much of each resource it keeps for or from its work; 10 if left out.",
      1,
    ),
  ),
  ...fighting,
  gate: Switch("Its owner and their allies can walk through it."),
  trains: Optional(List(Reference(["unit"]), "The units that it can train.")),
  market: Switch("Carts trade between it and the market of an ally."),
  reserve: Optional(
    Amount(
      "A market leaves this much of each resource in its owner's stores; 20 if left out.",
    ),
  ),
});
export type Building = Static<typeof Building>;

export const Unit = Mapping({
  id: Id("Names it in scenarios, quests and orders.", "unit"),
  name: Words("What it is called."),
  description: Optional(Words("A line for the training menu.")),
  sprite: Optional(Sprite("One tile wide, facing right.")),
  cost: Optional(
    Amounts("resource", "Taken from the stores when its training is ordered."),
  ),
  trainTime: Optional(Seconds("10 if left out.")),
  health: Optional(Amount("10 if left out.", 1)),
  speed: Optional(
    Type.Number({
      minimum: 0.1,
      maximum: 15,
      description: "Tiles a second; 2 if left out.",
    }),
  ),
  carries: Optional(
    Amount(
      "How much it can carry. A unit that can carry is a worker.",
      0,
      1000,
    ),
  ),
  trades: Optional(
    Amount(
      "How much it can carry between markets. A unit that can is a cart.",
      0,
      1000,
    ),
  ),
  ...fighting,
  behaviour: Optional(
    Reference(["behaviour"], "What it does when it has no order."),
  ),
});
export type Unit = Static<typeof Unit>;

const Improvement = Mapping({
  number: Type.Enum(improvableNames, { description: "What gets better." }),
  of: Optional(
    List(
      Reference(["unit", "building", "deposit"]),
      "Whose number it is; everything that has one if left out.",
    ),
  ),
  add: Optional(Amount("Added to the number.", 1, 1000)),
  percent: Optional(
    Amount(
      "Then it grows by this percentage. Those of several technologies add up.",
      1,
      1000,
    ),
  ),
});
export type Improvement = Static<typeof Improvement>;

export const Technology = Mapping({
  id: Id("Names it in scenarios, quests and orders.", "technology"),
  name: Words("What it is called."),
  description: Optional(Words("A line for the tree.")),
  sprite: Optional(Sprite("Shown in the tree.")),
  at: Optional(
    Reference(
      ["building"],
      "Where it is researched. Left out, it comes only by trade or by an effect.",
    ),
  ),
  cost: Optional(
    Amounts("resource", "Taken from the stores when its research is ordered."),
  ),
  time: Optional(Seconds("Seconds of research; 30 if left out.")),
  requires: Optional(
    List(Reference(["technology"]), "Those that must all be known first."),
  ),
  excludes: Optional(
    List(
      Reference(["technology"]),
      "Those that cannot be had with it. Saying so on one side is enough.",
    ),
  ),
  improves: Optional(List(Improvement, "The numbers that it makes better.")),
  unlocks: Optional(
    List(
      Reference(["building", "unit"]),
      "What cannot be built or trained without it, or another that unlocks the same.",
    ),
  ),
  tradeValue: Optional(
    Amount(
      "The worth of the goods to trade with a partner who has it, to learn it; twice that of its cost, and at least 50, if left out.",
      1,
    ),
  ),
});
export type Technology = Static<typeof Technology>;

/** A node of a behaviour tree. It has one of these keys. */
export interface Node {
  readonly do?: string;
  readonly steps?: readonly Node[];
  readonly first?: readonly Node[];
  readonly not?: Node;
  readonly use?: string;
}

export const Tree = Type.Unsafe<Node>({
  $ref: "node",
  description: "Run from the top, again and again.",
});

export const Behaviour = Mapping({
  id: Id("Names it for units, and for `use`.", "behaviour"),
  tree: Tree,
});
export type Behaviour = Static<typeof Behaviour>;

const Share = Type.Number({
  minimum: 0,
  maximum: 60,
  description: "The percentage of the map that it covers.",
});
const Side = Amount("In tiles.", 16, limits.mapSide);

export const Landscape = Mapping({
  width: Side,
  height: Side,
  ground: Reference(
    ["terrain"],
    "What lies wherever nothing else does. It must be buildable.",
  ),
  terrain: Optional(
    List(
      Mapping({ terrain: Reference(["terrain"]), share: Share }),
      "Patches of other terrain.",
    ),
  ),
  deposits: Optional(
    List(
      Mapping({
        deposit: Reference(["deposit"]),
        share: Share,
        nearStart: Optional(
          Amount("How many each seat finds close to its start.", 0, 200),
        ),
      }),
      "Clusters of deposits.",
    ),
  ),
});
export type Landscape = Static<typeof Landscape>;

export const MapSource = Mapping(
  {
    file: Optional(
      Type.String({
        description:
          "A map from the Tiled editor, as a path in the pack under `settlement/`.",
      }),
    ),
    generate: Optional(
      Type.Unsafe<Landscape>({
        ...Landscape,
        description: "A map made from the game's seed.",
      }),
    ),
    rows: Optional(
      Type.String({
        description:
          "A map drawn in text, a character a tile. The digits 1 to 8 mark the starts.",
      }),
    ),
    legend: Optional(
      Dictionary(
        Reference(["terrain", "deposit"]),
        "What each character of `rows` is. Starts and deposits stand on the first terrain named.",
      ),
    ),
  },
  { shorthand: "file", description: "One of `file`, `generate` or `rows`." },
);
export type MapSource = Static<typeof MapSource>;

export const Seat = Mapping({
  team: Optional(
    Amount(
      "Seats with one number are allies. Left out, it fights alone.",
      1,
      limits.seats,
    ),
  ),
  name: Optional(Words("What its player is called, if that is an AI.")),
  strategy: Optional(
    Reference(
      ["strategy"],
      "How an AI plays it; `none` gives no orders. Left out, the middle one of those with a name.",
      { also: ["none"] },
    ),
  ),
  stock: Optional(Amounts("resource", "In its stores at the start.")),
  technologies: Optional(
    List(Reference(["technology"]), "Known from the start."),
  ),
  buildings: Optional(
    List(
      Mapping(
        {
          type: Reference(["building"]),
          health: Optional(Amount("As a percentage; 100 if left out.", 1, 100)),
        },
        { shorthand: "type" },
      ),
      "Put as near to its start as they fit, besides those on the map.",
    ),
  ),
  units: Optional(
    Amounts("unit", "Put around its start, besides those on the map."),
  ),
});
export type Seat = Static<typeof Seat>;

/** The pack adds a `tutorial` to these. */
export const scenarioKeys = {
  id: Id("Names it for `simulate` and in saves.", "scenario"),
  title: Words("Its name."),
  description: Optional(Words("A line for the list of scenarios.")),
  welcome: Optional(Text("Shown when it begins.")),
  seed: Optional(Count("Fixes a generated map, whatever the game's seed.")),
  skirmish: Switch(
    "The skirmish screen offers it, and chooses its seats, seed and size.",
  ),
  map: MapSource,
  seats: Type.Array(Seat, {
    minItems: 1,
    maxItems: limits.seats,
    description: "The player has the first, and AIs the others.",
  }),
  spareNames: Optional(
    List(
      Words("A seat's name."),
      "For the seats that a skirmish adds, in order.",
    ),
  ),
  onStart: Optional(Effects("Run when it begins, as to start its quests.")),
  winWhen: Optional(
    Conditions("It is won when these hold, or every other seat is out."),
  ),
  loseWhen: Optional(
    Conditions("It is lost when these hold, or the player is out."),
  ),
  onWin: Optional(Effects("Run when it is won.")),
  onLose: Optional(Effects("Run when it is lost.")),
};
export type Scenario = Static<Type.TObject<typeof scenarioKeys>>;

/** The settlement half of a pack. */
export interface SettlementContent {
  readonly terrain: readonly Terrain[];
  readonly resources: readonly Resource[];
  readonly deposits: readonly Deposit[];
  readonly buildings: readonly Building[];
  readonly units: readonly Unit[];
  readonly technologies: readonly Technology[];
  readonly behaviours: readonly Behaviour[];
}
