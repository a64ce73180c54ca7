import { Group, MathUtils, type Mesh } from "three";
import type { Livery } from "./livery.ts";
import { BONE, DARK_WOOD, GOLD, INK, IRON, STEEL, WHITE, WOOD } from "./palette.ts";
import { times } from "./scatter.ts";
import { ball, bothSides, box, drum, moulded, type Part, rod } from "./solids.ts";

export type GunLook = "cannon" | "ballista" | "catapult";

export interface GunModel {
  object: Group;
  aim(elevationDegrees: number): void;
  pull(share: number): void;
}

function wheels(livery: Livery, x: number, radius: number): Part[] {
  const axle = (colour: string, from: number, to: number, size: number, sides: number) =>
    rod(colour, [x, radius, from], [x, radius, to], size, size, sides);
  return [
    axle(GOLD, -30, 30, radius / 4, 6),
    ...bothSides((
      side,
    ) => [
      axle(livery.main, side * 21, side * 27, radius, 12),
      axle(livery.light, side * 20, side * 28, radius * 0.66, 12),
    ]),
  ];
}

function tilting(carriage: Mesh, barrel: Mesh, spring: Mesh, pull: (share: number) => void): GunModel {
  barrel.position.y = 33;
  pull(0);
  return {
    object: new Group().add(carriage, barrel.add(spring)),
    aim: (degrees) => {
      barrel.rotation.z = MathUtils.degToRad(degrees);
    },
    pull,
  };
}

function cannon(livery: Livery): GunModel {
  const tube = (colour: string, from: number, to: number, radius: number, endRadius = radius) =>
    rod(colour, [from, 0, 0], [to, 0, 0], radius, endRadius, 10);
  const carriage = moulded(["cannon carriage", livery], () => [
    ...wheels(livery, 2, 15),
    box(livery.dark, [10, 5, 28], [-23, 2.5, 0]),
    ...bothSides((side) => [
      box(livery.main, [15, 27, 5], [0, 23, side * 11.5]),
      rod(livery.main, [-2, 22, side * 11.5], [-24, 4, side * 11.5], 5, 3.6),
      rod(GOLD, [0, 33, side * 8], [0, 33, side * 16], 3, 3, 6),
    ]),
  ]);
  const barrel = moulded(["cannon barrel", livery], () => [
    tube(IRON, -15, 26, 8.6, 6.4),
    tube(GOLD, -17, -13, 9.2),
    tube(livery.main, 8, 14, 8.2, 7.9),
    tube(GOLD, 24, 30, 7, 8.6),
    tube(INK, 29, 30.5, 5.6),
  ]);
  const plunger = moulded(["cannon plunger", livery], () => [
    tube(IRON, -23, 0, 1.8),
    ...times(5, (coil) => tube(STEEL, -19 + coil * 3.4, -17.6 + coil * 3.4, 4.2)),
    ball(livery.light, 5, [-25, 0, 0]),
  ]);
  return tilting(carriage, barrel, plunger, (share) => {
    plunger.position.x = -15 * share;
  });
}

function ballista(livery: Livery): GunModel {
  const stand = moulded(["ballista stand", livery], () => [
    drum(livery.main, 0, 5, 24, 22),
    drum(livery.dark, 5, 30, 7, 4),
    ...bothSides((side) => [rod(WOOD, [0, 5, side * 18], [0, 23, side * 3], 3)]),
  ]);
  const bow = moulded(["ballista bow", livery], () => [
    box(WOOD, [54, 5, 8], [-2, -1, 0]),
    box(livery.dark, [7, 9, 14], [17, 0, 0]),
    rod(BONE, [0, 4.5, 0], [26, 4.5, 0], 1.5),
    rod(STEEL, [24, 4.5, 0], [34, 4.5, 0], 4, 0),
    rod(IRON, [-25, -1, -9], [-25, -1, 9], 2.6, 2.6, 6),
    ...bothSides((side) => [
      rod(livery.main, [18, 2, side * 4], [14, 3, side * 18], 4.6, 3.8, 6),
      rod(livery.main, [14.6, 3, side * 17], [4, 3, side * 28], 3.8, 2.4, 6),
      ball(GOLD, 3, [4, 3, side * 27.5], 6),
    ]),
  ]);
  // Stretching a V along X draws the string back while its ends stay on the bow tips.
  const string = moulded(
    ["ballista string"],
    () => bothSides((side) => [rod(WHITE, [0, 0, side * 27.5], [-16, 0, 0], 1.2)]),
  );
  string.position.set(4, 3, 0);
  return tilting(stand, bow, string, (share) => {
    string.scale.x = MathUtils.lerp(0.5, 1.8, share);
  });
}

function catapult(livery: Livery): GunModel {
  const frame = moulded(["catapult frame", livery], () => [
    ...wheels(livery, 19, 8),
    ...wheels(livery, -19, 8),
    rod(BONE, [8, 11, -14], [8, 11, 14], 4.5, 4.5, 6),
    box(livery.main, [7, 7, 42], [8, 29, 0]),
    ...bothSides((side) => [
      box(livery.main, [56, 7, 7], [0, 10, side * 16]),
      box(WOOD, [5, 22, 5], [8, 24, side * 16]),
      rod(DARK_WOOD, [25, 12, side * 16], [9, 27, side * 16], 2.6),
    ]),
  ]);
  const arm = moulded(["catapult arm", livery], () => [
    box(WOOD, [4.5, 26, 6], [0, 11, 0]),
    rod(livery.light, [-3, 28, 0], [4, 28, 0], 4.5, 8.5, 8),
    rod(livery.dark, [3, 28, 0], [4.5, 28, 0], 6.5, 6.5, 8),
  ]);
  const pull = (share: number) => {
    arm.rotation.z = MathUtils.lerp(0.55, 1.45, share);
  };
  arm.position.set(8, 11, 0);
  pull(0);
  return { object: new Group().add(frame, arm), aim: () => {}, pull };
}

export function gunModel(look: GunLook, livery: Livery): GunModel {
  return { cannon, ballista, catapult }[look](livery);
}
