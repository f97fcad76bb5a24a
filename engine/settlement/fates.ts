/** Where a seat stands: it has had no vital building yet, has one, or has lost its last. */
export const fates = { unfounded: 0, playing: 1, out: 2 } as const;
