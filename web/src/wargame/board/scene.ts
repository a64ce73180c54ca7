import type { SeatLivery } from "../../shell/liveries.ts";
import type { Setting } from "../game.ts";
import { centre, type Hex, hexAt, type Point, same } from "../hexes.ts";
import type { DangerMap, Moved, ReachMap, View, Zone } from "../wire.gen.ts";

/** A unit as it is drawn. A one-hex unit's tail is its head. */
export interface Piece {
  kind: string;
  seat: number;
  livery: SeatLivery;
  side: number;
  head: Point;
  tail: Point;
  facesLeft: boolean;
  isSpent: boolean;
  owesFight: boolean;
  /** From 0, upright, to 1, lying stunned. */
  fallen: number;
  opacity: number;
  /** Drawn this far from its base: a hop or a lunge. */
  sway: Point;
}

/** What is drawn on the grass and around pieces, apart from the pieces themselves. */
export interface Marks {
  zones?: { zone: Zone; livery: SeatLivery }[];
  selected?: number[];
  targets?: number[];
  aimedAt?: number | null;
  reach?: ReachMap | null;
  control?: Hex[];
  danger?: DangerMap | null;
  offered?: Hex[];
  moves?: Moved[];
  ghosts?: Piece[];
  hover?: Hex | null;
  cursor?: Hex | null;
}

export type Effect = (context: CanvasRenderingContext2D) => void;

export interface Scene {
  pieces: Map<number, Piece>;
  marks: Marks;
  effects: Set<Effect>;
}

export const pieceAt = (pieces: Scene["pieces"], hex: Hex) =>
  [...pieces].find(([, { head, tail }]) => same(hexAt(head), hex) || same(hexAt(tail), hex));

interface Standing {
  kind: string;
  seat: number;
  at: Hex;
  tail: Hex | null;
}

export function pieceFor(
  setting: Pick<Setting, "briefing" | "liveries">,
  view: View,
  { kind, seat, at, tail }: Standing,
): Piece {
  const side = view.players[seat]!.side ?? 0;
  const [headPoint, tailPoint] = [centre(at), centre(tail ?? at)];
  return {
    kind,
    seat,
    livery: setting.liveries[seat]!,
    side,
    head: headPoint,
    tail: tailPoint,
    facesLeft: tail ? headPoint.x < tailPoint.x : !setting.briefing.zones[side]!.south,
    isSpent: false,
    owesFight: false,
    fallen: 0,
    opacity: 1,
    sway: { x: 0, y: 0 },
  };
}
