import type { ValidateFunction } from "ajv";
import { createAjv } from "./ajv.ts";
import type { Pack, Section } from "./schema.ts";

const ajv = createAjv();

/** The build replaces this module with the same validators, compiled ahead. */
export function validatorFor<Name extends Section>(
  section: Name,
): ValidateFunction<Pack[Name]> {
  const validate = ajv.getSchema<Pack[Name]>(section);
  if (!validate || "$async" in validate) {
    throw new Error(`There is no schema for ${section}.`);
  }
  return validate;
}
