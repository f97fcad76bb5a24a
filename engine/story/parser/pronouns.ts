import type { Thing } from "../world/things.ts";
import { preferring } from "./resolution.ts";

const objectForms: Readonly<Record<string, string>> = {
  he: "him",
  she: "her",
  they: "them",
  those: "them",
  these: "them",
  that: "it",
  this: "it",
};

function objectForm(pronoun: string): string {
  return objectForms[pronoun] ?? pronoun;
}

export function pronounsOf(thing: Thing): string[] {
  if (thing.pronoun !== undefined) {
    return [objectForm(thing.pronoun)];
  }
  if (thing.plural) {
    return ["them", "it"];
  }
  return thing.kind === "person" ? ["him", "her", "them"] : ["it"];
}

/** Remembers what `it`, `him`, `her` and `them` stand for. */
export class Pronouns {
  private readonly recent = new Map<string, readonly Thing[]>();
  private lastGroup: readonly Thing[] = [];

  note(objects: readonly Thing[], second: Thing | undefined): void {
    const named = [objects.at(-1), second].filter(
      (thing): thing is Thing => thing !== undefined && thing.kind !== "player",
    );
    for (const thing of named) {
      for (const pronoun of pronounsOf(thing)) {
        this.recent.set(
          pronoun,
          named.filter((one) => pronounsOf(one).includes(pronoun)),
        );
      }
    }
    if (objects.length > 1) {
      this.lastGroup = objects;
      this.recent.delete("them");
    }
  }

  /** Of two things named last, the one that suits; for someone not named yet, the only one in sight. */
  resolve(
    word: string,
    suits: (thing: Thing) => boolean,
    inSight: readonly Thing[],
  ): readonly Thing[] {
    const pronoun = objectForm(word);
    const recent = this.recent.get(pronoun) ?? [];
    if (
      pronoun === "them" &&
      this.lastGroup.length > 0 &&
      !recent.some(suits)
    ) {
      return this.lastGroup;
    }
    const people = inSight.filter(
      (thing) => thing.kind === "person" && pronounsOf(thing).includes(pronoun),
    );
    if (
      people.length === 1 &&
      !recent.some((thing) => inSight.includes(thing))
    ) {
      return people;
    }
    const fallback =
      pronoun === "it" || pronoun === "them"
        ? (this.recent.get("it") ?? this.recent.get("them"))
        : undefined;
    return preferring(
      recent.length > 0 ? recent : (fallback ?? []),
      suits,
    ).slice(0, 1);
  }
}
