/** One row of the results. Lower is better. */
export interface Measurement {
  /** The benchmark, as named on the command line. */
  readonly name: string;
  readonly case: string;
  readonly unit: string;
  readonly ours: number;
  /** The same measure of a peer or a floor, from the same run. */
  readonly peer: number | null;
  readonly peerName: string | null;
}

/** The default export of a `*.bench.ts` file. `data` is the folder of outside data, if one was given. */
export type Benchmark = (options: {
  data: string | null;
}) => Promise<Measurement[]>;
