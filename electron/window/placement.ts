import type { Rectangle } from "electron";
import { join } from "node:path";
import { Type } from "typebox";
import { StoredRecord } from "../stored-record.ts";

export interface Placement {
  /** Where the window is when it is neither maximised nor full screen. Null before the first launch. */
  readonly bounds: Rectangle | null;
  readonly maximised: boolean;
  readonly fullScreen: boolean;
}

const firstSize = { width: 1280, height: 800 };

const length = Type.Integer({ minimum: 1 });
const StoredPlacement = Type.Partial(
  Type.Object({
    bounds: Type.Union([
      Type.Object({
        x: Type.Integer(),
        y: Type.Integer(),
        width: length,
        height: length,
      }),
      Type.Null(),
    ]),
    maximised: Type.Boolean(),
    fullScreen: Type.Boolean(),
  }),
);

export function openPlacement(
  dataDirectory: string,
): Promise<StoredRecord<Placement>> {
  return StoredRecord.open(
    join(dataDirectory, "window.json"),
    StoredPlacement,
    { bounds: null, maximised: false, fullScreen: false },
  );
}

/** Moves and shrinks a window as little as it takes to lie within a display's work area. A first one is centred. */
export function fitInto(area: Rectangle, bounds: Rectangle | null): Rectangle {
  const width = Math.min((bounds ?? firstSize).width, area.width);
  const height = Math.min((bounds ?? firstSize).height, area.height);
  const along = (axis: "x" | "y", slack: number): number =>
    bounds
      ? Math.min(Math.max(bounds[axis], area[axis]), area[axis] + slack)
      : area[axis] + Math.floor(slack / 2);
  return {
    x: along("x", area.width - width),
    y: along("y", area.height - height),
    width,
    height,
  };
}
