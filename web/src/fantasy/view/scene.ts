import type { SeatLivery } from "../../shell/liveries.ts";
import type { GunLook } from "../art/guns.ts";
import type { Squad } from "../art/squads.ts";
import type { Setting } from "../game.ts";
import type { Area, Briefing, Leg, PieceView, Stride, View } from "../wire.gen.ts";

export type Point = [number, number];
/** Millimetres along the table, across it and above it. */
export type Spot = [number, number, number];

/** A piece as it is drawn. Angles are degrees from +x toward +y. */
export interface Toy {
  look: GunLook | Squad;
  isGun: boolean;
  livery: SeatLivery;
  side: number | null;
  at: Spot;
  width: number;
  height: number;
  facing: number;
  /** How far it leans, 90 being flat, and which way. */
  tilt: number;
  tiltToward: number;
  elevation: number;
  pull: number;
  piece: PieceView;
}

export interface Marks {
  zone?: Area | null;
  rings?: { id: number; tone: "able" | "chosen" | "target" | "aimed" }[];
  footprints?: Stride[];
  cursor?: Point | null;
  arc?: Spot[];
  /** A gun being drawn back, and the finger that draws it, on screen. */
  band?: { id: number; to: Point } | null;
}

export interface Scene {
  toys: Map<number, Toy>;
  spentShells: Spot[];
  /** A shell in flight is the last point of its trail. */
  trail: Spot[];
  signs: { at: Spot; sign: "hospital" | "prison" }[];
  marks: Marks;
  ping?: { at: Point; progress: number } | null;
}

export type Vantage = "table" | "top" | { behind: number };

/** One way of showing the table. Points on screen are in pixels from its corner. */
export interface Viewer {
  readonly isSolid: boolean;
  resize(): void;
  draw(scene: Scene): void;
  toScreen(spot: Spot): Point;
  /** The point of the top surface under a pixel; with `height`, of that level plane. */
  toTable(pixel: Point, height?: number): Point;
  look(vantage: Vantage, scene: Scene, side: number): void;
  /** Whether a drag moves the camera. */
  setSteerable(isSteerable: boolean): void;
  dispose(): void;
}

export const MARGIN = 130;
const NOBODYS: SeatLivery = { main: "#9a948a", dark: "#5e5a53", light: "#cfcac1", ink: "#fff", colour: "white" };

export const middleOf = ({ start, end }: Area): Point => [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2];
export const bearing = (from: Point | Spot, to: Point | Spot) =>
  Math.atan2(to[1] - from[1], to[0] - from[0]) * 180 / Math.PI;
export const mix = (a: Spot, b: Spot, share: number) =>
  a.map((start, axis) => start + (b[axis]! - start) * share) as Spot;

export function along(from: Spot, { to, bulge }: Leg, share: number): Spot {
  const [x, y, z] = mix(from, to, share);
  return [x, y, z + 4 * bulge * share * (1 - share)];
}

export const forward = (
  { zones, table }: Briefing,
  side: number,
) => (middleOf(zones[side]!)[0] < table[0] / 2 ? 0 : 180);

/** Off the mat behind a player's zone: his hospital fills from one end of his stretch, his prison from the other. */
export function backyard({ briefing }: Setting, view: View, seat: number, isPrison: boolean, place: number): Spot {
  const { side } = view.players[seat]!;
  const { start, end } = briefing.zones[side]!;
  const allies = view.players.flatMap((player, other) => (player.side === side ? [other] : []));
  const stretch = (end[1] - start[1]) / allies.length;
  const perRow = Math.max(Math.floor(stretch / 2 / 32) - 1, 1);
  const [row, file] = place < 0 ? [0, -1.2] : [Math.floor(place / perRow), place % perRow];
  const out = 40 + row * 62;
  const fromMiddle = (stretch / 2 - 60 - file * 32) * (isPrison ? -1 : 1);
  return [
    forward(briefing, side) ? briefing.table[0] + out : -out,
    start[1] + stretch * (allies.indexOf(seat) + 0.5) + fromMiddle,
    -6,
  ];
}

export function toyFor({ briefing, liveries }: Setting, view: View, piece: PieceView): Toy {
  const { rules, armies } = briefing;
  const master = piece.captor ?? piece.seat;
  const { width, height } = piece.is_gun
    ? { width: rules.sizes.gun_width, height: rules.sizes.gun_height }
    : rules.figures[piece.kind]!;
  return {
    look: piece.is_gun ? rules.guns[piece.kind]!.look : armies[piece.seat!]!.squad,
    isGun: piece.is_gun,
    livery: piece.seat === null ? NOBODYS : liveries[piece.seat]!,
    side: piece.seat === null ? null : view.players[piece.seat]!.side,
    at: piece.at,
    width,
    height,
    facing: master === null ? 90 : forward(briefing, view.players[master]!.side),
    tilt: piece.damaged ? 14 : 0,
    tiltToward: 90,
    elevation: 3,
    pull: 0,
    piece,
  };
}

/** Brings the scene to a view. A toy that stays in place keeps the way it was facing. */
export function showView(scene: Scene, setting: Setting, view: View) {
  const toys = new Map<number, Toy>();
  const queues = new Map<string, number>();
  scene.signs = [];
  for (const piece of view.pieces) {
    const toy = toyFor(setting, view, piece);
    const before = scene.toys.get(piece.id);
    if (piece.status === "wounded" || piece.status === "prisoner") {
      const [isPrison, keeper] = [piece.status === "prisoner", piece.captor ?? piece.seat!];
      const place = queues.get(`${keeper} ${isPrison}`) ?? 0;
      queues.set(`${keeper} ${isPrison}`, place + 1);
      if (place === 0) {
        scene.signs.push({ at: backyard(setting, view, keeper, isPrison, -1), sign: isPrison ? "prison" : "hospital" });
      }
      toy.at = backyard(setting, view, keeper, isPrison, place);
      if (!isPrison) Object.assign(toy, { tilt: 88, tiltToward: toy.facing + 180, at: toy.at.with(2, 5) });
    } else if (piece.status !== "field" && piece.status !== "serving") continue;
    else if (before && view.phase !== "deployment") {
      Object.assign(toy, { facing: before.facing, elevation: before.elevation });
    }
    toys.set(piece.id, toy);
  }
  scene.toys = toys;
  scene.spentShells = view.spent_shells;
}
