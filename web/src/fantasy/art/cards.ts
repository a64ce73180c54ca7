import type { CardRules } from "../wire.gen.ts";
import { limb, line, oval, paint, pair, picture, place, shade, solid, star } from "./brush.ts";
import type { Livery } from "./livery.ts";
import {
  BONE,
  BUCKSKIN,
  DARK_WOOD,
  FLAME,
  GOLD,
  INK,
  IRON,
  LEAF,
  LEATHER,
  RED,
  SKIN,
  STEEL,
  STONE,
  WATER,
  WHITE,
  WOOD,
} from "./palette.ts";
import { CLOUD, SHELL, springCannon, stoneWall, SWORD, WING } from "./props.ts";
import { times } from "./scatter.ts";
import { drawFigure } from "./squads.ts";

/** Layers are drawn about the centre of the card. */
type Illustration = [background: string, ...layers: string[]];

const VIOLET: Livery = { main: "#9560cf", dark: "#603a94", light: "#cfb0f0" };
const RUST = "#b5562a";
const KNIGHT = drawFigure("falcon", VIOLET);
const CANNON = springCannon(VIOLET);
const DROP = solid("M0-9Q11 6 0 7Q-11 6 0-9Z", WATER);
const HEART = solid("M0 14C-26-3-10-21 0-8C10-21 26-3 0 14Z", RED);
const BOOT = solid("M-16-34H10V0Q36 2 36 22H-18Z", WOOD) + shade("M-16-34h8V22h-10Z") +
  solid("M-19 22H37V29H4L-3 26V30H-19Z", LEATHER) + solid("M-20-40H14V-27H-20Z", BUCKSKIN) +
  line("M2-18h8M2-10h8M4-2h6");
const CARD = solid("M-14-20H14V20H-14Z", WHITE) + paint("M-10-16H10V16H-10Z", VIOLET.main) + paint(star(0, 0, 8), GOLD);
const SPARKLES = paint(
  star(-60, -38, 8, 4, 0.3) + star(62, 34, 7, 4, 0.3) + star(56, -42, 5, 4, 0.3) + star(-62, 32, 5, 4, 0.3),
  WHITE,
);

const ILLUSTRATIONS = new Map<string, Illustration>(Object.entries(
  {
    thunderclap: [
      "#5864a8",
      solid("M-8-14H20L8 10H25L-16 54L-5 22H-22Z", GOLD),
      place(solid(CLOUD, STEEL), 0, -20, 1.15),
      pair(line("M34 16l16 4M32 32l14 12", GOLD, 4)),
    ],
    living_water: [
      "#8fdcc8",
      SPARKLES,
      solid("M-9-38H9V-16C46-2 36 48 0 48S-46-2-9-16Z", WHITE),
      paint("M-27 8Q-14 0 0 8T27 8C32 54-32 54-27 8Z", WATER),
      solid("M-7-51H7V-40H-7Z", WOOD),
      limb("M-11-38H11", STEEL, 3),
      place(HEART, 0, 25, 0.85),
      place(DROP, 48, -10),
      place(DROP, -48, 4),
    ],
    second_life: [
      "#f9d777",
      SPARKLES,
      limb("M44 20A47 44 0 1 0-38 30", LEAF, 6),
      solid("M31 14L58 24L38 40Z", LEAF),
      place(KNIGHT, 0, 50, 0.9),
      place(HEART, 40, -34),
    ],
    forced_march: [
      "#f3c27a",
      line("M-68-10h28M-72 8h36M-62 26h24", WHITE, 5),
      place(paint(CLOUD, WHITE), -30, 44, 0.5),
      place(BOOT, 10, 8, 1.15, -14),
    ],
    volley: [
      "#f5a77c",
      line("M0-2L32-32M6 6L50-8M8 16L44 24", WHITE, 4),
      solid(star(4, 6, 19, 8), GOLD),
      place(CANNON, -28, 50, 0.85),
      place(SHELL, 36, -36),
      place(SHELL, 58, -10),
      place(SHELL, 52, 26),
    ],
    rust: [
      "#e3bf94",
      place(
        CANNON +
          paint(
            oval(-12, -40, 7, 5) + oval(22, -46, 8, 6) + oval(3, -45, 4) + oval(-8, -10, 5) + oval(36, -55, 3, 5) +
              oval(-30, -8, 6, 3),
            RUST,
          ),
        6,
        48,
        1.3,
      ),
      paint(oval(44, 10, 3) + oval(50, 26, 2.5) + oval(42, 34, 2) + "M32 48q14-16 30 0Z", RUST),
      place(DROP, -30, -36),
      place(DROP, -4, -44),
      place(DROP, -52, -24),
    ],
    gatherer: [
      "#b5dc85",
      SPARKLES,
      limb("M-36 8C-40-62 40-62 36 8", DARK_WOOD, 4),
      place(SHELL, -20, 2, 1.2),
      place(SHELL, 20, 2, 1.2),
      place(SHELL, 0, -4, 1.3),
      solid("M-40 10H40L30 48H-30Z", WOOD),
      line("M-36 24H36M-33 36H33M-20 12l4 36M0 12v36M20 12l-4 36", LEATHER),
      limb("M-41 10H41", BUCKSKIN, 5),
    ],
    magpie: [
      "#a9dcf2",
      place(CARD, 52, 10, 1, 12),
      limb("M-58 44H24", DARK_WOOD, 4),
      line("M-8 24v18M4 24v18", INK, 3),
      solid("M-22 2L-70 10L-64 22L-16 18Z", "#2f7480"),
      solid("M30-26L52-12L28-12Z", GOLD),
      solid("M-30 10Q-14-12 2-20C4-46 38-42 34-16C32 28-4 36-30 10Z", "#30364a"),
      paint("M-10 20Q14 12 25-6C24 18 8 28-10 20Z", WHITE),
      solid("M-32 12Q-12-20 10-8Q4 14-32 12Z", "#3e6fb5"),
      line("M-12 0Q-4-8 4-6", WHITE, 4),
      paint(oval(22, -25, 4), WHITE),
      paint(oval(23, -25, 2), INK),
    ],
    wings: [
      "#7cc6f0",
      place(paint(CLOUD, WHITE, 0.7), -48, 46, 0.7),
      place(paint(CLOUD, WHITE, 0.7), 52, 42, 0.5),
      pair(place(WING, 10, 6, 1.3, 8)),
      place(drawFigure("sheriffs", VIOLET), 0, 46),
    ],
    open_dungeon: [
      "#8d87ab",
      place(stoneWall(4, 100), -58, 52),
      solid("M-26 52V-2a26 26 0 0 1 52 0V52Z", "#ffe9a0"),
      place(drawFigure("hurons", VIOLET), 0, 49, 0.72),
      limb("M-26-8L-54-18V56L-26 50ZM-35-11V52M-45-14V54M-26 20H-54", IRON, 2),
      place(limb(`${oval(0, -14, 8)}M0-6V22h9M0 14h7`, GOLD, 4), 52, 4, 1, 20),
    ],
    stone_skin: [
      "#8fb8a8",
      SPARKLES,
      solid("M0-50Q18-38 40-40Q46 28 0 52Q-46 28-40-40Q-18-38 0-50Z", STONE),
      shade("M0-50Q18-38 40-40Q46 28 0 52Z"),
      line("M-40-18H40M-37 6H37M-26 28H26M-14-42v24M18-40v22M0-18V6M-18 6V28M18 6V28M0 28V50"),
    ],
    fury: [
      "#b93c40",
      solid("M0 52C-50 50-48 4-34-22L-24-6Q-22-36 4-54Q2-30 18-16L30-34C52 0 52 50 0 52Z", FLAME),
      paint("M0 48C-34 44-28 18-18 6L-10 16L2-16C14 10 44 42 0 48Z", GOLD),
      pair(place(SWORD, -22, 34, 1.8, 38)),
    ],
    mire: [
      "#a4b876",
      solid(oval(0, 30, 68, 22), "#6d6238"),
      place(BOOT, -6, 14, 1, 10),
      paint("M-44 26q12-10 24-2t26 0t34 4V44Q0 54-44 44Z", "#6d6238"),
      line("M-34 34q30 12 62 0", BUCKSKIN),
      solid(oval(44, 30, 5) + oval(-48, 30, 4), "#93884f"),
      pair(line("M56 22V-30M60 20Q62 0 70-8", "#3d6b30", 3) + limb("M56-34v16", LEATHER, 5)),
    ],
    gale: [
      "#72bfd0",
      limb("M-64-16H14a14 14 0 1 0-14-16M-54 4H46a14 14 0 1 0-14-16M-66 24H4a12 12 0 1 1-12 14", WHITE, 5),
      ...[[48, 34, 20], [-38, -38, -30], [58, -42, 60]].map(([x = 0, y = 0, turn]) =>
        place(solid("M-12 0Q0-14 12 0Q0 12-12 0Z", LEAF) + line("M-16 1H5"), x, y, 1, turn)
      ),
    ],
    panic: [
      "#6b5a9e",
      solid(
        "M-30 44V0L-50-14Q-46-26-30-18C-30-60 30-60 30-18Q46-26 50-14L30 0V44l-12-9l-9 11l-9-11l-9 11l-9-11Z",
        WHITE,
      ),
      shade("M20-36Q30-30 30-18V44l-10-8Z"),
      pair(paint(oval(11, -22, 4.5, 7), INK) + line("M56-36l8-8M58 10l12 4", GOLD, 4)),
      paint(oval(0, 0, 7, 10), INK),
    ],
    misfire: [
      "#d8c8a8",
      place(CANNON, -8, 50, 1.15),
      place(solid(CLOUD, IRON), 44, -30, 0.65),
      solid(oval(14, -44, 6) + oval(-2, -36, 3.5), STEEL),
      line("M46-6q10 8 10 24", WHITE, 3),
      place(SHELL, 56, 38),
      solid(star(-34, -22, 10), GOLD),
    ],
    fever: [
      "#f2aaa0",
      solid(oval(-8, 10, 38), SKIN),
      pair(line("M58-44q-8 8 0 14t0 14", RED, 3)),
      paint(oval(-30, 20, 8, 6) + oval(14, 20, 8, 6), RED, 0.6),
      line("M-30 4q7 6 14 0M0 4q7 6 14 0M-18 31q9-7 18 0", INK, 3),
      solid("M-38-16C-44-46 26-50 22-16Q-8-24-38-16Z", WATER),
      solid("M-14-39l-4-11h20l-4 11Z", BONE),
      limb("M-2 30L54 14", WHITE, 6),
      line("M0 29.5L38 18.5", RED, 3),
      place(DROP, -56, 16),
    ],
  } satisfies Record<string, Illustration>,
));

const RAYS = times(12, (ray) => place(paint("M0 0L-14-104H14Z", WHITE, 0.13), 0, 0, 1, ray * 30)).join("");

const BY_EFFECT: Record<CardRules["effect"], string> = {
  strike: "thunderclap",
  heal: "living_water",
  revive: "second_life",
  march: "forced_march",
  volley: "volley",
  damage_enemy_gun: "rust",
  damage_own_gun: "misfire",
  gather: "gatherer",
  steal_shells: "magpie",
  fly: "wings",
  free_prisoners: "open_dungeon",
  stone_skin: "stone_skin",
  fury: "fury",
  hinder: "mire",
  gale: "gale",
  panic: "panic",
  fever: "fever",
};

/** A card shows what it does. One added by a mod does so on violet, among sparkles. */
export function drawCard(id: string, effect: CardRules["effect"]): string {
  const [colour, ...drawing] = ILLUSTRATIONS.get(BY_EFFECT[effect])!;
  const [background, layers] = ILLUSTRATIONS.has(id) ? [colour, drawing] : [VIOLET.light, [SPARKLES, ...drawing]];
  return picture(160, 120, [paint("M0 0H160V120H0Z", background), place(RAYS + layers.join(""), 80, 60)]);
}
