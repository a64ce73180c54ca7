import { centre, CORNERS, HEX_RADIUS, HEX_WIDTH, ROW_HEIGHT } from "../hexes.ts";

export const GRASS = "#93ab62";
const FRAME = 70;
const TILE_HEXES = 8;
const WASH_SCALE = 0.03;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const fieldBox = (columns: number, rows: number): Box => ({
  x: -HEX_WIDTH / 2,
  y: -HEX_RADIUS,
  width: (columns + 0.5) * HEX_WIDTH,
  height: (rows - 1) * ROW_HEIGHT + 2 * HEX_RADIUS,
});

/** The same meadow every time. */
function scatter(seed: number): () => number {
  return () => (seed = seed * 48271 % 2147483647) / 2147483647;
}

export function newCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.ceil(width), Math.ceil(height)];
  return canvas.getContext("2d")!;
}

/** Broad, soft strokes of colour. They are only paint: the game has no terrain. */
function paintWash(field: Box): HTMLCanvasElement {
  const context = newCanvas(field.width * WASH_SCALE, field.height * WASH_SCALE);
  const { width, height } = context.canvas;
  const random = scatter(7);
  const colours = ["#b9c273", "#6f9450", "#a8bd6c", "#7f9f58", "#c9c184", "#85a862"];
  context.fillStyle = GRASS;
  context.fillRect(0, 0, width, height);
  for (let dab = 0; dab < 900; dab++) {
    const radius = (50 + random() ** 3 * 750) * WASH_SCALE;
    const colour = colours[dab % colours.length]!;
    context.setTransform(1.7, -0.25, 0, 1, random() * width, random() * height);
    const gradient = context.createRadialGradient(0, 0, 0, 0, 0, radius);
    gradient.addColorStop(0, `${colour}50`);
    gradient.addColorStop(1, `${colour}00`);
    context.fillStyle = gradient;
    context.fillRect(-radius, -radius, 2 * radius, 2 * radius);
  }
  return context.canvas;
}

/** Hex lines, tufts and flowers, as a repeating tile drawn for one level of zoom. */
function paintTile(scale: number): CanvasPattern {
  const [width, height] = [TILE_HEXES * HEX_WIDTH, TILE_HEXES * ROW_HEIGHT];
  const context = newCanvas(width * scale, height * scale);
  const [across, down] = [context.canvas.width / width, context.canvas.height / height];
  context.scale(across, down);
  context.lineCap = "round";
  for (let row = -1; row <= TILE_HEXES; row++) {
    for (let column = -1; column <= TILE_HEXES; column++) {
      const { x, y } = centre([column, row]);
      CORNERS.slice(0, 4).forEach((corner, n) => context[n ? "lineTo" : "moveTo"](x + corner.x, y + corner.y));
    }
  }
  context.strokeStyle = scale < 0.2 ? "#2f451a18" : "#2f451a30";
  context.lineWidth = Math.max(1.8, 0.9 / scale);
  context.stroke();

  const random = scatter(11);
  context.lineWidth = 2;
  for (let tuft = 0; tuft < 130; tuft++) {
    const [x, y] = [15 + random() * (width - 30), 18 + random() * (height - 30)];
    context.beginPath();
    if (tuft % 9) {
      for (const lean of [-7, 0, 6]) {
        context.moveTo(x + lean / 3, y);
        context.quadraticCurveTo(x + lean / 2, y - 6, x + lean, y - 7 - random() * 6);
      }
      context.strokeStyle = tuft % 3 ? "#4d702f55" : "#dde6a066";
      context.stroke();
    } else {
      for (const [dx, dy] of [[0, 0], [9, 4], [2, 9]] as const) {
        context.moveTo(x + dx, y + dy);
        context.arc(x + dx, y + dy, 2.3, 0, 2 * Math.PI);
      }
      context.fillStyle = tuft % 2 ? "#fffbe6b0" : "#f3d45cb0";
      context.fill();
    }
  }
  const pattern = context.createPattern(context.canvas, "repeat")!;
  pattern.setTransform(new DOMMatrix().scale(1 / across, 1 / down));
  return pattern;
}

export class Terrain {
  private readonly wash: HTMLCanvasElement;
  private readonly tiles = new Map<number, CanvasPattern>();

  constructor(readonly field: Box) {
    this.wash = paintWash(field);
  }

  /** `scale` is device pixels to a board unit. */
  draw(context: CanvasRenderingContext2D, scale: number) {
    const { x, y, width, height } = this.field;
    const rim = (inset: number, colour: string, thickness: number) => {
      context.strokeStyle = colour;
      context.lineWidth = thickness;
      context.strokeRect(x - inset, y - inset, width + 2 * inset, height + 2 * inset);
    };
    context.lineJoin = "round";
    rim(FRAME, "#0005", 50);
    rim(FRAME / 2, "#8a5a30", FRAME);
    rim(FRAME * 0.85, "#b07c47", 12);
    rim(FRAME * 0.45, "#7a4d28", 4);
    context.drawImage(this.wash, x, y, width, height);
    const level = Math.min(2, 2 ** Math.ceil(Math.log2(scale)));
    if (!this.tiles.has(level)) this.tiles.set(level, paintTile(level));
    context.fillStyle = this.tiles.get(level)!;
    context.fillRect(x, y, width, height);
    rim(0, "#3a2412aa", 10);
  }
}
