/** Building with taps: parts are lined up with what is tapped, and walls give way to what crosses them. */
import type { Point } from "../view/scene.ts";
import type { Area, Building, Sizes } from "../wire.gen.ts";

const GRID_MM = 10;
const SHORTEST_MM = 20;
const GATE_CLEARANCE_MM = 20;
const AXES = [0, 1] as const;

const axisOf = ({ along }: Building) => (along === "x" ? 0 : 1);
export const onGrid = (point: Point) => point.map((it) => Math.round(it / GRID_MM) * GRID_MM) as Point;

function around(at: Point, size: Point): Area {
  const start = AXES.map((axis) => at[axis] - Math.floor(size[axis] / 2)) as Point;
  return { start, end: [start[0] + size[0], start[1] + size[1]] };
}

export function footprint(building: Building, { tower_width, wall_thickness }: Sizes): Area {
  if (building.kind === "tower") return around(building.at, [tower_width, tower_width]);
  return around(building.at, [wall_thickness, wall_thickness].with(axisOf(building), building.length) as Point);
}

function stretch(model: Building, from: number, to: number): Building[] {
  const length = to - from;
  const at = model.at.with(axisOf(model), from + Math.floor(length / 2)) as Point;
  return length < SHORTEST_MM ? [] : [{ ...model, at, length }];
}

export class Site {
  /** `reach` is how far a tap may miss, in millimetres. */
  constructor(readonly buildings: Building[], private readonly sizes: Sizes, private readonly reach: number) {}

  under(point: Point): Building | undefined {
    const within = (margin: number) =>
      this.buildings.find((building) => {
        const { start, end } = footprint(building, this.sizes);
        return AXES.every((axis) => start[axis] - margin <= point[axis] && point[axis] <= end[axis] + margin);
      });
    return within(0) ?? within(this.reach);
  }

  /** The middle of a tower, the middle line of a wall, or else the grid. */
  snap(point: Point): Point {
    const building = this.under(point);
    if (!building) return onGrid(point);
    const axis = axisOf(building);
    return building.kind === "tower" ? building.at : building.at.with(axis, onGrid(point)[axis]) as Point;
  }

  /** It runs straight from the first point, and fills the gaps between what is already there. */
  withWall(kind: "wall" | "ruin", first: Point, second: Point): Building[] {
    const [from, to] = [this.snap(first), this.snap(second)];
    const axis = Math.abs(to[0] - from[0]) > Math.abs(to[1] - from[1]) ? 0 : 1;
    const model: Building = { kind, at: from, length: 0, along: axis ? "y" : "x" };
    const whole = stretch(model, Math.min(from[axis], to[axis]), Math.max(from[axis], to[axis]));
    const parts = this.buildings.reduce((left, other) => this.cut(left, footprint(other, this.sizes)), whole);
    return [...this.buildings, ...parts];
  }

  withTower(point: Point): Building[] {
    const tower: Building = { kind: "tower", at: this.snap(point), length: this.sizes.tower_width, along: "y" };
    return [...this.cut(this.buildings, footprint(tower, this.sizes)), tower];
  }

  /** A gate is a gap that a gun can be hauled through. */
  withGate(point: Point): Building[] {
    const width = this.sizes.gun_width + GATE_CLEARANCE_MM;
    const [wall, gap] = [this.under(point), around(this.snap(point), [width, width])];
    return this.buildings.flatMap((building) => (building === wall ? this.cut([wall], gap) : building));
  }

  /** With no `to` it is taken away. */
  withMoved(from: Point, to: Point | null): Building[] {
    const moved = this.under(from);
    if (!to) return this.buildings.filter((building) => building !== moved);
    const shift = onGrid([to[0] - from[0], to[1] - from[1]]);
    return this.buildings.map((it) => (it === moved ? { ...it, at: [it.at[0] + shift[0], it.at[1] + shift[1]] } : it));
  }

  private cut(buildings: Building[], gap: Area): Building[] {
    return buildings.flatMap((building) => {
      const { start, end } = footprint(building, this.sizes);
      const isCrossed = AXES.every((axis) => start[axis] < gap.end[axis] && gap.start[axis] < end[axis]);
      if (building.kind === "tower" || !isCrossed) return building;
      const axis = axisOf(building);
      return [...stretch(building, start[axis], gap.start[axis]), ...stretch(building, gap.end[axis], end[axis])];
    });
  }
}
