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
  Whenever,
  Words,
} from "../rules/fields.ts";

/** The id under which the player holds things and has a place. */
export const player = "player";

/** In a reaction, stands for every action. */
export const anyVerb = "any";

const Verb = Type.String({ minLength: 1, defines: "verb" });

export const Reaction = Mapping({
  id: Optional(Id("Keeps `once` true in saves when the reaction is edited.")),
  verb: List(
    Verb,
    "The actions that it answers, or `any`. A new word becomes a verb.",
  ),
  exceptVerbs: Optional(List(Verb, "With `any`: the actions left alone.")),
  item: Optional(
    List(
      Reference(["item", "person", "tag"]),
      "On a room, the game or an order: the first object.",
    ),
  ),
  direction: Optional(
    List(Type.String(), "On a room, the game or an order: the way gone."),
  ),
  with: Optional(
    List(
      Reference(["item", "person", "tag"]),
      "The other object, by id or tag.",
    ),
  ),
  words: Optional(
    List(Words(), "The free text of `say`, `ask`, `type` or `set`."),
  ),
  ordered: Switch(
    "On a person: it answers an order to them, such as `keeper, go north`.",
  ),
  when: Optional(Conditions("It runs only while these hold.")),
  say: Optional(Text("Shown when it runs.")),
  do: Optional(Effects("Run after `say`.")),
  after: Switch(
    "Run after the built-in action has succeeded, not in its place.",
  ),
  quiet: Switch("With `after`: leave out the built-in action's sentence."),
  once: Switch("Run at most once in a playthrough."),
});
export type Reaction = Static<typeof Reaction>;

export const Reactions = Optional(
  List(
    Reaction,
    "The first that matches runs in place of the built-in action.",
  ),
);

export const Exit = Mapping(
  {
    to: Optional(Reference(["room"], "Where it leads.")),
    when: Optional(
      Conditions(
        "It can be taken while these hold; otherwise it is hidden, unless it has `blocked`.",
      ),
    ),
    blocked: Optional(Text("Shown when it cannot be taken.")),
    door: Optional(
      Reference(["item"], "An openable item that stands in the way."),
    ),
    name: Optional(Text("Lets the player examine, enter or climb it.")),
    description: Optional(Text("What examining it shows.")),
    say: Optional(Text("Shown on the way through.")),
    do: Optional(Effects("Run on the way through.")),
  },
  { shorthand: "to" },
);
export type Exit = Static<typeof Exit>;

const named = {
  name: Text("What it is called. Any word of it refers to it."),
  aliases: Optional(List(Words(), "Other names that the player may use.")),
  description: Optional(Text("What looking at it shows.")),
  reactions: Reactions,
};

export const Room = Mapping({
  id: Id("Names it in exits, conditions and effects.", "room"),
  ...named,
  dark: Whenever("Nothing can be seen here without a light."),
  darkDescription: Optional(
    Text("Shown in place of the description in the dark."),
  ),
  picture: Optional(
    Reference(["picture"], "An image in the pack, shown with the room."),
  ),
  exits: Optional(
    Dictionary(
      List(Exit),
      "By direction or any other word. Of a list, the first whose conditions hold.",
    ),
  ),
});
export type Room = Static<typeof Room>;

const thing = {
  ...named,
  article: Optional(
    Words('Used in place of "a" or "an"; "" for a proper name.'),
  ),
  plural: Switch("Its name is a plural."),
  tags: Optional(
    List(
      Id("A tag.", "tag"),
      "Groups that conditions, reactions and events can name.",
    ),
  ),
  scenery: Switch("It is fixed, and left out of the room's list."),
};

export const itemStates = ["open", "locked", "switchedOn", "worn"] as const;
export type ItemState = (typeof itemStates)[number];

export const Item = Mapping({
  id: Id("Names it in conditions and effects.", "item"),
  ...thing,
  location: Optional(
    List(
      Reference(["room", "item", "person"], undefined, { also: [player] }),
      "A room, item, person or `player`; several rooms for scenery. Left out, it is off stage.",
    ),
  ),
  listing: Optional(
    Text("Its own sentence in the room, until it is first moved."),
  ),
  text: Optional(Text("What `read` shows.")),
  fixed: Switch("It cannot be taken."),
  container: Switch("Things can be put in it."),
  supporter: Switch("Things can be put on it."),
  capacity: Optional(Count("How many things it holds.", 0)),
  transparent: Switch("Sight and light pass through it while it is closed."),
  enterable: Switch("The player can get in or on it."),
  vehicle: Switch("It is enterable, and goes where the player goes."),
  openable: Switch("It can be opened and closed."),
  open: Switch("It starts open."),
  locked: Switch("It starts locked."),
  key: Optional(Reference(["item"], "The item that locks and unlocks it.")),
  switchable: Switch("It can be switched on and off."),
  switchedOn: Switch("It starts switched on."),
  light: Switch(
    "It gives light: while switched on, or always if not switchable.",
  ),
  wearable: Switch("It can be worn."),
  worn: Switch("It starts worn."),
  edible: Switch("It can be eaten."),
});
export type Item = Static<typeof Item>;

export const Choice = Mapping(
  {
    id: Optional(Id("Keeps `once` true in saves when the choice is edited.")),
    text: Text("What the player says."),
    when: Optional(Conditions("It is offered only while these hold.")),
    once: Switch("It can be picked once in a playthrough."),
    say: Optional(Text("The answer, where a line of its own is not needed.")),
    do: Optional(Effects("Run when it is picked.")),
    next: Optional(
      Reference(
        ["line"],
        "The line that follows. Left out, the conversation ends.",
      ),
    ),
  },
  { shorthand: "text" },
);
export type Choice = Static<typeof Choice>;

export const Line = Mapping(
  {
    id: Optional(Id("Names it for `next`.", "line")),
    when: Optional(
      Conditions("`talk to` opens the first line whose conditions hold."),
    ),
    entry: Switch("If false, only `next` leads here."),
    once: Switch("`talk to` opens it once in a playthrough."),
    text: Optional(Text("What the person says.")),
    do: Optional(Effects("Run after the text.")),
    choices: Optional(List(Choice, "What the player can answer.")),
  },
  { shorthand: "text" },
);
export type Line = Static<typeof Line>;

export const Person = Mapping({
  id: Id("Names them in conditions and effects.", "person"),
  ...thing,
  pronoun: Optional(
    Type.Enum(["him", "her", "them", "it", "he", "she", "they"], {
      description: "The word that stands for them.",
    }),
  ),
  location: Optional(
    Reference(
      ["room", "item"],
      "Where they start. Left out, they are off stage.",
    ),
  ),
  listing: Optional(Text("Their own sentence in the room.")),
  route: Optional(
    List(Reference(["room"]), "They walk it a room a turn, round and round."),
  ),
  follows: Whenever("They come along when the player leaves their room."),
  dialogue: Optional(List(Line, "What they say.")),
});
export type Person = Static<typeof Person>;
