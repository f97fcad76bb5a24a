export interface Outcome {
  readonly passed: boolean;
  /** What was measured, a line each. */
  readonly findings: readonly string[];
}

export interface Check {
  readonly name: string;
  /** The file or folder that it reads, inside the data folder. */
  readonly data: string;
  run(path: string): Outcome | Promise<Outcome>;
}
