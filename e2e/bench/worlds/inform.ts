import type { GridRoom } from "./grid.ts";

/** The same world as Inform 6 source, which describes a room at every visit, as ours does. */
export function informSource(rooms: readonly GridRoom[]): string {
  const objects = rooms.flatMap(({ id, name, description, exits, items }) => [
    `Object ${id} "${name}" with description "${description}"${Object.entries(
      exits,
    )
      .map(([direction, to]) => `, ${direction.charAt(0)}_to ${to}`)
      .join("")} has light;`,
    ...items.map(
      (item) =>
        `Object -> ${item.id} "${item.adjective} ${item.noun}" with name '${item.adjective}' '${item.noun}', description "${item.description}";`,
    ),
  ]);
  return [
    'Constant Story "The Grid";',
    'Constant Headline "^";',
    'Include "Parser";',
    'Include "VerbLib";',
    ...objects,
    `[ Initialise; location = ${rooms[0]?.id}; lookmode = 2; ];`,
    'Include "Grammar";',
  ].join("\n");
}
