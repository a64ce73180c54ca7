// The origin lies on the ground under the saddle.
import { type Joint, limb, line, oval, paint, place, shaded, solid } from "./brush.ts";
import { BRONZE, INK, IRON, IVORY, LEATHER, type Tone } from "./palette.ts";

type Leg = readonly [top: Joint, knee: Joint, fetlock: Joint, hoofDegrees: number];

export interface Gait {
  near: readonly Leg[];
  far: readonly Leg[];
  tail: string;
}

// prettier-ignore
export const GALLOP: Gait = {
  near: [
    [[-35, -55, 14], [-53, -33, 5], [-72, -21, 3.6], 58],
    [[33, -52, 11], [59, -45, 4.6], [76, -31, 3.6], -50],
  ],
  far: [
    [[-29, -51, 12], [-37, -28, 4.8], [-36, -11, 3.6], 0],
    [[30, -48, 10], [50, -29, 4.6], [37, -17, 3.6], 50],
  ],
  tail: "M-47-69C-58-86-72-74-89-82Q-87-73-80-70L-89-66Q-82-60-73-62L-77-55Q-60-53-48-63Z",
};

// prettier-ignore
export const PRANCE: Gait = {
  near: [
    [[-35, -55, 14], [-45, -28, 5.4], [-45, -11, 4.2], 0],
    [[33, -52, 11], [58, -42, 5.2], [56, -23, 4.2], 18],
  ],
  far: [
    [[-27, -52, 12], [-28, -27, 5.2], [-21, -11, 4.2], 0],
    [[28, -50, 10], [30, -27, 5], [29, -11, 4.2], 0],
  ],
  tail: "M-47-70C-64-82-72-66-70-52Q-69-42-76-33Q-64-32-60-41L-57-35Q-52-48-56-58Q-55-64-48-62Z",
};

const BODY = "M-50-60C-50-76-34-79-20-75C-8-72 6-72 15-77C23-95 35-111 54-110C64-109 69-102 73-96L84-82" +
  "C88-74 79-67 72-72L65-78Q55-77 51-85C47-76 49-68 47-58C45-44 34-39 22-39C8-36-10-39-22-44C-38-39-50-46-50-60Z";
const MANE = "M57-110Q50-120 37-115L39-112Q27-113 21-105L26-103Q15-101 12-92L17-92Q8-87 7-77L19-76Q30-104 57-104Z";

function legOutline([top, knee, fetlock]: Leg): string {
  return limb([top, knee, fetlock]);
}

function hoof([, , [x, y], degrees]: Leg): string {
  return place([x, y], degrees, solid("M-4-4H4L5.4 3L7.6 9H-5Z", IVORY), paint("M-4.6 3H5.4L7.6 9H-5Z", IRON.main));
}

export function horse(coat: Tone, mane: Tone, gait: Gait): string {
  return [
    solid(gait.tail, mane.main),
    solid(gait.far.map(legOutline), coat.dark),
    ...gait.far.map(hoof),
    shaded(
      [BODY, ...gait.near.map(legOutline)],
      coat,
      "M-22-44Q-19-49-19-54Q0-43 21-49Q22-42 28-39.6L22-39C8-36-10-39-22-44Z" +
        "M51-85Q48-91 50-95Q53-82 65-78Q55-77 51-85Z",
      "M-43-65Q-39-72-29-71M40-72Q43-66 42-60",
    ),
    ...gait.near.map(hoof),
    paint("M78-89.6L84-82C88-74 79-67 72-72L69-74.6Q70-85 78-89.6Z", coat.light),
    solid(MANE, mane.main),
    solid("M48-105Q46-115 51-121Q58-115 56-106", coat.main),
    paint(oval(63, -97, 2.3, 2.7) + oval(80.4, -80, 1.3, 1.7), INK),
  ].join("");
}

export function bridle(reins: string): string {
  return (
    line(`M53-104Q56-88 69-79M76-91L67-77M69-79${reins}`, LEATHER.dark, 2) + paint(oval(69, -79, 2.4), BRONZE.light)
  );
}
