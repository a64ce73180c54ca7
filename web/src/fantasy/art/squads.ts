import { limb, line, oval, paint, pair, picture, place, shade, solid, star } from "./brush.ts";
import type { Livery } from "./livery.ts";
import { BONE, BUCKSKIN, GOLD, INK, IRON, LEATHER, SKIN, STEEL, TAN, WHITE, WOOD } from "./palette.ts";
import { SWORD, WING } from "./props.ts";

export const SQUADS = ["skeletons", "sheriffs", "hurons", "falcon"] as const;
export type Squad = typeof SQUADS[number];

function body(livery: Livery, legs: string, boots: string, sleeves: string, girth: number): string {
  return solid("M-22-6v3a22 6 0 0 0 44 0v-3Z", livery.dark) + solid(oval(0, -6, 22, 6), livery.main) +
    pair(
      limb("M5-26L7-11", legs, girth) + solid("M3-6v-6h7q6 2 5 6Z", boots) + limb("M10-46L16-38L21-37", sleeves, girth),
    ) +
    solid("M-11-50H11L10-34L14-21Q0-17-14-21L-10-34Z", livery.main) + shade("M5-50H11L10-34L14-21L6-19Z");
}

function belt(colour: string): string {
  return solid("M-10-34H10L11-29H-11Z", colour);
}

function face(skin: string): string {
  return solid(oval(0, -60, 11.5), skin) + pair(paint(oval(4.4, -60, 1.5, 2), INK)) +
    line("M-3-54Q0-52 3-54", INK, 1.4);
}

function hand(x: number, colour: string): string {
  return solid(oval(x, -37, 3.6), colour);
}

const FIGURES: Record<Squad, (livery: Livery) => string[]> = {
  skeletons: (livery) => [
    body(livery, BONE, BONE, BONE, 2.5),
    line("M0-46V-29M-7-43H7M-6-38H6M-4-33H4", BONE, 2.4),
    solid("M-7-48V-53C-20-62-10-74 0-74S20-62 7-53V-48Z", BONE),
    pair(paint(oval(5, -61, 3.4, 3.8), INK)),
    line("M-2.4-52v3M2.4-52v3M0-57v1", INK, 1.6),
    solid("M-13-67Q-11-78-2-79L0-87L2-79Q11-78 13-67Z", livery.dark),
    place(SWORD, -22, -37),
    hand(-22, BONE),
    solid(oval(18, -35, 12), livery.main) + line(oval(18, -35, 8.5), livery.light) + solid(oval(18, -35, 3.6), BONE),
  ],
  sheriffs: (livery) => [
    body(livery, livery.dark, LEATHER, livery.light, 5),
    belt(LEATHER),
    paint(star(0, -41, 7), GOLD),
    face(SKIN),
    paint("M0-58Q6-59 9-54Q3-53 0-56Q-3-53-9-54Q-6-59 0-58Z", LEATHER),
    solid("M-11-69L-8-85Q0-80 8-85L11-69Z", livery.main),
    solid("M-22-75Q0-67 22-75Q19-64 0-65Q-19-64-22-75Z", BUCKSKIN),
    solid("M21-38L22-58h4v11h2v7Z", STEEL),
    hand(22, SKIN) + hand(-21, SKIN),
  ],
  hurons: (livery) => [
    solid("M2-70Q-2-82 7-89Q12-78 2-70Z", WHITE) + solid("M4-70Q8-82 19-81Q16-71 4-70Z", livery.light),
    solid("M-14-45V-62a14 13 0 0 1 28 0V-45Z", INK),
    body(livery, BUCKSKIN, LEATHER, livery.main, 5),
    belt(WHITE) + line("M-7-31l3-1l3 1l3-1l3 1l3-1", livery.dark, 1.4),
    face(TAN),
    paint("M-11-66Q0-81 11-66Z", INK) + solid("M-12-69H12V-64H-12Z", livery.main),
    line("M17-64V-12", INK, 1) + limb("M17-64Q33-38 17-12", WOOD, 2.4),
    limb("M-21-30V-56", WOOD, 2) + solid("M-18-56L-29-60V-48L-18-51Z", STEEL),
    hand(23, TAN) + hand(-21, TAN),
  ],
  falcon: (livery) => [
    body(livery, IRON, STEEL, STEEL, 5),
    belt(GOLD),
    pair(solid("M9-63Q22-66 23-76L19-75Q24-82 22-89Q10-82 8-70Z", WHITE)),
    solid("M-11-50V-67H11V-50Q0-45-11-50Z", STEEL) + shade("M5-67h6v17l-6 2Z"),
    solid("M-11-67Q-9-76 0-80Q9-76 11-67Z", livery.main),
    line("M-7-61H7", INK, 3.4) + line("M0-65V-50", GOLD, 2.6),
    place(SWORD, -22, -37, 0.85, -6),
    hand(-22, IRON),
    solid("M8-47H30Q31-28 19-21Q7-28 8-47Z", livery.main) + place(WING, 12, -31, 0.32),
  ],
};

/** One warrior about 90 high, standing on the origin. */
export function drawFigure(squad: Squad, livery: Livery): string {
  return FIGURES[squad](livery).join("");
}

export function drawPortrait(squad: Squad, livery: Livery): string {
  return picture(64, 96, [place(drawFigure(squad, livery), 32, 91)]);
}
