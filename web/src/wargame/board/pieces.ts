import { EMBLEMS } from "../../shell/liveries.ts";
import { GLYPHS } from "../art/glyphs.ts";
import { figureOf, type Picture, pictureOf } from "../figures.ts";
import { between, type Point } from "../hexes.ts";
import type { Briefing } from "../wire.gen.ts";
import type { Piece, Scene } from "./scene.ts";
import { newCanvas } from "./terrain.ts";

type Context = CanvasRenderingContext2D;

/** Below this zoom a figure is a smudge, so units become counters with a glyph. */
export const FIGURES_FROM_ZOOM = 0.23;
const FEET_BELOW_CENTRE = 24;
const SWORDS =
  "M3 1l9 9 9-9 2 2-9 9 4 4 2-2 2 2-2 2 3 3-2 2-3-3-2 2-2-2 2-2-4-4-4 4 2 2-2 2-2-2-3 3-2-2 3-3-2-2 2-2 2 2 4-4-9-9z";
const STAR = EMBLEMS[5]!;

const paths = new Map<string, Path2D>();

function stamp(context: Context, outline: string, { x, y }: Point, size: number, colour: string) {
  if (!paths.has(outline)) paths.set(outline, new Path2D(outline));
  context.save();
  context.translate(x - size / 2, y - size / 2);
  context.scale(size / 24, size / 24);
  context.fillStyle = colour;
  context.fill(paths.get(outline)!);
  context.restore();
}

/** A disc, or for two hexes a capsule, seen at a slant if `squash` is under 1. */
function slab(context: Context, piece: Piece, radius: number, colour: string, drop = 0, squash = 1) {
  context.save();
  context.translate(0, drop);
  context.scale(1, squash);
  context.beginPath();
  context.moveTo(piece.head.x, piece.head.y / squash);
  context.lineTo(piece.tail.x + 0.01, piece.tail.y / squash);
  context.strokeStyle = colour;
  context.lineWidth = 2 * radius;
  context.stroke();
  context.restore();
}

export class PiecePainter {
  private readonly images = new Map<Picture, HTMLImageElement>();
  private readonly sprites = new Map<Picture, Map<number, HTMLCanvasElement>>();

  constructor(private readonly briefing: Briefing, private readonly onLoaded: () => void) {}

  draw(context: Context, { pieces, marks }: Scene, zoom: number, isVisible: (point: Point) => boolean) {
    const asFigures = zoom >= FIGURES_FROM_ZOOM;
    const shown = [...pieces, ...(marks.ghosts ?? []).map((ghost): [number, Piece] => [-1, ghost])]
      .filter(([, piece]) => isVisible(piece.head))
      .sort(([, a], [, b]) => a.head.y + a.tail.y - b.head.y - b.tail.y);
    context.lineCap = "round";
    for (const [id, piece] of shown) {
      const ring = id === marks.aimedAt
        ? "#ff2d16"
        : marks.selected?.includes(id)
        ? "#ffe14d"
        : marks.targets?.includes(id) && "#ffb3a0";
      const [drop, squash] = asFigures ? [FEET_BELOW_CENTRE - 4, 0.6] : [0, 1];
      context.globalAlpha = piece.opacity;
      if (ring) {
        slab(context, piece, 56, "#33241a", drop, squash + 0.04);
        slab(context, piece, 53, ring, drop, squash + 0.04);
      }
      if (asFigures) this.drawBase(context, piece);
    }
    const scale = context.getTransform().a;
    for (const [, piece] of shown) {
      context.globalAlpha = piece.opacity * (piece.isSpent ? 0.62 : 1);
      if (asFigures) this.drawFigure(context, piece, scale);
      else this.drawCounter(context, piece);
      context.globalAlpha = piece.opacity;
      drawSigns(context, piece);
    }
    context.globalAlpha = 1;
  }

  private drawBase(context: Context, piece: Piece) {
    const { livery } = piece;
    const top = FEET_BELOW_CENTRE - 6;
    slab(context, piece, 44, "#1e2a1040", top + 9, 0.58);
    slab(context, piece, 41, livery.dark, top + 6, 0.56);
    slab(context, piece, 41, piece.isSpent ? livery.dark : livery.main, top, 0.56);
    // A pale top inside the owner's rim, so that the figure stands out from its base.
    slab(context, piece, 31, piece.isSpent ? "#8d8a66" : "#e6dcae", top - 0.5, 0.54);
  }

  private drawFigure(context: Context, piece: Piece, scale: number) {
    const picture = pictureOf(this.briefing, piece.kind, piece.livery, piece.facesLeft);
    const middle = between(piece.head, piece.tail);
    const size = 0.82;
    // On a slanting base the figure stands toward the front, and so covers it.
    const feet = middle.y + FEET_BELOW_CENTRE + Math.abs(piece.head.y - piece.tail.y) * 0.22;
    const sprite = this.sprite(picture, scale * size);
    context.save();
    context.translate(middle.x + piece.sway.x, feet + piece.sway.y);
    context.scale(piece.facesLeft ? -size : size, size);
    context.translate(piece.fallen * 44, piece.fallen * -18);
    context.rotate(piece.fallen * (picture.width > 150 ? -0.6 : -1.35));
    if (sprite) context.drawImage(sprite, -picture.width / 2, -picture.groundY, picture.width, picture.height);
    context.restore();
    const front = piece.head.y >= piece.tail.y ? piece.head : piece.tail;
    const emblem = { x: front.x + 27, y: front.y + FEET_BELOW_CENTRE + 4 };
    stamp(context, EMBLEMS[piece.side]!, emblem, 21, piece.livery.dark);
    stamp(context, EMBLEMS[piece.side]!, emblem, 14, "#fff");
  }

  private drawCounter(context: Context, piece: Piece) {
    const { livery } = piece;
    // Alternate sides get a pale and a dark rim, which holds in greyscale where emblems are too small.
    slab(context, piece, 48, piece.side % 2 ? "#fffdf0" : "#20160e");
    slab(context, piece, 41, livery.main);
    stamp(context, GLYPHS[figureOf(this.briefing, piece.kind)], between(piece.head, piece.tail), 66, livery.ink);
  }

  /** Drawing an SVG each frame is slow, so each is rasterised once for each level of zoom. */
  private sprite(picture: Picture, scale: number): HTMLCanvasElement | null {
    let image = this.images.get(picture);
    if (!image) {
      this.images.set(picture, image = new Image());
      this.sprites.set(picture, new Map());
      image.onload = this.onLoaded;
      image.src = picture.address;
    }
    if (!image.complete) return null;
    const level = 1.5 ** Math.ceil(Math.log(scale) / Math.log(1.5));
    const levels = this.sprites.get(picture)!;
    if (!levels.has(level)) {
      const context = newCanvas(picture.width * level, picture.height * level);
      context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
      levels.set(level, context.canvas);
    }
    return levels.get(level)!;
  }
}

function drawSigns(context: Context, piece: Piece) {
  const { x, y } = between(piece.head, piece.tail);
  if (piece.fallen === 1 && piece.opacity === 1) {
    for (const [dx, dy] of [[-26, -26], [0, -36], [26, -26]] as const) {
      stamp(context, STAR, { x: x + dx, y: y + dy }, 30, "#33241a");
      stamp(context, STAR, { x: x + dx, y: y + dy }, 21, "#ffe14d");
    }
  } else if (piece.owesFight) {
    const at = { x: x - 32, y: y - 30 };
    stamp(context, EMBLEMS[0]!, at, 50, "#33241a");
    stamp(context, EMBLEMS[0]!, at, 43, "#fff6d8");
    stamp(context, SWORDS, at, 23, "#9c1d10");
  }
}
