import { Optional, Type, type Static } from "typebox";
import { Count, List, Mapping, Text } from "../rules/fields.ts";

export const TutorialStep = Mapping({
  instruction: Text("What to try."),
  expect: Type.String({
    refers: ["verb"],
    description:
      "The action that meets the step, or `go_direction`, or `go_to_room`.",
  }),
  minArgs: Optional(Count("How many objects the player must name.", 0)),
  confirm: Optional(Text("Shown when the step is met.")),
  hint: Optional(Text("Shown after any other command.")),
});
export type TutorialStep = Static<typeof TutorialStep>;

export const Tutorial = Mapping({
  intro: Optional(Text("Shown after the first room.")),
  steps: Optional(List(TutorialStep, "Taught in order.")),
  closingTips: Optional(Text("Shown after the last step.")),
});
export type Tutorial = Static<typeof Tutorial>;
