/** So many turns leave tens of megabytes of garbage, in the main process and in the page. */
const manyTurns = 500;
/** Milliseconds without a turn. */
const lull = 300;

/** Gives the function that counts turns. It has `tidy` run in the first lull after many of them. */
export function inLullAfterManyTurns(
  tidy: () => void,
): (count: number) => void {
  let turns = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  return (count) => {
    turns += count;
    if (turns >= manyTurns) {
      clearTimeout(timer);
      timer = setTimeout(() => {
        turns = 0;
        tidy();
      }, lull);
    }
  };
}
