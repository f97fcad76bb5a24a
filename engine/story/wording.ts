import type { Act } from "./actions/verb.ts";
import type { Action } from "./command.ts";
import type { Story } from "./story.ts";
import { inScope } from "./world/sight.ts";
import type { Thing } from "./world/things.ts";
import { player } from "./schema.ts";

const joints: Readonly<Record<string, string>> = {
  use: "on",
  give: "to",
  show: "to",
  ask: "about",
  tell: "about",
  set: "to",
  throw: "at",
  tie: "to",
  pour: "on",
};

/** The word between a verb's two objects. */
export function jointOf(
  { lexicon }: Story,
  { verb, second, preposition }: Act,
): string {
  const inOrOn = second?.supporter && !second.container ? "on" : "in";
  const usual = Object.hasOwn(joints, verb) ? joints[verb] : undefined;
  return lexicon.wordLabel(
    preposition ?? (verb === "put" ? inOrOn : (usual ?? "with")),
  );
}

/** An act in the words that a player could have typed. */
export function wordingOf(story: Story, act: Act): string {
  const { lexicon, names } = story;
  const { verb, object, second, direction, words, actor } = act;
  const way =
    direction === undefined ? undefined : lexicon.directionLabel(direction);
  const other = actor
    ? second && names.bare(second)
    : (words ?? (second && names.bare(second)));
  const parts = [
    verb === "go" && way !== undefined && !actor
      ? undefined
      : lexicon.verbLabel(verb),
    object && names.bare(object),
    object && other !== undefined ? jointOf(story, act) : undefined,
    other,
    way,
  ];
  const command = parts.filter((part) => part !== undefined).join(" ");
  return actor ? `${names.bare(actor)}, ${command}` : command;
}

/** The act for a clicked action, or undefined if it names something that is not in sight. */
export function actOf(story: Story, action: Action): Act | undefined {
  const scope = [story.world.thing(player), ...inScope(story)];
  const find = (id: string | undefined): Thing | undefined =>
    scope.find((thing) => thing.id === id);
  const ids = [action.object, action.second, action.actor];
  if (ids.some((id) => id !== undefined && !find(id))) {
    return undefined;
  }
  return {
    ...action,
    object: find(action.object),
    second: find(action.second),
    actor: find(action.actor),
  };
}

export function actionOf({ object, second, actor, ...rest }: Act): Action {
  return {
    ...rest,
    ...(object && { object: object.id }),
    ...(second && { second: second.id }),
    ...(actor && { actor: actor.id }),
  };
}
