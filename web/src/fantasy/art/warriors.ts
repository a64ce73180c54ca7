import type { Mesh } from "three";
import type { Livery } from "./livery.ts";
import { BONE, BUCKSKIN, DARK_WOOD, GOLD, INK, IRON, LEATHER, SKIN, STEEL, TAN, WHITE, WOOD } from "./palette.ts";
import { starCorners } from "./scatter.ts";
import { ball, bothSides, box, drum, join, moulded, type Part, plate, type Point, rod } from "./solids.ts";
import type { Squad } from "./squads.ts";

interface Stance {
  stride: number;
  rightHand: Point;
  leftHand: Point;
  /** Radians by which the weapon leans forward from upright. */
  lean: number;
}

const GUARD: Stance = { stride: 0, rightHand: [7, 25, 10], leftHand: [6, 24, -10], lean: 0.15 };
const STRIKE: Stance = { stride: 4, rightHand: [2, 35, 12], leftHand: [8, 27, -9], lean: -0.7 };
const CHARGE: Stance = { stride: -4, rightHand: [7, 26, 9], leftHand: [4, 23, -11], lean: 0.75 };

function body(
  livery: Livery,
  stance: Stance,
  legs: string,
  boots: string,
  sleeves: string,
  hands: string,
  girth: number,
): Part[] {
  return [
    drum(livery.main, 0, 3, 12, 11, 12),
    drum(livery.main, 13, 22, 8.8, 6.4, 6),
    drum(livery.main, 22, 33, 6.4, 7.8, 6),
    ...bothSides((side) => {
      const step = side * stance.stride;
      const hand = side > 0 ? stance.rightHand : stance.leftHand;
      return [
        rod(legs, [step, 5, side * 4.5], [0, 15, side * 3.2], girth),
        box(boots, [7.5, 4, 4.6], [step + 1, 5, side * 4.5]),
        rod(sleeves, [0, 30.5, side * 6], hand, girth, girth * 0.8),
        box(hands, [4, 4, 4], hand),
      ];
    }),
  ];
}

function belt(colour: string): Part {
  return drum(colour, 20.5, 23, 7.4, 7, 6);
}

function head(skin: string, eyeWidth = 1.5, eyeHeight = 2.2): Part[] {
  return [
    ball(skin, 7, [0, 39, 0]),
    ...bothSides((side) => [box(INK, [1.6, eyeHeight, eyeWidth], [5.6, 39.6, side * 2.5])]),
  ];
}

function wield(weapon: Part[], stance: Stance): Part {
  return join(weapon).rotateY(Math.PI / 3).rotateZ(-stance.lean).translate(...stance.rightHand);
}

function sword(): Part[] {
  return [plate(STEEL, [[-2, 3], [2, 3], [2.4, 18], [0, 23], [-2.4, 18]], 1.5), box(GOLD, [2.6, 2, 9], [0, 3, 0])];
}

function axe(): Part[] {
  return [drum(DARK_WOOD, -4, 18, 1.4, 1.4, 4), plate(STEEL, [[-2, 13], [7, 10], [8, 19], [-2, 17]], 2)];
}

function bow(hand: Point): Part {
  return join([
    ...bothSides((side) => [
      rod(WOOD, [0, 0, 0], [-1, side * 9, 0], 1.7, 1.5),
      rod(WOOD, [-1, side * 9, 0], [-6, side * 17, 0], 1.5, 1),
    ]),
    rod(WHITE, [-6, -17, 0], [-6, 17, 0], 0.5, 0.5, 3),
  ]).translate(2, 0, 0).rotateY(0.9).translate(...hand);
}

function shield(face: Part[], stance: Stance): Part {
  return join(face).translate(2.6, 0, 0).rotateY(stance === CHARGE ? 1.2 : 0.8).translate(...stance.leftHand);
}

function skeleton(livery: Livery, stance: Stance): Part[] {
  return [
    ...body(livery, stance, BONE, BONE, BONE, BONE, 1.8),
    ...head(BONE, 2.8, 3.8),
    box(BONE, [6, 4, 7], [3.4, 34, 0]),
    box(INK, [2, 0.9, 5], [5.7, 34.4, 0]),
    ...[22.5, 25.7, 28.9].map((y) => drum(BONE, y, y + 1.7, 4.4 + y / 8, 4.4 + y / 8, 6)),
    box(BONE, [14.6, 10, 1.8], [0, 26.5, 0]),
    drum(livery.main, 44.4, 49, 5.4, 2.6),
    drum(livery.light, 49, 54, 2, 0, 4),
    wield(sword(), stance),
    shield([rod(livery.main, [-1, 0, 0], [1, 0, 0], 8, 7, 8), rod(BONE, [1, 0, 0], [3.5, 0, 0], 3.2, 0, 6)], stance),
  ];
}

function sheriff(livery: Livery, stance: Stance): Part[] {
  const revolver = (
    [x, y, z]: Point,
  ) => [box(IRON, [10, 2, 2], [x + 4, y + 3.4, z]), box(STEEL, [4, 3.4, 3.2], [x + 1, y + 3, z])];
  return [
    ...body(livery, stance, livery.dark, LEATHER, livery.light, SKIN, 2.9),
    belt(LEATHER),
    ...head(SKIN),
    box(LEATHER, [2, 1.5, 6], [5.8, 36.6, 0]),
    drum(BUCKSKIN, 43, 44.6, 9.5, 12, 10),
    drum(livery.dark, 44.6, 47, 6.5),
    drum(livery.main, 47, 51, 6.3, 5.6),
    ...bothSides((
      side,
    ) => [
      box(livery.main, [8, 3, 3], [0, 0, 0]).rotateX(side * 0.4).translate(0, 51.6, side * 2.7),
      box(BUCKSKIN, [10, 1.5, 5], [0, 0, 0]).rotateX(side * -0.7).translate(0, 45, side * 11),
    ]),
    plate(GOLD, starCorners(5, 4.6, 2.1), 2).translate(6, 27.6, 0),
    ...revolver(stance.rightHand),
    ...(stance === STRIKE ? revolver(stance.leftHand) : []),
  ];
}

function huron(livery: Livery, stance: Stance): Part[] {
  const feather = (colour: string, tilt: number) =>
    plate(colour, [[0, 0], [2.4, 6], [0, 12], [-2.4, 6]], 1.4).rotateY(0.7).rotateX(tilt).translate(-2.5, 42, 0);
  return [
    ...body(livery, stance, BUCKSKIN, LEATHER, livery.main, TAN, 2.8),
    belt(WHITE),
    ...head(TAN),
    ball(INK, 6.8, [-1.6, 40.2, 0], 7),
    box(INK, [4, 10, 8], [-5.6, 35, 0]),
    drum(livery.main, 41.5, 43.6, 7.8, 7.2).translate(-0.6, 0, 0),
    feather(WHITE, -0.2),
    feather(livery.light, 0.5),
    ...(stance === STRIKE
      ? [wield(axe(), stance)]
      : [bow(stance.leftHand), rod(BUCKSKIN, [-7.5, 19, -3], [-8.5, 35, 5], 2.2, 2.8)]),
  ];
}

function falconKnight(livery: Livery, stance: Stance): Part[] {
  const wing = (side: number) =>
    plate(WHITE, [[0, 0], [5, 2], [8, 7], [5.4, 6.4], [7.5, 13], [2, 9], [0, 5]], 1.6).rotateY(
      side > 0 ? Math.PI - 0.6 : 0.6,
    ).translate(0, 41, side * 5.5);
  return [
    ...body(livery, stance, IRON, STEEL, STEEL, IRON, 2.9),
    belt(GOLD),
    drum(STEEL, 33, 44, 6.8, 6.4),
    drum(livery.main, 44, 50, 6.4, 0),
    box(INK, [3.6, 1.8, 8], [5, 40, 0]),
    box(GOLD, [1.6, 10, 1.6], [6.6, 39, 0]),
    ...bothSides((side) => [wing(side)]),
    wield(sword(), stance),
    shield([
      plate(livery.main, [[-6.5, 8], [6.5, 8], [6, -2], [0, -10], [-6, -2]], 2),
      plate(WHITE, [[-5, 5.5], [0, 2], [5, 5.5], [0, -5]], 1).translate(1.2, 0, 0),
    ], stance),
  ];
}

const SCULPTS: Record<Squad, (livery: Livery, stance: Stance) => Part[]> = {
  skeletons: skeleton,
  sheriffs: sheriff,
  hurons: huron,
  falcon: falconKnight,
};

export function warriorModel(squad: Squad, livery: Livery, pose: number): Mesh {
  const variation = Math.abs(pose) % 3;
  const stance = [GUARD, STRIKE, CHARGE][variation] ?? GUARD;
  return moulded([squad, livery, variation], () => SCULPTS[squad](livery, stance));
}
