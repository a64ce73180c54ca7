/** What the editor's tools do to a scenario. Whether the result can be played is for the server to say. */
import type { DraftState } from "../../workshop/draft.ts";
import { changed, type Table, valueAt } from "../../workshop/tables.ts";
import type { Point } from "../view/scene.ts";
import type { Area, Army, Briefing, PieceView, Scenario, Station, View } from "../wire.gen.ts";
import { onGrid, Site } from "./forts.ts";

export const TOOLS = ["wall", "tower", "gate", "ruin", "place", "move", "erase", "zone"] as const;
export const TWO_TAPS = ["wall", "ruin", "move", "zone"];

export interface Wish {
  tool: typeof TOOLS[number];
  seat: number;
  side: number;
  /** The list of an army that a new piece goes on, and its kind: `placed_guns cannon`. */
  piece: string;
}

const whole = ([x, y]: number[]): Point => [Math.round(x!), Math.round(y!)];
const piecesOf = ({ shown }: DraftState) => (shown!.view as View).pieces;

export const siteOf = ({ table, shown }: DraftState, reach: number) =>
  new Site((table as unknown as Scenario).buildings, (shown!.briefing as Briefing).rules.sizes, reach);

export function pieceAt(state: DraftState, [x, y]: Point, reach: number): PieceView | undefined {
  const { sizes, figures } = (state.shown!.briefing as Briefing).rules;
  const apart = ({ at, is_gun, kind }: PieceView) =>
    Math.hypot(at[0] - x, at[1] - y) - (is_gun ? sizes.gun_width : figures[kind]!.width) / 2;
  return piecesOf(state).filter((piece) => apart(piece) <= reach).sort((a, b) => apart(a) - apart(b))[0];
}

/** With no `to` the piece is taken off. Its whole army is then placed, so that no other piece shifts. */
function withPieceMoved(state: DraftState, moved: PieceView, to: Point | null): Table {
  const kept = piecesOf(state).filter((piece) => piece.seat === moved.seat && (to || piece !== moved));
  const stations = (isGun: boolean) =>
    kept.filter(({ is_gun }) => is_gun === isGun).map((it) => ({
      kind: it.kind,
      at: whole(it === moved ? to! : it.at),
    }));
  const path = ["armies", moved.seat!];
  const placed = { warriors: 0, figures: {}, guns: [], placed_guns: stations(true), placed_figures: stations(false) };
  return changed(state.table, path, { ...valueAt(state.table, path) as Army, ...placed });
}

export function withToolUsed(state: DraftState, wish: Wish, first: Point, last: Point, reach: number): Table | null {
  const [{ table }, { tool }, site] = [state, wish, siteOf(state, reach)];
  if (tool === "zone") {
    const edges = (table as unknown as Scenario).table;
    const corner = (point: Point) =>
      onGrid(point).map((it, axis) => (it < reach ? 0 : it > edges[axis]! - reach ? edges[axis] : it));
    return changed(table, ["zones", wish.side], { start: corner(first), end: corner(last) });
  }
  if (tool === "place") {
    const [list, kind] = wish.piece.split(" ");
    const path = ["armies", wish.seat, list!];
    return changed(table, path, [...valueAt(table, path) as Station[] ?? [], { kind, at: whole(last) }]);
  }
  const to = tool === "move" ? last : null;
  const piece = (tool === "move" || tool === "erase") && pieceAt(state, first, site.under(first) ? 0 : reach);
  if (piece) return withPieceMoved(state, piece, to);
  const buildings = tool === "tower"
    ? site.withTower(last)
    : tool === "gate"
    ? site.withGate(last)
    : tool === "wall" || tool === "ruin"
    ? site.withWall(tool, first, last)
    : site.withMoved(first, to);
  return JSON.stringify(buildings) === JSON.stringify(site.buildings) ? null : { ...table, buildings };
}

/** The placed pieces go back to being counts, which are laid out in the zone. */
export function formedUp({ placed_guns = [], placed_figures = [], ...army }: Partial<Army>): Partial<Army> {
  const men = new Map(Object.entries(army.figures ?? {}));
  for (const { kind } of placed_figures) men.set(kind, (men.get(kind) ?? 0) + 1);
  const { warrior = 0, ...figures } = Object.fromEntries(men);
  const guns = [...army.guns ?? [], ...placed_guns.map(({ kind }) => kind)];
  return { ...army, warriors: (army.warriors ?? 0) + warrior, figures, guns };
}

/** The zones are stretched with the table. */
export function resized(table: Table, size: Point): Table {
  const { zones, table: before } = table as unknown as Scenario;
  const scaled = (point: Point) => whole(point.map((it, axis) => it * size[axis]! / before[axis]!));
  return { ...table, table: size, zones: zones.map(({ start, end }) => ({ start: scaled(start), end: scaled(end) })) };
}

/** A third and a fourth side start in the middle of the long edges. */
export function zonesFor({ zones, table: [length, width] }: Scenario, count: number): Area[] {
  const more = [0, 0.8].map((share): Area => ({
    start: whole([length * 0.38, width * share]),
    end: whole([length * 0.62, width * (share + 0.2)]),
  }));
  return [...zones, ...more.slice(zones.length - 2, count - 2)];
}
