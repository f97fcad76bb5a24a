const megabyte = 1024 * 1024;

/** Input past one of these is refused at once, with a message that names it. */
export const limits = {
  yamlBytes: 16 * megabyte,
  assetBytes: 1024 * megabyte,
  nesting: 64,
  /** Values that a file's aliases may expand to. */
  aliasedValues: 1_000_000,
  mapSide: 1024,
  seats: 8,
  commandLength: 1000,
  /** Rounds of triggers and quests after one change, before they count as a loop. */
  updateRounds: 1000,
} as const;
