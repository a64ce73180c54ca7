// Drawings shared by the portraits, cards and cover, each about its own origin.
import { limb, line, oval, paint, shade, solid } from "./brush.ts";
import type { Livery } from "./livery.ts";
import { GOLD, INK, IRON, LEATHER, MORTAR, STEEL, STONE, WHITE } from "./palette.ts";
import { times } from "./scatter.ts";

export const SWORD = solid("M-3-5V-32L0-39L3-32V-5Z", STEEL) + shade("M0-5V-39L3-32V-5Z") + limb("M0-4V5", LEATHER, 2) +
  limb("M-5-5H5", GOLD, 2);
export const WING =
  solid("M0 4Q-2-20 20-28Q34-32 46-42Q48-28 36-21L44-21Q41-10 28-8L34-5Q27 3 17 1Q10 10 0 4Z", WHITE) +
  line("M36-21L22-16M28-8L15-7", MORTAR, 1.5);
export const SHELL = solid(oval(0, 0, 10), IRON) + line("M-6-2Q-5-6-1-6", WHITE);
export const CLOUD = "M-32 14a13 13 0 0 1-1-26a18 18 0 0 1 32-10a16 16 0 0 1 28 8a14 14 0 0 1 5 28Z";

export function springCannon(livery: Livery): string {
  const barrel = limb("M-48 0H-24", STEEL, 2) + line("M-44 6l3-12l3 12l3-12l3 12l3-12l3 12") +
    solid(oval(-51, 0, 6), livery.light) +
    solid("M-20-13L36-9V9L-20 13Q-32 0-20-13Z", IRON) + line("M-16-7L30-4", STEEL) +
    solid("M33-10L42-13V13L33 10ZM10-12h6v24h-6Z", GOLD);
  return `<g transform="translate(0 -38) rotate(-22)">${barrel}</g>` +
    solid("M-9-40H8L10-16L-38 0H-48V-7L-16-22Z", livery.dark) +
    solid(oval(2, -18, 18), livery.main) + solid(oval(2, -18, 12), livery.light) +
    line("M-10-18H14M2-30V-6M-6-26L10-10M10-26L-6-10") + solid(oval(2, -18, 4), GOLD);
}

/** Stands on the origin and extends to the right. */
export function stoneWall(merlons: number, height: number): string {
  const width = merlons * 32 - 12;
  const outline = `M0 0V${-height}h20${"v10h12v-10h20".repeat(merlons - 1)}V0Z`;
  const rows = times(Math.floor(height / 16) - 1, (row) => {
    const lefts = times(merlons - 1, (column) => column * 32 + (row % 2 ? 4 : 18));
    return line(`M0 ${-16 * (row + 1)}H${width}${lefts.map((x) => `M${x} ${-16 * row}v-16`).join("")}`, MORTAR, 1.2) +
      lefts.filter((_, column) => (column + row * 2) % 3 === 0 && column < merlons - 2).map((x) =>
        paint(`M${x} ${-16 * row}h32v-16h-32Z`, LEATHER, 0.15)
      ).join("");
  });
  return paint(outline, STONE) + rows.join("") + shade(`M${width} 0V${-height}h-8V0Z`) + line(outline, INK);
}
