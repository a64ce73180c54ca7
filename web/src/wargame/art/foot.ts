import { doubleAxe, halberd, ovalShield, roundShield, shaft, spear, sword, towerShield } from "./arms.ts";
import { group, line, place, rod, shaded, solid } from "./brush.ts";
import { BRONZE, GINGER, INK, IVORY, LEATHER, LINEN, SKIN, STEEL, STRAW, type Tone, WOOD } from "./palette.ts";
import { arm, belt, face, hair, hand, legs, moustache, pauldron, plume, skullcap, tunic } from "./parts.ts";

export function staffman(livery: Tone): string {
  const strawHat = shaded("M-27-88L1-108L29-88Q1-83-27-88Z", STRAW, "M-27-88L1-108L-11-86Z", "M6-100L17-92") +
    line("M1-106L0-87", STRAW.dark, 1.2);
  return [
    legs(12, SKIN, LINEN),
    arm([12, -60], [25, -55], [29, -66], livery),
    tunic(livery),
    line("M-18-42Q0-39 18-42M9-41L7-31M9-41L13-32", STRAW.main, 2.6),
    face(),
    hair(LEATHER),
    place([0, -1], -4, strawHat),
    place([9, -48], 38, shaft(65, 54, 5)),
    arm([-12, -60], [-19, -45], [-6, -37], livery),
    hand([0, -37]),
    hand([26, -68]),
  ].join("");
}

export function lightSwordsman(livery: Tone): string {
  return [
    legs(16, LINEN, LEATHER),
    arm([-12, -60], [-29, -60], [-33, -73], livery),
    tunic(livery),
    belt(),
    face(),
    hair(LEATHER),
    solid("M-14-90Q1-96 16-92L16.4-88Q1-91-14.6-85Z", livery.main),
    place([-33, -76], 12, sword(42)),
    hand([-33, -76]),
    place([25, -53], 0, roundShield(livery)),
  ].join("");
}

export function spearman(livery: Tone): string {
  return [
    legs(9, LINEN, LEATHER),
    arm([12, -60], [23, -50], [32, -56], livery),
    tunic(livery),
    belt(),
    face(),
    solid("M-15-88H-4L-5-76L-15-72Z", BRONZE.dark),
    shaded("M-15-89Q-13-102 1-111Q15-102 17-89Z", BRONZE, "M-15-89Q-13-102 1-111Q-7-100-7-89Z", "M5-103Q9-99 11-95"),
    rod("M-15-89H17", livery.main, 3),
    place([33, -57], 0, spear(72, 53)),
    hand([33, -57]),
    place([-7, -40], 0, ovalShield(livery)),
  ].join("");
}

export function archer(livery: Tone): string {
  const quiver = place(
    [-21, -43],
    -22,
    solid("M-6-18L-8-31L-3-28L0-34L3-28L8-31L6-18Z", IVORY),
    shaded("M-6-18H6L5 16Q0 20-5 16Z", LEATHER, "M-6-18H-2V18L-5 16Z"),
  );
  const hood = shaded(
    "M17-92Q10-103-4-101Q-25-101-31-81Q-24-86-18-84Q-19-75-15-69L-19-62Q-2-55 15-64L9-67Q-4-69-4-81Q-3-92 17-92Z",
    livery,
    "M-31-81Q-24-86-18-84Q-19-75-15-69L-19-62L-9-59.4L-7-68Q-15-77-12-91Q-23-92-31-81Z",
    "M-3-97Q5-98 10-95",
  );
  return group(
    "translate(-7 0)",
    quiver,
    legs(14, LINEN, LEATHER),
    arm([12, -60], [26, -60], [38, -61], livery),
    tunic(livery),
    belt(),
    line("M28-111L13-62L28-14", INK, 1.8),
    group("translate(-4 0)", face(), hood),
    rod("M27-116Q26-108 33-101Q44-88 43-62Q44-36 33-23Q26-16 27-8", WOOD.light, 5),
    hand([43, -59]),
    line("M3-63H52", INK, 4.4),
    line("M3-63H52", WOOD.light, 1.6),
    solid("M50-66.5L59-63L50-59.5Z", STEEL.light),
    arm([-10, -58], [-14, -52], [7, -59], livery),
    hand([11, -61]),
  );
}

export function heavySwordsman(livery: Tone): string {
  const crest = shaded(
    "M-12-94L-25-87Q-28-119 0-120Q15-120 22-110L11-98Z",
    livery,
    "M-12-94L-18-91Q-16-109 1-109Q10-109 15-102.4L11-98Z",
  ) + line("M-18-107L-15-105M-9-115L-7-111M3-116V-112M13-114L11-111", livery.light, 2.2);
  return [
    legs(12, STEEL, STEEL),
    arm([-12, -60], [-25, -48], [-36, -53], STEEL),
    tunic(livery),
    shaded("M-14-68H13Q21-62 18-44H-18Q-21-62-14-68Z", STEEL, "M-18-50H18V-44H-18Z"),
    line("M-18-51H18M-18-57H18"),
    pauldron([-15, -62]),
    crest,
    face(),
    shaded("M-15-89H3L2-79L7-69Q-3-66-8-73L-19-70Z", STEEL, "M-15-89H-8V-73L-19-70Z"),
    skullcap(STEEL),
    rod("M-15-88H18", BRONZE.main, 2.2),
    place([-38, -54], -3, sword(66)),
    hand([-38, -54], STEEL),
    place([25, -37], 0, towerShield(livery)),
  ].join("");
}

export function axeman(livery: Tone): string {
  const horn = solid("M-4-99Q-16-101-17-114Q-26-95-7-91Q-2-94-4-99Z", IVORY);
  const helmet = group("translate(0 -3)", skullcap(STEEL), rod("M-15-88H17", livery.main, 2.6), horn);
  const beard = shaded(
    "M-11-82Q-5-70 4-72Q11-75 17-73Q23-61 8-48L4-53L-1-49Q-15-61-11-82Z",
    GINGER,
    "M-11-82Q-9-64 4-53L-1-49Q-15-61-11-82Z",
    "M13-62Q12-59 9-56",
  );
  return group(
    "translate(-14 0)",
    solid("M-14-68Q-33-56-35-17Q-22-12-8-20Z", livery.dark),
    legs(15, STEEL, STEEL),
    arm([14, -60], [26, -50], [36, -54], STEEL),
    group("scale(1.16 1)", tunic(livery), belt()),
    pauldron([17, -63]),
    place([38, -55], 3, doubleAxe()),
    hand([38, -54]),
    group("translate(-3 0)", face(), beard, line("M9-68Q12-66 15-68"), helmet),
    arm([-17, -59], [-29, -47], [-22, -40], STEEL),
    hand([-19, -39]),
    pauldron([-19, -62]),
  );
}

export function halberdier(livery: Tone): string {
  return group(
    "translate(-5 0)",
    legs(8, STEEL, STEEL),
    arm([12, -60], [23, -48], [33, -52], STEEL),
    tunic(livery),
    line("M-12-56L2-49L16-56", livery.light, 3),
    belt(),
    pauldron([14, -63]),
    place([-4, -100], -14, plume(livery)),
    face(),
    hair(LEATHER),
    moustache(),
    place([0, -3], 0, skullcap(STEEL)),
    shaded("M-15-93H17L26-86Q1-89-25-84Z", STEEL, "M-15-93H-8L-12-86.2L-25-84Z"),
    place([35, -51], 0, halberd(livery)),
    hand([35, -53], STEEL),
    arm([-13, -59], [-23, -47], [-19, -36], STEEL),
    hand([-18, -34], STEEL),
    pauldron([-15, -62]),
  );
}
