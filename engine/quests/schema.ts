import { Optional, Type, type Static } from "typebox";
import {
  Conditions,
  Count,
  Effects,
  Id,
  List,
  Mapping,
  Reference,
  Switch,
  Text,
} from "../rules/fields.ts";

export const Objective = Mapping({
  id: Optional(Id("Names it in saves and in `play --json`.")),
  text: Text("What the log asks for."),
  completion: Optional(Conditions("It is met, for good, when these hold.")),
  event: Optional(Reference(["event"], "The event that it counts.")),
  count: Optional(Count("How many events meet it; 1 if left out.", 1)),
  optional: Switch("The stage can be finished without it."),
});
export type Objective = Static<typeof Objective>;

export const Stage = Mapping({
  id: Optional(Id("Keeps saves in this stage whatever is edited.", "stage")),
  objective: Optional(Text("With `completion`, the stage's only objective.")),
  completion: Optional(Conditions("What meets `objective`.")),
  objectives: Optional(List(Objective, "Met in any order.")),
  onComplete: Optional(Effects("The stage's reward, paid once.")),
});
export type Stage = Static<typeof Stage>;

export const Quest = Mapping({
  id: Id("Names it in conditions and effects.", "quest"),
  title: Text("Its name in the log."),
  description: Optional(Text("A line about it in the log.")),
  autoStart: Switch("It starts by itself once `requires` are done."),
  offered: Switch(
    "It can be accepted from the start; otherwise after `offerQuest`.",
  ),
  requires: Optional(
    List(Reference(["quest"]), "Quests that must be done first."),
  ),
  handIn: Optional(
    Type.Unsafe<boolean | string>({
      type: ["boolean", "string"],
      refers: ["person"],
      description:
        "A person who must be present to finish it, or `true` for anywhere.",
    }),
  ),
  failWhen: Optional(
    Conditions("It fails when these hold while it is under way."),
  ),
  stages: Optional(List(Stage, "Met one after the other.")),
  objectives: Optional(List(Objective, "Those of a quest with one stage.")),
  onComplete: Optional(Effects("The quest's reward, paid once.")),
});
export type Quest = Static<typeof Quest>;

export const QuestLogSettings = Mapping(
  {
    maxActive: Optional(
      Count("How many accepted quests the log holds; 5 if left out.", 1),
    ),
    keepProgressOnAbandon: Switch("An abandoned quest keeps its counts."),
  },
  { description: "How the quest log behaves." },
);
export type QuestLogSettings = Static<typeof QuestLogSettings>;
