import { Features } from "../../game/features.ts";
import type { Pack } from "../../pack/schema.ts";
import type { SavedState } from "../../rules/state.ts";
import { triggerKeys } from "../../rules/triggers.ts";
import { Budget, withinBudget } from "../model/budget.ts";
import type { Model } from "../model/model.ts";
import { Course } from "./course.ts";
import { changesState } from "./mentions.ts";
import { FixtureMoved } from "./supposer.ts";

/** A story, as the solver gives the engine one. */
export function featuresOf(pack: Pack, seed = 0): Features {
  return new Features(pack, { playerName: "", seed }, pack.game.start ?? "");
}

/** A trigger that only talks changes nothing. The others keep the names that saves know them by. */
export function withoutTalk(pack: Pack): Pack {
  const triggers = [...triggerKeys(pack.triggers)]
    .map(([trigger, id]) => ({ ...trigger, id }))
    .filter((trigger) => changesState(trigger.do));
  return { ...pack, triggers };
}

export type Learnt =
  | { readonly model: Model; readonly obstacle?: undefined }
  | { readonly model?: undefined; readonly obstacle: string };

/** The moves of a story from a state on. If they are too many it makes do with some, or else names the rule that has too many cases. `runs` is how often the engine may be run; for `isPatient` see `Manner`. */
export function learn(
  pack: Pack,
  state: SavedState,
  { runs = 600_000, isPatient = false } = {},
): Learnt {
  const attempt = (isModest: boolean, trustsFixtures = true): Learnt => {
    const features = featuresOf(withoutTalk(pack));
    features.rules.state.restore(state);
    const course = new Course(
      features,
      { isModest, isPatient, trustsFixtures },
      new Budget(runs),
    );
    try {
      const model = withinBudget(() => course.model());
      return model
        ? { model }
        : {
            obstacle: `There are too many cases of ${course.largestLesson().name()}.`,
          };
    } catch (error) {
      if (error instanceof FixtureMoved) {
        return attempt(isModest, false);
      }
      throw error;
    }
  };
  const { model: whole, obstacle } = attempt(false);
  if (whole) {
    return { model: whole };
  }
  const { model } = attempt(true);
  return model ? { model: { ...model, obstacle } } : { obstacle };
}
