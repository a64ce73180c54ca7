import { lance, sabre } from "./arms.ts";
import { group, line, oval, paint, place, rod, shaded, solid } from "./brush.ts";
import { bridle, GALLOP, horse, PRANCE } from "./horse.ts";
import { BRONZE, CHESTNUT, DAPPLE, DUN, INK, IRON, LEATHER, LINEN, STEEL, type Tone, WOOD } from "./palette.ts";
import { arm, belt, boot, face, hair, hand, moustache, pauldron, plume, tunic, wheel } from "./parts.ts";

/** Riders are a size smaller than foot soldiers so that plumes and blades stay inside the frame. */
function inSaddle(lean: number, ...parts: string[]): string {
  return group(`translate(-5 -75) rotate(${lean}) scale(0.84) translate(0 32)`, ...parts);
}

function ridingLeg(hose: Tone, boots: Tone): string {
  return rod("M0-28L14-13L10 2", hose.main, 11) + boot([10, 15], boots);
}

export function lightCavalry(livery: Tone): string {
  const cap = shaded(
    "M-15-88Q-17-108 4-108Q15-108 15-100L11-99Q16-95 17-89Z",
    livery,
    "M-15-88Q-17-108 4-108Q-9-103-7-88.2Z",
  );
  return [
    horse(CHESTNUT, LEATHER, GALLOP),
    solid("M-30-77Q-8-71 17-78L19-49Q-6-42-33-49Z", livery.main),
    paint("M-30-77H17L17.6-68Q-6-53-31.4-63Z", livery.dark),
    line("M-31-51Q-6-45 17-51", BRONZE.light, 2.6),
    line("M19-70Q32-59 46-62", livery.main, 5.4),
    bridle("Q42-76 22-91"),
    inSaddle(
      8,
      shaded("M-10-68Q-32-58-58-62Q-54-52-47-49L-53-41Q-32-33-14-44Z", livery, "M-47-49L-53-41Q-32-33-14-44V-54Z"),
      arm([10, -60], [18, -52], [28, -53], livery),
      ridingLeg(LINEN, LEATHER),
      arm([-11, -61], [-25, -66], [-30, -78], livery),
      tunic(livery),
      belt(),
      hand([30, -53]),
      face(),
      hair(LEATHER),
      moustache(),
      cap,
      place([-31, -80], -58, sabre()),
      hand([-31, -80]),
    ),
  ].join("");
}

function caparison(livery: Tone): string {
  const hem = "q-7 7-13 0".repeat(8);
  return [
    shaded(
      `M-52-62C-51-79-34-81-20-77Q0-72 14-78L24-94L49-80Q53-62 49-25${hem}Z`,
      livery,
      `M-52-62Q-51-72-45-76Q-47-50-43-35H49.8L49-25${hem}Z`,
      "M-38-73Q-32-75-26-73M44-70V-58",
    ),
    line("M-53-35H48.6", BRONZE.light, 3),
    paint("M-31-65L-23-53L-31-41L-39-53ZM32-65L40-53L32-41L24-53Z", BRONZE.light),
  ].join("");
}

function barding(): string {
  return [
    shaded(
      "M13-80C19-100 33-117 54-113L52-92L49-80Q32-72 13-80Z",
      STEEL,
      "M13-80L15-85Q34-78 51-88L49-80Q32-72 13-80Z",
    ),
    line("M21-96Q34-86 49-87M32-107Q40-96 51-94", STEEL.dark),
    solid("M48-108Q46-117 51-122Q58-116 56-108Z", STEEL.main),
    shaded("M52-111Q66-112 74-98L83-86L74-82Q56-86 52-98Z", STEEL, "M52-98Q62-88 77-83.4L74-82Q56-86 52-98Z"),
    paint(oval(63, -98, 2.8), INK),
  ].join("");
}

export function heavyCavalry(livery: Tone): string {
  const greatHelm = [
    place([0, -98], -6, plume(livery)),
    shaded(
      "M-14-68V-92Q-13-101 1-101T17-92L20-80L16-67Q1-63-14-68Z",
      STEEL,
      "M-14-68V-92Q-13-99-5-100.6Q-8-85-6-66Z",
      "M4-96Q10-96 12-93",
    ),
    line("M2-85H17", INK, 3.4),
    line("M8-77V-73M13-77V-73"),
  ].join("");
  return [
    horse(DAPPLE, IRON, PRANCE),
    caparison(livery),
    barding(),
    solid("M-27-88Q-20-88-19-80H12V-66Q-6-58-24-68Z", LEATHER.main),
    inSaddle(
      0,
      ridingLeg(STEEL, STEEL),
      tunic(livery),
      belt(),
      greatHelm,
      place([18, -38], 40, lance(livery)),
      arm([-8, -58], [-4, -43], [14, -40], STEEL),
      hand([18, -39], STEEL),
      pauldron([-9, -61]),
    ),
  ].join("");
}

/** `crew` is a foot soldier in his own frame, or nothing for an empty car. */
export function chariot(livery: Tone, crew: string): string {
  const team = group(
    "translate(24 0) scale(0.79)",
    place([59, -107], 14, plume(livery)),
    horse(DUN, LEATHER, PRANCE),
    solid("M-20-77Q0-72 15-78L17-47Q-2-41-22-47Z", livery.main),
    line("M-20-50Q-2-44 15-50", BRONZE.light, 3),
    rod("M17-72Q30-56 46-60", livery.main, 6),
    bridle("Q20-70-58-79"),
  );
  const car = [
    crew && group("translate(-44 -31) scale(0.88)", crew),
    shaded(
      "M-86-26V-44Q-62-44-48-53Q-32-64-17-63Q-9-42-20-26Z",
      livery,
      "M-86-26V-33H-16.4L-20-26Z",
      "M-21-54Q-19-47-20-41",
    ),
    rod("M-87-45Q-62-45-48-54Q-32-65-16-64", BRONZE.main, 2.4),
    wheel([-52, -22], 22, BRONZE),
  ];
  return team + rod("M-26-30Q-4-32 22-47", WOOD.main, 3.4) + group("translate(-3 0)", ...car);
}
