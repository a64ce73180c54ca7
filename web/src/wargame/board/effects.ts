import { apart, between, type Point } from "../hexes.ts";
import type { Effect } from "./scene.ts";

function alongArc(from: Point, to: Point, progress: number): Point {
  const { x, y } = between(from, to, progress);
  return { x, y: y - 15 - apart(from, to) * 0.9 * progress * (1 - progress) };
}

function disc(context: CanvasRenderingContext2D, { x, y }: Point, radius: number, colour: string) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = colour;
  context.fill();
}

export const arrow = (from: Point, to: Point, progress: number): Effect => (context) => {
  const [tip, behind] = [alongArc(from, to, progress), alongArc(from, to, progress - 0.02)];
  context.translate(tip.x, tip.y);
  context.rotate(Math.atan2(tip.y - behind.y, tip.x - behind.x));
  context.fillStyle = "#33241a";
  context.fill(new Path2D("M0 0l-18-8v5h-48v6h48v5z"));
  context.fillStyle = "#fffdf0";
  context.fill(new Path2D("M-48 0l-10-9h-14l8 9-8 9h14z"));
};

export const puff = (at: Point, progress: number, colour: string): Effect => (context) => {
  context.globalAlpha = 1 - progress;
  for (let cloud = 0; cloud < 7; cloud++) {
    const reach = 12 + 55 * Math.sqrt(progress);
    const point = {
      x: at.x + Math.cos(cloud * 0.9) * reach,
      y: at.y + Math.sin(cloud * 0.9) * reach * 0.7 - progress * 25,
    };
    disc(context, point, 16 + progress * 14 + cloud % 3 * 4, colour);
  }
};

export const cannonball = (from: Point, to: Point, progress: number): Effect => (context) => {
  disc(context, between(from, to, progress), 12, "#0003");
  disc(context, alongArc(from, to, progress), 14, "#26222a");
  puff(from, progress, "#f5f1e6")(context);
};

export const ripple = (at: Point, progress: number): Effect => (context) => {
  context.globalAlpha = 1 - progress;
  disc(context, at, 30 + 170 * progress, "#ffe14d");
};
