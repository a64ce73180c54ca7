import { limb, line, mirror, oval, paint, picture, place, solid, star } from "./brush.ts";
import type { Livery } from "./livery.ts";
import { BONE, DARK_WOOD, GOLD, GRASS, INK, LEAF, WHITE, WOOD } from "./palette.ts";
import { CLOUD, SHELL, springCannon, stoneWall } from "./props.ts";
import { times } from "./scatter.ts";
import { drawFigure, type Squad } from "./squads.ts";

function landscape(): string {
  const cloud = paint(CLOUD, WHITE);
  return [
    paint("M0 0H1200V360H0Z", "#c4e6f2"),
    paint(oval(110, 70, 58), WHITE, 0.5) + paint(oval(110, 70, 40), "#ffe07d"),
    place(cloud, 175, 100, 1.4) + place(cloud, 590, 165) + place(cloud, 990, 44, 1) + place(cloud, 370, 48, 0.8),
    paint("M0 220Q160 150 340 215T700 205T1200 190V360H0Z", "#b3d9a0"),
    paint("M0 262Q300 228 600 256T1200 250V360H0Z", GRASS),
    ...times(18, (tuft) => line(`M${20 + tuft * 67} ${286 + tuft * 23 % 44}l-4-7m8 7v-10m4 10l4-7`, LEAF)),
    paint("M0 342H1200V360H0Z", "#437c41") + line(times(50, (stitch) => `M${stitch * 24 + 6} 351h12`).join(""), BONE),
  ].join("");
}

function fort(livery: Livery): string {
  const defender = (squad: Squad) => mirror(drawFigure(squad, livery));
  const tower = stoneWall(3, 128) + solid("M35-66v-18q7-14 14 0v18Z", INK);
  return [
    paint(oval(965, 308, 225, 12), INK, 0.15),
    limb("M1158 140V18", WOOD, 3) + solid("M1156 18q-20-8-36 2t-30 0l12 16l-12 16q16 8 30 0t36-2Z", livery.main),
    place(defender("falcon"), 935, 196, 1.15) + place(defender("sheriffs"), 1010, 196, 1.15) +
    place(defender("falcon"), 1104, 152, 1),
    place(stoneWall(6, 90), 850, 304, 1.35),
    place(tower, 770, 308, 1.35) + place(tower, 1055, 308, 1.35),
    solid("M937 304V262a32 32 0 0 1 64 0V304Z", DARK_WOOD) + line("M953 236V304M969 230V304M985 236V304"),
    place(defender("sheriffs"), 815, 126, 1.15, 32),
    solid(star(792, 72, 15) + star(822, 30, 9) + star(770, 112, 8), GOLD),
  ].join("");
}

function attackers(livery: Livery): string {
  const attacker = (squad: Squad, x: number, y: number, lean = 0) =>
    paint(oval(x + 4, y, 38, 8), INK, 0.15) + place(drawFigure(squad, livery), x, y, 1.35, lean);
  return [
    attacker("hurons", 62, 306) + attacker("skeletons", 146, 326),
    paint(oval(280, 322, 86, 8), INK, 0.15) + place(springCannon(livery), 300, 322, 1.9),
    place(solid(CLOUD, WHITE), 402, 204, 0.6, -25),
    attacker("skeletons", 490, 326, 5) + attacker("hurons", 585, 310, 4) + attacker("skeletons", 680, 328, 7),
    `<g stroke-dasharray="2 16">${line("M428 180Q560 62 690 66", INK, 4)}</g>`,
    place(SHELL, 718, 68, 1.6),
  ].join("");
}

export function drawCover(left: Livery, right: Livery): string {
  return picture(1200, 360, [landscape(), fort(right), attackers(left)]);
}
