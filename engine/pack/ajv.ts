import { Ajv, type Options } from "ajv";
import { annotationKeywords } from "../rules/fields.ts";
import { definitions } from "./definitions.ts";
import { sections } from "./schema.ts";

/** An Ajv that knows each section's schema under the section's name. */
export function createAjv(options: Options = {}): Ajv {
  const ajv = new Ajv({
    allErrors: true,
    allowUnionTypes: true,
    inlineRefs: false,
    validateSchema: false,
    ...options,
  });
  ajv.addVocabulary([...annotationKeywords]);
  for (const [name, schema] of Object.entries({
    ...definitions,
    ...sections,
  })) {
    ajv.addSchema(schema, name);
  }
  return ajv;
}
