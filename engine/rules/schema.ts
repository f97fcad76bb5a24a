import { Optional, type Static } from "typebox";
import {
  Conditions,
  Count,
  Effects,
  Id,
  List,
  Mapping,
  Switch,
  Text,
  Words,
} from "./fields.ts";

/** What `Text` fields point to. */
export const textSchema = {
  type: ["string", "array"],
  prose: true,
  items: Mapping(
    {
      when: Optional(
        Conditions("The first variant whose conditions hold is shown."),
      ),
      text: Optional(Text("What is shown.")),
      oneOf: Optional(List(Text(), "Texts of which one is picked by chance.")),
    },
    { shorthand: "text" },
  ),
};

export const Counter = Mapping(
  {
    start: Optional(Count("Its value in a new game; 0 if left out.")),
    min: Optional(Count("It never falls below this.")),
    max: Optional(Count("It never rises above this.")),
    label: Optional(Words("Shows the counter in the status bar.")),
  },
  { shorthand: "start" },
);
export type Counter = Static<typeof Counter>;

export const Level = Mapping({
  xp: Count("The experience at which the level begins.", 0),
  title: Words("What the player is called at this level."),
});
export type Level = Static<typeof Level>;

export const Trigger = Mapping({
  id: Optional(Id("Keeps saves right when the trigger is edited.", "trigger")),
  when: Optional(Conditions("It fires when these hold.")),
  delay: Optional(
    Count("It fires this many turns later, if they hold all that time.", 0),
  ),
  repeat: Switch("Fire each time the conditions become true."),
  everyTurn: Switch("Fire on every turn in which they hold."),
  say: Optional(Text("Shown when it fires.")),
  do: Optional(Effects("Run when it fires.")),
});
export type Trigger = Static<typeof Trigger>;

export const Ending = Mapping({
  id: Id("Names it for the `end` effect.", "ending"),
  title: Optional(Text("Its name on the ending screen.")),
  win: Switch("The player has won."),
  text: Optional(Text("The closing words.")),
  when: Optional(Conditions("The game ends as soon as these hold.")),
});
export type Ending = Static<typeof Ending>;
