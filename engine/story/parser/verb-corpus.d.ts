declare module "verb-corpus" {
  /** Some thousands of English verbs. */
  export const complete: readonly string[];
}
