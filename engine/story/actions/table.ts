import { deviceVerbs } from "./devices.ts";
import { handlingVerbs } from "./handling.ts";
import { lookingVerbs } from "./looking.ts";
import { movingVerbs } from "./moving.ts";
import { stockBehaviours } from "./stock.ts";
import { talkingVerbs } from "./talking.ts";
import { use } from "./use.ts";
import { done, type Verb } from "./verb.ts";

export const verbs: ReadonlyMap<string, Verb> = new Map(
  Object.entries({
    ...lookingVerbs,
    ...handlingVerbs,
    ...deviceVerbs,
    use,
    ...movingVerbs,
    ...talkingVerbs,
    ...stockBehaviours,
  }),
);

const packVerb: Verb = {
  perform: () => done("nothingHappens"),
};

/** A verb that the engine lacks belongs to the pack, and does only what its reactions say. */
export function verbOf(id: string): Verb {
  return verbs.get(id) ?? packVerb;
}
