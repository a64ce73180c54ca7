import {
  BoxGeometry,
  CanvasTexture,
  Group,
  Mesh,
  MeshLambertMaterial,
  PlaneGeometry,
  RepeatWrapping,
  SphereGeometry,
  SRGBColorSpace,
} from "three";
import { BONE, FLAME, GOLD, LEAF, RED, WATER, WHITE } from "./palette.ts";
import { scatter, starCorners, times } from "./scatter.ts";
import { box, join, painted, type Part, plate, rod, toy } from "./solids.ts";

const FLOOR_Y = -6;
const FLOOR_SIZE = 16000;
const PLANK_TILE = 1600;

/** The pen draws in millimetres. */
function printed(
  width: number,
  depth: number,
  pixels: number,
  draw: (pen: CanvasRenderingContext2D) => void,
): CanvasTexture {
  const canvas = document.createElement("canvas");
  canvas.width = pixels;
  canvas.height = Math.round(pixels * depth / width);
  const pen = canvas.getContext("2d");
  if (pen) {
    pen.scale(canvas.width / width, canvas.height / depth);
    draw(pen);
  }
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  texture.anisotropy = 4;
  return texture;
}

function printMeadow(pen: CanvasRenderingContext2D, width: number, depth: number): void {
  const random = scatter(11);
  pen.fillStyle = "#76ad58";
  pen.fillRect(0, 0, width, depth);
  for (let patch = 0; patch < 70; patch++) {
    const [x, y, radius] = [random() * width, random() * depth, 70 + random() * 170];
    const colour = patch % 2 ? "#a6cc6c" : "#58984e";
    const glow = pen.createRadialGradient(x, y, radius * 0.3, x, y, radius);
    glow.addColorStop(0, `${colour}66`);
    glow.addColorStop(1, `${colour}00`);
    pen.fillStyle = glow;
    pen.fillRect(x - radius, y - radius, radius * 2, radius * 2);
  }
  for (let fibre = 0; fibre < 16000; fibre++) {
    pen.fillStyle = fibre % 2 ? "#ffffff12" : "#1c401212";
    pen.fillRect(random() * width, random() * depth, 1 + random() * 3, 1 + random() * 3);
  }
  pen.lineCap = "round";
  pen.lineWidth = 1.6;
  pen.strokeStyle = "#3f7d3a55";
  for (let tuft = 0; tuft < 150; tuft++) {
    pen.stroke(new Path2D(`M${random() * width} ${random() * depth}l-4-7m7 7v-10m3 10l4-7`));
  }
  pen.lineWidth = 44;
  pen.strokeStyle = "#437c41";
  pen.strokeRect(0, 0, width, depth);
  pen.lineWidth = 3;
  pen.strokeStyle = BONE;
  pen.setLineDash([13, 10]);
  pen.strokeRect(11, 11, width - 22, depth - 22);
}

function printPlanks(pen: CanvasRenderingContext2D): void {
  const random = scatter(5);
  const breadth = PLANK_TILE / 10;
  for (let top = 0; top < PLANK_TILE; top += breadth) {
    pen.fillStyle = `hsl(${31 + random() * 4} 50% ${59 + random() * 8}%)`;
    pen.fillRect(0, top, PLANK_TILE, breadth);
    pen.fillStyle = "#7a4a2018";
    for (let grain = 0; grain < 26; grain++) {
      pen.beginPath();
      pen.ellipse(
        300 + random() * (PLANK_TILE - 600),
        top + random() * breadth,
        100 + random() * 200,
        2,
        0,
        0,
        Math.PI * 2,
      );
      pen.fill();
    }
    pen.fillStyle = "#8f6238";
    pen.fillRect(0, top, PLANK_TILE, 3);
    pen.fillRect(random() * PLANK_TILE, top, 3, breadth);
  }
}

function block(colour: string): Part {
  const faces = times(
    4,
    (quarter) => plate(WHITE, starCorners(5, 28, 13), 3).translate(40, 40, 0).rotateY(quarter * Math.PI / 2),
  );
  return join([box(colour, [80, 80, 80], [0, 40, 0]), ...faces]);
}

function crayon(colour: string): Part {
  return join([
    rod(colour, [-70, 10, 0], [55, 10, 0], 9, 9, 8),
    rod(BONE, [-45, 10, 0], [25, 10, 0], 10, 10, 8),
    rod(colour, [55, 10, 0], [80, 10, 0], 8, 2, 8),
  ]);
}

function beachBall(): Part {
  const gores = [RED, WHITE, WATER, WHITE, GOLD, WHITE].map((colour, index) =>
    painted(colour, new SphereGeometry(90, 3, 12, index * Math.PI / 3, Math.PI / 3))
  );
  return join(gores).rotateX(0.7).rotateZ(0.4).translate(0, 90, 0);
}

export function roomModel(sizeX: number, sizeZ: number): Group {
  const meadow = printed(sizeX, sizeZ, 2048, (pen) => printMeadow(pen, sizeX, sizeZ));
  const mat = new Mesh(new BoxGeometry(sizeX, -FLOOR_Y, sizeZ), new MeshLambertMaterial({ map: meadow }));
  mat.position.set(sizeX / 2, FLOOR_Y / 2, sizeZ / 2);

  const planks = printed(PLANK_TILE, PLANK_TILE, 1024, printPlanks);
  planks.wrapS = planks.wrapT = RepeatWrapping;
  planks.repeat.setScalar(FLOOR_SIZE / PLANK_TILE);
  // The offset keeps the floor from showing through the thin mat on coarse depth buffers.
  const varnish = new MeshLambertMaterial({
    map: planks,
    polygonOffset: true,
    polygonOffsetFactor: 1,
    polygonOffsetUnits: 2,
  });
  const floor = new Mesh(new PlaneGeometry(FLOOR_SIZE, FLOOR_SIZE, 8, 8).rotateX(-Math.PI / 2), varnish);
  floor.position.set(sizeX / 2, FLOOR_Y, sizeZ / 2);
  mat.receiveShadow = floor.receiveShadow = true;

  const clutter = toy(join([
    block(RED).rotateY(0.2).translate(sizeX * 0.2, 0, -340),
    block(WATER).rotateY(-0.2).translate(sizeX * 0.2 + 100, 0, -350),
    block(GOLD).rotateY(0.5).translate(sizeX * 0.2 + 50, 80, -345),
    block(LEAF).rotateY(0.8).translate(sizeX + 340, 0, sizeZ * 0.7),
    beachBall().translate(sizeX * 0.85, 0, -400),
    crayon(FLAME).rotateY(1.2).translate(-330, 0, sizeZ * 0.4),
    crayon(WATER).rotateY(1.8).translate(-390, 0, sizeZ * 0.4 + 70),
    crayon(RED).rotateY(0.3).translate(sizeX * 0.6, 0, sizeZ + 330),
  ]));
  clutter.position.y = FLOOR_Y;
  return new Group().add(mat, floor, clutter);
}
