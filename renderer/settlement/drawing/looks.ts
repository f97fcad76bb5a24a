import type { BuildingView, Setting } from "../../../engine/game/views.ts";
import {
  isometricGrowth,
  type Lens,
  type Size,
} from "../../../engine/settlement/geometry.ts";
import {
  betokened,
  healthBar,
  healthSteps,
  skull,
  spark,
} from "../figures/battle.ts";
import { onDiamond, siteOnDiamond } from "../figures/diamond.ts";
import { leans, person, pile, poses } from "../figures/person.ts";
import { badge, flag, ring } from "../figures/signs.ts";
import {
  faded,
  groundTile,
  resized,
  slanted,
  standing,
} from "../figures/standing.ts";
import { plot, rubble, site, stages, yard } from "../figures/works.ts";
import { seatColour, stanceOf } from "../town/seats.ts";
import { Atlas, type Cell, type Figure } from "./atlas.ts";
import { dimmed } from "./fog.ts";
import { inks } from "./pen.ts";
import type { Ration } from "./ration.ts";
import type { Sprites } from "./sprites.ts";

export type BuildingLook = Size &
  Pick<
    BuildingView,
    "kind" | "seat" | "rotation" | "phase" | "supplied" | "built"
  >;

interface BuildingCells {
  /** What lies flat on its footprint. */
  readonly ground: Cell;
  readonly whole: Cell | null;
}

const fadeSteps = 16;
const oneTile = { width: 1, height: 1 };

/** How far a site has come, in stages. */
function stagesOf(look: BuildingLook): { supplied: number; built: number } {
  const stageOf = (percent: number): number =>
    look.phase === "site" ? Math.ceil((percent * (stages - 1)) / 100) : 0;
  return {
    supplied: stageOf(look.supplied) + Number(look.supplied === 100),
    built: stageOf(look.built),
  };
}

/** How everything looks at one scale, in one view. Each look is drawn into the atlas when it is first wanted. */
export class Looks {
  readonly atlas: Atlas;
  readonly ring: Cell;
  readonly badge: Cell;
  readonly flag: Cell;
  readonly spark: Cell;
  readonly #isometric: boolean;
  readonly #setting: Setting;
  readonly #sprites: Sprites;
  readonly #terrain: (readonly Cell[])[] = [];
  readonly #deposits: (readonly Cell[])[] = [];
  /** By a number, so that finding one allocates nothing. */
  readonly #units = new Map<number, Cell>();
  readonly #healthBars: (Cell | undefined)[] = [];
  readonly #skulls: (Cell | undefined)[] = [];
  /** A building that changes gets a new view. */
  readonly #seen = new WeakMap<BuildingView, BuildingCells>();
  readonly #remembered = new WeakMap<BuildingView, BuildingCells>();
  readonly #others = new Map<string, Cell>();

  constructor(setting: Setting, sprites: Sprites, { scale, isometric }: Lens) {
    this.#isometric = isometric;
    this.atlas = new Atlas(scale);
    this.#setting = setting;
    this.#sprites = sprites;
    this.ring = this.atlas.add(ring);
    this.spark = this.atlas.add(spark);
    this.badge = this.atlas.add(badge);
    this.flag = this.atlas.add(flag(seatColour(setting.seat)));
  }

  terrain(kind: number): readonly Cell[] {
    return (this.#terrain[kind] ??= this.#variants("terrain", kind));
  }

  deposit(kind: number, dim: boolean): readonly Cell[] {
    return (this.#deposits[kind * 2 + Number(dim)] ??= this.#variants(
      "deposits",
      kind,
      dim,
    ));
  }

  /** `load` is a kind of resource or -1, and `mirrored` is 0 or 1. It stands still until the ration has time for the pose. */
  unit(
    kind: number,
    seat: number,
    load: number,
    pose: number,
    mirrored: number,
    ration: Ration,
  ): Cell {
    const { legend, seats } = this.#setting;
    const bearer =
      (kind * seats.length + seat) * (legend.resources.length + 1) + load + 1;
    const key = (bearer * leans.length + pose) * 2 + mirrored;
    let cell = this.#units.get(key);
    if (!cell && pose !== poses.still && !ration.allows()) {
      return this.unit(kind, seat, load, poses.still, mirrored, ration);
    }
    if (!cell) {
      const { sprite, name = "" } = legend.units[kind] ?? {};
      const picture = this.#sprites.get(sprite, seat);
      const colour = seatColour(seat);
      const likeness = { picture, name, colour, mirrored: mirrored === 1 };
      const body = standing(likeness, oneTile);
      const good = load < 0 ? null : this.#good(load);
      const posed = person(body, good, pose, likeness.mirrored);
      cell = this.atlas.add(betokened(posed, stanceOf(this.#setting, seat)));
      this.#units.set(key, cell);
    }
    return cell;
  }

  healthBar(seat: number, percent: number): Cell {
    const steps = Math.ceil((percent * healthSteps) / 100);
    return (this.#healthBars[seat * (healthSteps + 1) + steps] ??=
      this.atlas.add(healthBar(steps, stanceOf(this.#setting, seat))));
  }

  /** `opacity` is from 0 to 1. */
  skull(opacity: number): Cell {
    const steps = Math.ceil(opacity * fadeSteps);
    return (this.#skulls[steps] ??= this.atlas.add(
      faded(skull, steps / fadeSteps),
    ));
  }

  ofBuilding(view: BuildingView, dim: boolean): BuildingCells {
    const known = dim ? this.#remembered : this.#seen;
    let cells = known.get(view);
    if (!cells) {
      cells = {
        ground: this.#ground(view, dim),
        whole: view.phase === "rubble" ? null : this.building(view, dim),
      };
      known.set(view, cells);
    }
    return cells;
  }

  /** What stands on a footprint. */
  building(look: BuildingLook, dim = false): Cell {
    const { kind, seat, rotation, phase } = look;
    const { supplied, built } = stagesOf(look);
    return this.#once(
      [phase, kind, seat, rotation, supplied, built],
      dim,
      () => {
        const figure = this.#erected(look);
        // A token on each piece of a wall would hide more than it told.
        return look.width * look.height > 1
          ? betokened(figure, stanceOf(this.#setting, seat), 1.6)
          : figure;
      },
    );
  }

  pile(resource: number, amount: number): Cell {
    const count = amount >= 6 ? 3 : Math.min(2, amount);
    return this.#once(["pile", resource, count], false, () =>
      pile(this.#good(resource), count),
    );
  }

  #ground(look: BuildingLook, dim: boolean): Cell {
    const { phase, width, height } = look;
    const { supplied } = stagesOf(look);
    return this.#once(["ground", phase, width, height, supplied], dim, () => {
      const figures = {
        site: plot(look, supplied),
        standing: yard(look, 0.4),
        rubble: rubble(look),
      };
      return this.#laid(figures[phase]);
    });
  }

  #erected(look: BuildingLook): Figure {
    const { kind, seat, rotation, phase } = look;
    const { supplied, built } = stagesOf(look);
    const {
      name = "",
      sprite,
      turnedSprite = sprite,
    } = this.#setting.legend.buildings[kind] ?? {};
    const colour = seatColour(seat);
    const turned = rotation % 2 === 1;
    const drawing = this.#sprites.get(sprite, seat, "isometric");
    if (this.#isometric && drawing) {
      // In a mirror, a diamond's two sides change places.
      const whole = onDiamond(
        { picture: drawing, name, colour, mirrored: turned },
        look,
      );
      return phase === "site"
        ? siteOnDiamond(whole, look, supplied, built)
        : whole;
    }
    const picture = this.#sprites.get(turned ? turnedSprite : sprite, seat);
    const whole = standing(
      { picture, name, colour, mirrored: rotation >= 2 },
      look,
    );
    return resized(
      phase === "site" ? site(whole, look, supplied, built) : whole,
      this.#isometric ? isometricGrowth : 1,
    );
  }

  #laid(figure: Figure): Figure {
    return this.#isometric ? slanted(figure) : figure;
  }

  #good(resource: number): Figure {
    const { legend, seat } = this.#setting;
    const { sprite, name = "" } = legend.resources[resource] ?? {};
    const picture = this.#sprites.get(sprite, seat);
    return standing({ picture, name, colour: inks.earth }, oneTile);
  }

  #variants(list: "terrain" | "deposits", kind: number, dim = false): Cell[] {
    const {
      name = "",
      colour = inks.earth,
      sprites = [],
    } = this.#setting.legend[list][kind] ?? {};
    return (sprites.length > 0 ? sprites : [null]).map((path) => {
      const likeness = { picture: this.#sprites.get(path), name, colour };
      const figure =
        list === "terrain"
          ? this.#laid(groundTile(likeness))
          : standing(likeness, oneTile);
      return this.atlas.add(dim ? dimmed(figure) : figure);
    });
  }

  #once(
    traits: readonly (string | number)[],
    dim: boolean,
    figure: () => Figure,
  ): Cell {
    const key = [...traits, dim].join();
    const cell =
      this.#others.get(key) ??
      this.atlas.add(dim ? dimmed(figure()) : figure());
    this.#others.set(key, cell);
    return cell;
  }
}
