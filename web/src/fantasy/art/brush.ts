// Pictures use no ids or styles, so any number of them can share a page under a strict content policy.
import { INK } from "./palette.ts";
import { starCorners } from "./scatter.ts";

export function picture(width: number, height: number, layers: string[]): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" stroke-linejoin="round" stroke-linecap="round">${
    layers.join("")
  }</svg>`;
}

export function solid(path: string, colour: string): string {
  return `<path d="${path}" fill="${colour}" stroke="${INK}" stroke-width="2"/>`;
}

export function paint(path: string, colour: string, opacity = 1): string {
  return `<path d="${path}" fill="${colour}" opacity="${opacity}"/>`;
}

export function shade(path: string): string {
  return paint(path, INK, 0.18);
}

export function line(path: string, colour = INK, width = 2): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
}

export function limb(path: string, colour: string, width: number): string {
  return line(path, INK, width + 4) + line(path, colour, width);
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  const half = `a${radiusX} ${radiusY} 0 1 0`;
  return `M${x - radiusX} ${y}${half} ${radiusX * 2} 0${half} ${-radiusX * 2} 0Z`;
}

export function star(x: number, y: number, radius: number, points = 5, waist = 0.48): string {
  const corners = starCorners(points, radius, radius * waist).map(([across, up]) =>
    `${(x + across).toFixed(1)} ${(y - up).toFixed(1)}`
  );
  return `M${corners.join("L")}Z`;
}

export function place(drawing: string, x: number, y: number, scale = 1, degrees = 0): string {
  return `<g transform="translate(${x} ${y}) rotate(${degrees}) scale(${scale})">${drawing}</g>`;
}

export function mirror(drawing: string): string {
  return `<g transform="scale(-1 1)">${drawing}</g>`;
}

export function pair(drawing: string): string {
  return drawing + mirror(drawing);
}
