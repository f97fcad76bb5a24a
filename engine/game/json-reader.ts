import type { Static, TSchema } from "typebox";
import { Compile, type Validator } from "typebox/schema";

/** Makes a function that parses JSON, and gives null unless it fits the schema. */
export function jsonReader<Schema extends TSchema>(
  schema: Schema,
): (text: string) => Static<Schema> | null {
  // Compiled on first use, to keep it out of every start-up.
  let validator: Validator<Schema> | undefined;
  return (text) => {
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch {
      return null;
    }
    validator ??= Compile(schema);
    return validator.Check(value) ? value : null;
  };
}
