import { INK, type Tone } from "./palette.ts";

export type Point = readonly [x: number, y: number];
export type Joint = readonly [x: number, y: number, radius: number];

const OUTLINE = 2.1;

export function round(value: number): number {
  return Math.round(value * 100) / 100;
}

export function svgDocument(width: number, height: number, content: string): string {
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const pen = `stroke-linejoin="round" stroke-linecap="round"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${pen}>${content}</svg>`;
}

export function group(transform: string, ...parts: string[]): string {
  return `<g transform="${transform}">${parts.join("")}</g>`;
}

export function place([x, y]: Point, degrees: number, ...parts: string[]): string {
  return group(`translate(${round(x)} ${round(y)}) rotate(${round(degrees)})`, ...parts);
}

export function paint(d: string, colour: string): string {
  return `<path d="${d}" fill="${colour}"/>`;
}

export function line(d: string, colour = INK, width = 1.6): string {
  return `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${round(width)}"/>`;
}

/** The ink goes under the paint, so overlapping outlines merge into one and shading can run to the very edge. */
export function solid(outlines: string | readonly string[], colour: string): string {
  const paths = [outlines].flat();
  return line(paths.join(""), INK, 2 * OUTLINE) + paths.map((d) => paint(d, colour)).join("");
}

/** Shading is drawn to fit, not clipped: clip paths need ids, which collide when several figures share a page. */
export function shaded(outlines: string | readonly string[], tone: Tone, shade: string, highlight?: string): string {
  return solid(outlines, tone.main) + paint(shade, tone.dark) + (highlight ? line(highlight, tone.light, 2.6) : "");
}

export function rod(d: string, colour: string, width: number): string {
  return line(d, INK, width + 2 * OUTLINE) + line(d, colour, width);
}

export function oval(x: number, y: number, rx: number, ry = rx): string {
  const half = (dx: number) => `a${rx} ${ry} 0 0 1 ${dx} 0`;
  return `M${round(x - rx)} ${round(y)}${half(2 * rx)}${half(-2 * rx)}Z`;
}

export function polar([x, y]: Point, radius: number, radians: number): string {
  return `${round(x + radius * Math.cos(radians))} ${round(y + radius * Math.sin(radians))}`;
}

/** The outline of a limb that tapers from joint to joint. */
export function limb(joints: readonly Joint[]): string {
  return joints
    .map(([x, y, radius], index) => {
      const next = joints[index + 1];
      if (!next) return "";
      const [nextX, nextY, nextRadius] = next;
      const heading = Math.atan2(nextY - y, nextX - x);
      const spread = Math.acos((radius - nextRadius) / Math.hypot(nextX - x, nextY - y));
      const near = (side: number) => polar([x, y], radius, heading + side * spread);
      const far = (side: number) => polar([nextX, nextY], nextRadius, heading + side * spread);
      return `M${near(-1)}L${far(-1)}L${far(1)}L${near(1)}Z${oval(x, y, radius)}${oval(nextX, nextY, nextRadius)}`;
    })
    .join("");
}
