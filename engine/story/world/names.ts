import type { Catalogue } from "../../rules/catalogue.ts";
import type { Text } from "../../rules/fields.ts";
import type { Narrator } from "../../rules/narrator.ts";
import type { Phrase } from "../../rules/template.ts";
import type { StoryMessage } from "../messages.ts";
import type { Thing } from "./things.ts";

const writtenArticle = /^(the|an?|some) (.+)/isu;
const owned = /^(your|(\p{Lu}\S* )*\p{Lu}\S*['’]s) /u;
const vowelSound =
  /^(?!eu|one\b|uni[^mn]|us[eu])[aeiou]|^(hour|honest|hono|heir)/iu;

/** How things are called in sentences. */
export class Names {
  constructor(
    private readonly narrator: Narrator,
    private readonly messages: Catalogue<StoryMessage>,
  ) {}

  bare({ name }: { readonly name: Text }): string {
    return this.narrator.plain(name);
  }

  the(thing: Thing): Phrase {
    const name = this.bare(thing);
    const noun = writtenArticle.exec(name)?.[2];
    const proper = noun === undefined && isProper(thing, name);
    const text = proper
      ? name
      : this.messages.plain("definite", { noun: noun ?? name });
    return { text, plural: thing.plural ?? false };
  }

  a(thing: Thing): Phrase {
    return {
      text: this.indefinite(thing, this.bare(thing)),
      plural: thing.plural ?? false,
    };
  }

  /** Such as "in the box", "on the table" or "carried by Mary". */
  within(holder: Thing): string {
    const onTop =
      holder.supporter === true && !holder.container && !holder.vehicle;
    const preposition = onTop ? "onTop" : "inside";
    return this.messages.plain(
      holder.kind === "item" ? preposition : "carriedBy",
      { holder: this.the(holder) },
    );
  }

  annotate(noun: string, note: string | null): string {
    return note === null
      ? noun
      : this.messages.plain("annotated", { noun, note });
  }

  list(
    phrases: readonly (Phrase | string)[],
    joint: "listAnd" | "listOr" = "listAnd",
  ): Phrase {
    const texts = phrases.map((phrase) =>
      typeof phrase === "string" ? phrase : phrase.text,
    );
    const last = texts.pop() ?? "";
    if (texts.length > 0) {
      return {
        text: this.messages.plain(joint, { first: texts.join(", "), last }),
        plural: true,
      };
    }
    return typeof phrases[0] === "object"
      ? phrases[0]
      : { text: last, plural: false };
  }

  private indefinite(thing: Thing, noun: string): string {
    const [, article, rest] = writtenArticle.exec(noun) ?? [];
    if (article !== undefined && rest !== undefined) {
      return `${article.toLowerCase()} ${rest}`;
    }
    if (isProper(thing, noun)) {
      return noun;
    }
    if (thing.article !== undefined) {
      return `${thing.article} ${noun}`;
    }
    const singular = vowelSound.test(noun) ? "indefiniteVowel" : "indefinite";
    return this.messages.plain(thing.plural ? "indefinitePlural" : singular, {
      noun,
    });
  }
}

function isProper(thing: Thing, name: string): boolean {
  if (thing.article !== undefined) {
    return thing.article === "";
  }
  return (
    thing.kind === "player" ||
    owned.test(name) ||
    (thing.kind === "person" && /^\p{Lu}/u.test(name))
  );
}
