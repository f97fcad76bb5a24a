/** The numbers that the host, its peers and the window must agree on. */

export const protocolVersion = 1;
export const usualPort = 7420;

/** 0 is a pause. */
export const speeds = [0, 1, 2, 4, 8] as const;
export type Speed = (typeof speeds)[number];

const kilobyte = 1024;

/** Lengths are in characters, and times in milliseconds. */
export const networkLimits = {
  nameLength: 40,
  chatLength: 500,
  /** Of one message: before the host has admitted its sender, afterwards, and from the host. */
  greetingLength: 2 * kilobyte,
  requestLength: 128 * kilobyte,
  noticeLength: 64 * kilobyte * kilobyte,
  /** Of a move, without its units. */
  moveLength: 512,
  /** What a peer may send each second, and for how many seconds it may save that up. */
  messagesPerSecond: 40,
  charactersPerSecond: 128 * kilobyte,
  burstSeconds: 5,
  /** What may wait to be read by a peer, besides its longest message. */
  backlog: 1024 * kilobyte,
  greetingTime: 5000,
  silenceTime: 15_000,
  /** How long a dropped player's seat is held before an AI takes it. */
  holdTime: 30_000,
  /** The least time between two snapshots for one seat. */
  snapshotTime: 2000,
  /** From one address. */
  wrongCodesPerMinute: 5,
  strangersAtOnce: 16,
  /** With one token, or by the code from one address. */
  entriesAtOnce: 16,
  entriesPerSecond: 0.5,
  /** In ticks. */
  longestDelay: 10,
} as const;
