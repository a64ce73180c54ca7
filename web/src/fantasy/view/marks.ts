import { EMBLEMS } from "../../shell/liveries.ts";
import { bearing, type Point, type Scene, type Spot, type Viewer } from "./scene.ts";

const INK = "#33241a";
const RINGS = {
  able: { colour: "#fffdf0", width: 1.5, dash: [] },
  chosen: { colour: "#ffe14d", width: 4, dash: [] },
  target: { colour: "#ff6a4d", width: 2.5, dash: [5, 4] },
  aimed: { colour: "#ff2d16", width: 4, dash: [] },
};
const FOOT = new Path2D(
  "M-4-9q9-2 15 1t-1 6q-8-1-14 0zM-12-8h6v5h-6q-3-2 0-5zM-8 9q9 2 15-1t-1-6q-8 1-14 0zM-16 8h6V3h-6q-3 2 0 5z",
);
const SIDES = EMBLEMS.map((outline) => new Path2D(outline));
const EMBLEM_PX = { least: 6, most: 11 };
const SIGNS = {
  hospital: new Path2D("M-3-8h6v5h5v6H3v5h-6V3h-5v-6h5z"),
  prison: new Path2D("M-7-7h2V7h-2zM-1-7h2V7h-2zM5-7h2V7H5zM-8-1H8v2H-8z"),
};

/** Everything drawn over the table: it is flat on the screen, so it is the same for every viewer. */
export function drawMarks(
  context: CanvasRenderingContext2D,
  viewer: Viewer,
  { toys, marks, trail, signs, ping }: Scene,
) {
  function stroke(points: Point[], colour: string, width: number, dash: number[] = []) {
    context.beginPath();
    for (const point of points) context.lineTo(...point);
    context.setLineDash(dash);
    for (const [style, extra] of [["#33241a70", 2], [colour, 0]] as const) {
      [context.strokeStyle, context.lineWidth] = [style, width + extra];
      context.stroke();
    }
  }
  const line = (spots: Spot[], colour: string, width: number, dash?: number[]) =>
    stroke(spots.map((spot) => viewer.toScreen(spot)), colour, width, dash);
  const circle = ([x, y, z]: Spot, radius: number) =>
    Array.from(
      { length: 25 },
      (_, n): Spot => [x + radius * Math.cos(n * Math.PI / 12), y + radius * Math.sin(n * Math.PI / 12), z],
    );

  function badge([x, y]: Point, fill: string, face: string | Path2D, colour = INK) {
    context.save();
    context.translate(x, y);
    context.beginPath();
    context.arc(0, 0, 11, 0, 2 * Math.PI);
    [context.fillStyle, context.strokeStyle, context.lineWidth] = [fill, INK, 1.5];
    context.setLineDash([]);
    context.fill();
    context.stroke();
    context.fillStyle = colour;
    if (typeof face === "string") context.fillText(face, 0, 1);
    else context.fill(face);
    context.restore();
  }

  Object.assign(context, {
    lineCap: "round",
    lineJoin: "round",
    font: "bold 13px system-ui",
    textAlign: "center",
    textBaseline: "middle",
  });
  if (marks.zone) {
    const { start: [x0, y0], end: [x1, y1] } = marks.zone;
    line([[x0, y0, 0], [x1, y0, 0], [x1, y1, 0], [x0, y1, 0], [x0, y0, 0]], "#ffe14d", 3, [10, 9]);
  }
  for (const { id, tone } of marks.rings ?? []) {
    const toy = toys.get(id);
    if (!toy) continue;
    // The far part of a ring is left out, or it would be drawn across the figure.
    const [[x, y], [, head]] = [
      viewer.toScreen(toy.at),
      viewer.toScreen(toy.at.with(2, toy.at[2] + toy.height) as Spot),
    ];
    const ring = circle(toy.at, toy.width / 2 + 6).map((spot) => viewer.toScreen(spot));
    const half = Math.max(...ring.map(([other]) => other - x));
    const isHidden = ([left, top]: Point) => top < y && top > head && Math.abs(left - x) < half * 0.85;
    const gap = ring.findIndex(isHidden);
    const shown = [...ring.slice(gap + 1), ...ring.slice(0, gap + 1)].filter((point) => !isHidden(point));
    stroke(shown, RINGS[tone].colour, RINGS[tone].width, RINGS[tone].dash);
  }
  for (const { at, side, piece, width } of toys.values()) {
    if (side === null || piece.status !== "field") continue;
    // Under each figure, its side's shape, pale and dark by turns: owners must not differ by colour alone.
    const [x, y] = viewer.toScreen(at);
    const [besideX, besideY] = viewer.toScreen([at[0] + width / 2, at[1] + width / 2, at[2]]);
    const size = Math.max(EMBLEM_PX.least, Math.min(Math.hypot(besideX - x, besideY - y), EMBLEM_PX.most));
    context.save();
    context.translate(x - size / 2, y + 3);
    context.scale(size / 24, size / 24);
    context.setLineDash([]);
    [context.fillStyle, context.strokeStyle] = side % 2 ? ["#fffdf0", INK] : [INK, "#fffdf0"];
    context.lineWidth = 4;
    context.stroke(SIDES[side]!);
    context.fill(SIDES[side]!);
    context.restore();
  }
  for (const { at, sign } of signs) {
    badge(viewer.toScreen(at), "#fffdf0", SIGNS[sign], sign === "hospital" ? "#2c7a3a" : INK);
  }
  for (const { piece, at: [x, y, z], width } of toys.values()) {
    if (!piece.is_gun && piece.status !== "serving") continue;
    const [left, top] = viewer.toScreen([x, y - (viewer.isSolid ? 0 : width * 0.8), z + 60]);
    if (!piece.is_gun) badge([left, top - 14], "#fffdf0", SIGNS.prison);
    else badge([left, top - 14], piece.damaged ? "#8d8577" : "#f6b36b", piece.damaged ? "×" : String(piece.shells));
  }

  const places = new Map<number, Spot>();
  let spent = 0;
  for (const { piece, to, cost } of marks.footprints ?? []) {
    const from = places.get(piece) ?? toys.get(piece)?.at ?? to;
    places.set(piece, to);
    const [start, end] = [viewer.toScreen(from), viewer.toScreen(to)];
    stroke([start, end], "#fffdf0", 1.5, [2, 6]);
    if (!cost) continue;
    spent += cost;
    context.save();
    context.translate(...end);
    context.rotate(bearing(start, end) * Math.PI / 180);
    context.setLineDash([]);
    [context.fillStyle, context.strokeStyle, context.lineWidth] = ["#fffdf0", INK, 2];
    context.stroke(FOOT);
    context.fill(FOOT);
    context.restore();
  }
  for (const [id, at] of places) line(circle(at, (toys.get(id)?.width ?? 24) / 2 + 9), "#ffe14d", 3);
  const last = marks.footprints?.at(-1);
  if (last && spent) {
    badge(viewer.toScreen(last.to).map((value, axis) => value - axis * 44) as Point, "#ffe14d", String(spent));
  }
  if (ping && ping.progress < 1) {
    line(circle([...ping.at, 0], 20 + 110 * ping.progress), "#ffe14d", 6 * (1 - ping.progress));
  }
  if (marks.cursor) line(circle([...marks.cursor, 0], 6), "#fffdf0", 2);

  if (marks.arc?.length) {
    line(marks.arc, "#fffdf0", 3, [1, 9]);
    line(circle(marks.arc.at(-1)!, 16), "#ff2d16", 3);
  }
  const pulled = marks.band && toys.get(marks.band.id);
  if (pulled) {
    const [x, y, z] = pulled.at;
    const [across, down] = [Math.cos(pulled.facing * Math.PI / 180), Math.sin(pulled.facing * Math.PI / 180)];
    stroke(
      [
        viewer.toScreen([x - down * 26, y + across * 26, z + 20]),
        marks.band!.to,
        viewer.toScreen([x + down * 26, y - across * 26, z + 20]),
      ],
      "#f6b36b",
      4,
    );
    line([[x + across * 40, y + down * 40, z + 20], [x + across * 110, y + down * 110, z + 20]], "#fffdf0", 4);
  }
  if (trail.length) {
    line(trail, "#fff6d8c0", 2.5);
    const tip = viewer.toScreen(trail.at(-1)!);
    stroke([tip, [tip[0] + 0.1, tip[1]]], "#ff8a2c", 9);
  }
}
