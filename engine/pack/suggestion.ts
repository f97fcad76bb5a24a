import { nearest } from "../rules/likeness.ts";

/** A sentence to add to a message, with its space, or nothing if no candidate is close. */
export function suggestion(word: string, candidates: Iterable<string>): string {
  const meant = nearest(word, candidates);
  return meant === undefined ? "" : ` Did you mean "${meant}"?`;
}
