import { limb, line, oval, picture, place, solid } from "./brush.ts";
import type { GunLook } from "./guns.ts";
import type { Livery } from "./livery.ts";
import { DARK_WOOD, GOLD, INK, STEEL, WOOD } from "./palette.ts";
import { SHELL, springCannon } from "./props.ts";

const wheel = (x: number, livery: Livery) => solid(oval(x, -12, 12), livery.main) + solid(oval(x, -12, 4), GOLD);

const GUNS: Record<GunLook, (livery: Livery) => string> = {
  cannon: springCannon,
  ballista: (livery) =>
    limb("M-34-4L0-34L14-12", livery.dark, 7) + limb("M-40-30L30-46", WOOD, 6) +
    limb("M8-70Q38-48 20-14", DARK_WOOD, 5) + line("M8-70L-28-33L20-14", INK, 1.5) +
    solid("M30-52L46-50L33-40Z", STEEL) + wheel(4, livery),
  catapult: (livery) =>
    limb("M-40-16H40", livery.dark, 8) + limb("M0-16L16-52L32-16", DARK_WOOD, 5) + limb("M20-18L-34-52", WOOD, 6) +
    place(SHELL, -38, -62, 0.8) + solid("M-51-60Q-38-40-25-60Z", livery.light) + wheel(-26, livery) + wheel(26, livery),
};

export function drawGunPortrait(look: GunLook, livery: Livery): string {
  return picture(116, 80, [place(GUNS[look](livery), 60, 76)]);
}
