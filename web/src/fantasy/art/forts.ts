import { Color, type Mesh, PlaneGeometry } from "three";
import { INK, LEAF, MORTAR, STONE } from "./palette.ts";
import { scatter, times } from "./scatter.ts";
import { ball, bothSides, box, join, moulded, painted, type Part, plate } from "./solids.ts";

const JOINT = 1.6;
const PARAPET_THICKNESS = 4;
const NOTCH_DEPTH = 8;
const CREVICE = "#655a4b";
const COPING = "#eadfc6";

type Quarry = () => Color;

function quarry(seed: number, mossShare: number): Quarry {
  const random = scatter(seed);
  return () => {
    const tint = new Color(random() < mossShare ? LEAF : "#dcb98a");
    return new Color(STONE).lerp(tint, random() * 0.7).multiplyScalar(0.9 + random() * 0.4);
  };
}

/** Stones and joints lie side by side in one plane, since layers would flicker from afar. */
function courses(width: number, height: number, stone: Quarry, courseHeight = 20): Part {
  const tile = (colour: Color | string, left: number, right: number, bottom: number, top: number) =>
    painted(colour, new PlaneGeometry(right - left, top - bottom)).translate(
      (left + right - width) / 2,
      (bottom + top) / 2,
      0,
    );
  const rows = Math.max(1, Math.round(height / courseHeight));
  const columns = Math.max(1, Math.round(width / 34));
  return join(
    times(rows, (row) => {
      const bottom = row * height / rows;
      const top = bottom + height / rows;
      const shift = row % 2;
      const edge = (column: number) => Math.min(width, Math.max(0, (column - shift / 2) * width / columns));
      const stones = times(columns + shift, (column) => [
        tile(MORTAR, edge(column), edge(column) + JOINT, bottom + JOINT, top),
        tile(stone(), edge(column) + JOINT, edge(column + 1), bottom + JOINT, top),
      ]);
      return [tile(MORTAR, 0, width, bottom, bottom + JOINT), ...stones.flat()];
    }).flat(),
  );
}

/** Calls `make` for each upright face of a block; it builds facing +Z, centred on the origin. */
function around(sizeX: number, sizeZ: number, make: (width: number, alongX: boolean) => Part[]): Part[] {
  return times(4, (quarter) => {
    const alongX = quarter % 2 === 0;
    return make(alongX ? sizeX : sizeZ, alongX).map((part) =>
      part.translate(0, 0, (alongX ? sizeZ : sizeX) / 2).rotateY(quarter * Math.PI / 2)
    );
  }).flat();
}

function battlements(width: number, floor: number, height: number, stone: Quarry): Part[] {
  const sill = height - Math.min(NOTCH_DEPTH, height / 2);
  const merlons = Math.max(2, Math.round(width / 34));
  const pitch = width / (merlons * 2 - 1);
  return [
    ...bothSides((side) => [
      courses(width, sill - 2, stone, 13).translate(0, 0, PARAPET_THICKNESS / 2).rotateY(side > 0 ? 0 : Math.PI),
      box(STONE, [0.4, sill - 2, PARAPET_THICKNESS - 0.2], [side * (width / 2 - 0.4), sill / 2 - 1, 0]),
    ]),
    box(COPING, [width, 2, PARAPET_THICKNESS], [0, sill - 1, 0]),
    ...times(
      merlons,
      (index) =>
        box(COPING, [pitch, height - sill, PARAPET_THICKNESS], [
          (index * 2 + 0.5) * pitch - width / 2,
          (sill + height) / 2,
          0,
        ]),
    ),
  ].map((part) => part.translate(0, floor, -PARAPET_THICKNESS / 2));
}

function towerWindow(height: number): Part[] {
  const arch = (colour: string, half: number, tall: number, depth: number) =>
    plate(colour, [[-half, -tall], [half, -tall], [half, tall - half], [0, tall], [-half, tall - half]], depth)
      .rotateY(-Math.PI / 2).translate(0, height * 0.66, 0);
  return [arch(COPING, 11, 21, 2), arch(INK, 6, 15, 4), box("#c4694a", [26, 4, 5], [0, height * 0.66 - 21, 0])];
}

/** The top has to stay level for figures, so the damage is shown as dark bites out of the faces. */
function breaches(width: number, height: number): Part[] {
  const count = Math.floor(width / 55);
  return times(count, (index) => {
    const depth = height * (index % 2 ? 0.45 : 0.7);
    return plate(
      CREVICE,
      [[-13, 0], [-7, -depth * 0.45], [-2, -depth * 0.4], [2, -depth], [6, -depth * 0.35], [14, 0]],
      1.6,
    )
      .rotateY(-Math.PI / 2).translate(((index + 0.5) / count - 0.5) * width, height - 0.3, 0);
  });
}

function rubble(width: number, height: number): Part[] {
  const random = scatter(width);
  return times(Math.ceil(width / 22), (index) => {
    const radius = height * (0.18 + random() * 0.18);
    return ball(index % 3 === 1 ? LEAF : STONE, radius, [0, 0, 0], 5).rotateX(random() * 3)
      .translate((random() - 0.5) * (width - radius * 2), radius * 0.6, 0);
  });
}

export function obstacleModel(
  kind: "wall" | "tower" | "ruin",
  sizeX: number,
  sizeZ: number,
  height: number,
  parapet: number,
): Mesh {
  return moulded([kind, sizeX, sizeZ, height, parapet], () => {
    const stone = quarry(sizeX * 7 + sizeZ, kind === "ruin" ? 0.4 : 0.03);
    const paving = courses(sizeX, sizeZ, stone).rotateX(-Math.PI / 2).translate(0, height, sizeZ / 2);
    return [
      paving,
      ...around(sizeX, sizeZ, (width, alongX) => {
        if (kind === "ruin") {
          return [courses(width, height, stone, 12), ...breaches(width, height), ...rubble(width, height)];
        }
        const guarded = parapet > 0 && (kind === "tower" || alongX === sizeX >= sizeZ);
        return [
          courses(width, height, stone),
          ...(guarded ? battlements(width, height, parapet, stone) : []),
          ...(kind === "tower" ? towerWindow(height) : []),
        ];
      }),
    ];
  });
}
