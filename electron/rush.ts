/** So many turns in a row leave tens of megabytes of garbage, which V8 would keep for a good while. */
const manyTurns = 500;
/** Milliseconds. A person takes longer over a turn, and so never waits for the tidying. */
const pause = 500;

/** Gives the function to call at each turn. It has `tidy` run when a script's rush of turns has ended. */
export function afterRush(tidy: () => void): () => void {
  let turns = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  return () => {
    turns += 1;
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (turns >= manyTurns) {
        tidy();
      }
      turns = 0;
    }, pause);
  };
}
