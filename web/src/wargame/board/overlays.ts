import { centre, CORNERS, type Hex, HEX_RADIUS, neighbour } from "../hexes.ts";
import type { Zone } from "../wire.gen.ts";
import type { Marks } from "./scene.ts";

type Context = CanvasRenderingContext2D;

function area(hexes: Hex[], size = 1): Path2D {
  const path = new Path2D();
  for (const hex of hexes) {
    const { x, y } = centre(hex);
    CORNERS.forEach((corner, n) => path[n ? "lineTo" : "moveTo"](x + corner.x * size, y + corner.y * size));
  }
  return path;
}

function border(hexes: Hex[]): Path2D {
  const inside = new Set(hexes.map(String));
  const path = new Path2D();
  for (const hex of hexes) {
    const { x, y } = centre(hex);
    for (let direction = 0; direction < 6; direction++) {
      if (inside.has(String(neighbour(hex, direction)))) continue;
      path.moveTo(x + CORNERS[direction]!.x, y + CORNERS[direction]!.y);
      path.lineTo(x + CORNERS[direction + 1]!.x, y + CORNERS[direction + 1]!.y);
    }
  }
  return path;
}

function hatching(hexes: Hex[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of hexes.map(centre)) {
    for (const [offset, half] of [[-18, 20], [0, 30], [18, 20]] as const) {
      path.moveTo(x + offset - half, y + offset + half);
      path.lineTo(x + offset + half, y + offset - half);
    }
  }
  return path;
}

function dots(hexes: Hex[], radius: number): Path2D {
  const path = new Path2D();
  for (const { x, y } of hexes.map(centre)) {
    path.moveTo(x + radius, y);
    path.arc(x, y, radius, 0, 2 * Math.PI);
  }
  return path;
}

function zoneHexes({ left, top, right, bottom }: Zone): Hex[] {
  const width = right - left + 1;
  return Array.from({ length: width * (bottom - top + 1) }, (_, n) => [left + n % width, top + Math.floor(n / width)]);
}

interface Layer {
  path: Path2D;
  colour: string;
  /** A stroke of this width; without it, a fill. */
  width?: number;
  dash?: number[];
}

/** Each overlay has a pattern as well as a colour: dots for reach, hatching for control, dashes for range. */
export function layersFor(marks: Marks): Layer[] {
  const layers: Layer[] = [];
  const region = (hexes: Hex[], fill: string, colour: string, width: number, dash?: number[]) =>
    layers.push({ path: area(hexes), colour: fill }, { path: border(hexes), colour, width, dash });
  for (const { zone, livery } of marks.zones ?? []) region(zoneHexes(zone), `${livery.light}38`, livery.main, 9);
  if (marks.danger) {
    region(marks.danger.shots, "#4a216818", "#4a2168b0", 6, [2, 16]);
    region(marks.danger.melee, "#b0200f20", "#9c1d10d0", 7);
  }
  layers.push({ path: hatching(marks.control ?? []), colour: "#8e1a0f70", width: 5 });
  if (marks.reach) {
    const { stops, range } = marks.reach;
    region(range.map(({ at }) => at), "#ffe9a020", "#3b2a12b0", 5, [16, 14]);
    region(stops.map(({ at }) => at), "#ffffff48", "#fffdf0", 5);
    layers.push({ path: dots(stops.filter((stop) => !stop.contact).map(({ at }) => at), 6), colour: "#fffdf0" });
    layers.push({ path: dots(stops.filter((stop) => stop.contact).map(({ at }) => at), 11), colour: "#9c1d10" });
  }
  region(marks.offered ?? [], "#ffe27a80", "#fffdf0", 5);
  const trails = new Path2D();
  for (const { path } of marks.moves ?? []) {
    path.map(centre).forEach(({ x, y }, n) => trails[n ? "lineTo" : "moveTo"](x, y));
  }
  layers.push({ path: trails, colour: "#33241a90", width: 7, dash: [1, 17] });
  if (marks.hover) layers.push({ path: area([marks.hover], 1 - 5 / HEX_RADIUS), colour: "#fffdf0c0", width: 4 });
  if (marks.cursor) {
    const path = area([marks.cursor], 1.1);
    layers.push({ path, colour: "#20160e", width: 16 }, { path, colour: "#fffdf0", width: 8 });
  }
  return layers;
}

export function drawLayers(context: Context, layers: Layer[]) {
  context.lineCap = context.lineJoin = "round";
  for (const { path, colour, width, dash } of layers) {
    context.fillStyle = context.strokeStyle = colour;
    context.setLineDash(dash ?? []);
    if (width) context.lineWidth = width;
    if (width) context.stroke(path);
    else context.fill(path);
  }
  context.setLineDash([]);
}
