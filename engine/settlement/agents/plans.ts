import { Type } from "typebox";
import { List, Mapping, Reference } from "../../rules/fields.ts";
import { Plan } from "./strategy.ts";

const { Optional } = Type;

/** What `Plan` fields point to. */
export const planSchema = Mapping(
  {
    steps: Optional(
      List(Plan, "Runs them in order, and fails as soon as one does."),
    ),
    first: Optional(
      List(Plan, "Tries them in order, and succeeds as soon as one does."),
    ),
    all: Optional(List(Plan, "Runs every one in order, and succeeds.")),
    use: Optional(Reference(["strategy"], "Runs another strategy's tree.")),
  },
  { choosesBy: "node" },
);
