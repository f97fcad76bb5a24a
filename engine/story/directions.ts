/** The directions that every pack has, each with its words. The first is its label. */
export const directionWords: Readonly<Record<string, readonly string[]>> = {
  north: ["north", "n", "northward", "northwards", "northern"],
  northeast: ["northeast", "ne", "north east"],
  east: ["east", "e", "eastward", "eastwards", "eastern"],
  southeast: ["southeast", "se", "south east"],
  south: ["south", "s", "southward", "southwards", "southern"],
  southwest: ["southwest", "sw", "south west"],
  west: ["west", "w", "westward", "westwards", "western"],
  northwest: ["northwest", "nw", "north west"],
  up: ["up", "u", "upward", "upwards", "upstairs"],
  down: ["down", "d", "downward", "downwards", "downstairs"],
  in: ["in", "inside", "inward", "inwards", "indoors"],
  out: ["out", "outside", "outward", "outwards", "outdoors"],
};
