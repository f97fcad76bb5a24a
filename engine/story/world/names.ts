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

/** What the spelling of a name says about its article. */
interface Form {
  /** Both are set if the name is written with an article. */
  readonly article: string | undefined;
  readonly noun: string | undefined;
  readonly isOwned: boolean;
  readonly hasCapital: boolean;
  readonly hasVowelSound: boolean;
}

/** How things are called in sentences. */
export class Names {
  private readonly forms = new Map<string, Form>();

  constructor(
    private readonly narrator: Narrator,
    private readonly messages: Catalogue<StoryMessage>,
  ) {}

  bare({ name }: { readonly name: Text }): string {
    return this.narrator.plain(name);
  }

  the(thing: Thing): Phrase {
    const name = this.bare(thing);
    const form = this.formOf(name);
    const { noun } = form;
    const proper = noun === undefined && isProper(thing, form);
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

  private formOf(name: string): Form {
    let form = this.forms.get(name);
    if (!form) {
      const [, article, noun] = writtenArticle.exec(name) ?? [];
      form = {
        article: article?.toLowerCase(),
        noun,
        isOwned: owned.test(name),
        hasCapital: /^\p{Lu}/u.test(name),
        hasVowelSound: vowelSound.test(name),
      };
      this.forms.set(name, form);
    }
    return form;
  }

  private indefinite(thing: Thing, noun: string): string {
    const form = this.formOf(noun);
    if (form.article !== undefined && form.noun !== undefined) {
      return `${form.article} ${form.noun}`;
    }
    if (isProper(thing, form)) {
      return noun;
    }
    if (thing.article !== undefined) {
      return `${thing.article} ${noun}`;
    }
    const singular = form.hasVowelSound ? "indefiniteVowel" : "indefinite";
    return this.messages.plain(thing.plural ? "indefinitePlural" : singular, {
      noun,
    });
  }
}

function isProper(thing: Thing, { isOwned, hasCapital }: Form): boolean {
  if (thing.article !== undefined) {
    return thing.article === "";
  }
  return (
    thing.kind === "player" ||
    isOwned ||
    (thing.kind === "person" && hasCapital)
  );
}
