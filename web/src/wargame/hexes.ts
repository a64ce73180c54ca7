export type Hex = [number, number];
export interface Point {
  x: number;
  y: number;
}

export const HEX_WIDTH = 100;
export const HEX_RADIUS = HEX_WIDTH / Math.sqrt(3);
export const ROW_HEIGHT = HEX_RADIUS * 1.5;

/** Corner `n` and corner `n + 1` bound the edge that faces direction `n`, clockwise from east. */
export const CORNERS: Point[] = Array.from({ length: 7 }, (_, corner) => ({
  x: HEX_RADIUS * Math.cos((corner - 0.5) * Math.PI / 3),
  y: HEX_RADIUS * Math.sin((corner - 0.5) * Math.PI / 3),
}));

export const centre = ([column, row]: Hex): Point => ({ x: (column + (row & 1) / 2) * HEX_WIDTH, y: row * ROW_HEIGHT });
export const same = (a: Hex | null, b: Hex | null) => a !== null && b !== null && a[0] === b[0] && a[1] === b[1];
export const between = (a: Point, b: Point, share = 0.5): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});
export const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
export const covers = (unit: { at: Hex; tail: Hex | null }, hex: Hex) => same(unit.at, hex) || same(unit.tail, hex);

export function hexAt(point: Point): Hex {
  const upper = Math.floor(point.y / ROW_HEIGHT);
  const [a, b] = [upper, upper + 1].map((row): Hex => [Math.round(point.x / HEX_WIDTH - (row & 1) / 2) + 0, row]);
  return apart(centre(a!), point) <= apart(centre(b!), point) ? a! : b!;
}

export function neighbour(hex: Hex, direction: number): Hex {
  const { x, y } = centre(hex);
  const angle = direction * Math.PI / 3;
  return hexAt({ x: x + HEX_WIDTH * Math.cos(angle), y: y + HEX_WIDTH * Math.sin(angle) });
}

/** `hex`, moved as `from` would be to land on `to`. */
export function shifted(hex: Hex, from: Hex, to: Hex): Hex {
  const [point, start, end] = [centre(hex), centre(from), centre(to)];
  return hexAt({ x: point.x + end.x - start.x, y: point.y + end.y - start.y });
}
