import { idPattern } from "../rules/fields.ts";
import { teachable } from "../settlement/order.ts";
import { actionGrammar, grammars } from "../story/parser/grammar.ts";
import { anyVerb } from "../story/schema.ts";
import { moveByDirection, moveByName } from "../tutorial/guide.ts";
import { allows, resolveShape, type Shape } from "./definitions.ts";
import { sectionNames } from "./files.ts";
import { sections } from "./schema.ts";

type JsonSchema = Readonly<Record<string, unknown>>;

const dialect = { $schema: "http://json-schema.org/draft-07/schema#" };
const sharedFile = "definitions.json";
const bounds = ["minimum", "maximum", "minItems", "maxItems"];

const empty = pointerTo("empty");

function pointerTo(name: string): JsonSchema {
  return { $ref: `#/definitions/${name}` };
}

function inAnyCase(words: string): string {
  return words.replace(
    /\p{Ll}/gu,
    (letter) => `[${letter}${letter.toUpperCase()}]`,
  );
}

/** Allows these types. Under a plain `type`, editors would suggest `null`, `true` and `false`. */
function unsuggested(...type: string[]): JsonSchema {
  return { if: { type }, else: false };
}

/** A number or `true` is text too. */
function textual(more: JsonSchema = {}): JsonSchema {
  return {
    anyOf: [{ type: "string", ...more }, unsuggested("number", "boolean")],
  };
}

/** Editors suggest the words, but a pack may make up others. */
function suggesting(words: readonly string[]): JsonSchema {
  return { anyOf: [{ enum: [...new Set(words)] }, pointerTo("words")] };
}

const scalars: Readonly<Record<string, JsonSchema>> = {
  empty: unsuggested("null"),
  words: textual(),
  id: textual({
    pattern: idPattern,
    patternErrorMessage: "An id is letters, digits, _ and -.",
  }),
  switch: {
    type: ["boolean", "string"],
    pattern: `^(${inAnyCase("true|false|yes|no|on|off")})$`,
    patternErrorMessage: "Expected true or false.",
  },
  verb: suggesting([anyVerb, ...Object.keys(actionGrammar)]),
  expected: suggesting([
    moveByDirection,
    moveByName,
    ...grammars.keys(),
    ...teachable,
  ]),
};

function picked(shape: Shape, keys: readonly string[]): JsonSchema {
  return Object.fromEntries(
    Object.entries(shape).filter(([key]) => keys.includes(key)),
  );
}

function anyOf(forms: readonly JsonSchema[]): JsonSchema {
  const [only] = forms;
  return only && forms.length === 1 ? only : { anyOf: forms };
}

function stringForm(shape: Shape): JsonSchema {
  if (shape.defines === "verb") {
    return pointerTo("verb");
  }
  if (shape.refers?.includes("verb")) {
    return pointerTo("expected");
  }
  const { pattern } = picked(shape, ["pattern"]);
  if (pattern === undefined || pattern === idPattern) {
    return pointerTo(pattern === undefined ? "words" : "id");
  }
  return { type: "string", pattern };
}

/** What a plain value may be, as `Reader` takes it. */
function scalarForms(written: Shape): JsonSchema[] {
  const shape = resolveShape(written);
  if (shape.enum) {
    return [{ enum: shape.enum }];
  }
  const number = ["integer", "number"].find((type) => allows(shape, type));
  if (number !== undefined) {
    const fraction = number === "integer" ? "0" : String.raw`\d`;
    return [
      {
        type: [number, "string"],
        pattern: String.raw`^[-+]?\d+(\.${fraction}+)?$`,
        patternErrorMessage: "Expected a number.",
        ...picked(shape, bounds),
      },
    ];
  }
  const own = [
    ...(allows(shape, "boolean") ? [pointerTo("switch")] : []),
    ...(allows(shape, "string") ? [stringForm(shape)] : []),
  ];
  const inner = shape.items ?? shape.properties?.[shape.shorthand ?? ""];
  return own.length === 0 && inner ? scalarForms(inner) : own;
}

/** Writes shapes out with all their short forms, and each mapping once. */
class Translation {
  readonly definitions = new Map(Object.entries(scalars));
  private readonly names = new Map<string, string>();

  /** Every way to write a value of the shape. `name` is a name for what has to be defined. */
  forms(shape: Shape, name: string): JsonSchema[] {
    const { $ref } = shape;
    if ($ref !== undefined) {
      const translate = (): JsonSchema =>
        anyOf(this.forms(resolveShape(shape), `${$ref}Keys`));
      return [this.define($ref, $ref, translate)];
    }
    const forms = [...scalarForms(shape), ...this.mappingForms(shape, name)];
    if (shape.items) {
      const items = anyOf(this.forms(shape.items, name));
      forms.push({ type: "array", items, ...picked(shape, bounds) });
    }
    return forms;
  }

  private mappingForms(written: Shape, name: string): JsonSchema[] {
    const shape = resolveShape(written);
    if (shape.items) {
      return this.mappingForms(shape.items, name);
    }
    const translate = (): JsonSchema => this.mapping(shape, name);
    return allows(shape, "object")
      ? [this.define(JSON.stringify(shape), name, translate)]
      : [];
  }

  private mapping(shape: Shape, name: string): JsonSchema {
    const { required = [], additionalProperties, choosesBy, site } = shape;
    if (typeof additionalProperties === "object") {
      const values = this.forms(additionalProperties, `${name}Value`);
      return { type: "object", additionalProperties: anyOf(values) };
    }
    const properties = Object.entries(shape.properties ?? {})
      .filter(([key]) => key !== site)
      .map(([key, field]): [string, JsonSchema] => {
        const forms = this.forms(field, key);
        const needsValue = choosesBy !== undefined || required.includes(key);
        const { description } = field;
        return [
          key,
          { description, ...anyOf(needsValue ? forms : [...forms, empty]) },
        ];
      });
    const written = required.filter((key) => key !== site);
    return {
      type: "object",
      properties: Object.fromEntries(properties),
      additionalProperties: false,
      ...(written.length > 0 && { required: written }),
      // Beside `properties`, the limit would stop suggestions on an empty line.
      ...(choosesBy && {
        allOf: [{ type: "object", minProperties: 1, maxProperties: 1 }],
      }),
    };
  }

  private define(
    identity: string,
    wish: string,
    translate: () => JsonSchema,
  ): JsonSchema {
    let name = this.names.get(identity);
    if (name === undefined) {
      name = wish;
      for (let count = 2; this.definitions.has(name); count++) {
        name = `${wish}${count}`;
      }
      // Named before it is translated, because it may hold itself.
      this.names.set(identity, name);
      this.definitions.set(name, {});
      this.definitions.set(name, translate());
    }
    return pointerTo(name);
  }
}

/**
 * JSON Schemas for editors, by file name: one for each kind of pack file, and the
 * definitions that they share. They know the form of a file, but not its ids.
 */
export function editorSchemas(): Map<string, JsonSchema> {
  const translation = new Translation();
  const { definitions } = translation;
  const files = new Map<string, JsonSchema>();
  for (const name of sectionNames) {
    const shape: Shape = sections[name];
    const forms = translation.forms(shape, name);
    const mayBeEmpty = !shape.required?.length;
    definitions.set(
      `${name}File`,
      anyOf(mayBeEmpty ? [...forms, empty] : forms),
    );
    files.set(`${name}.json`, {
      ...dialect,
      $ref: `${sharedFile}#/definitions/${name}File`,
    });
  }
  return files.set(sharedFile, {
    ...dialect,
    definitions: Object.fromEntries(definitions),
  });
}
