import { error, type Diagnostic, type Place } from "../diagnostic.ts";
import { placeOf, type Spot } from "../source-text.ts";

/** A mistake after which a map cannot be read on. */
export class MapFault extends Error {
  readonly diagnostic: Diagnostic;

  constructor(where: Spot | Place, message: string) {
    super(message);
    this.diagnostic = error(
      "source" in where ? placeOf(where) : where,
      message,
    );
  }
}
