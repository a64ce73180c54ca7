// Weapons point straight up from a grip at the origin; shields are centred on it.
import { group, line, oval, paint, rod, shaded, solid } from "./brush.ts";
import { BRONZE, IVORY, LEATHER, STEEL, type Tone, WOOD } from "./palette.ts";

export function shaft(above: number, below: number, width = 4): string {
  return rod(`M0 ${below}V${-above}`, WOOD.main, width) + line(`M1 ${below - 1}V${1 - above}`, WOOD.light, 1.3);
}

function hilt(reach: number): string {
  const crossguard = rod(`M${-reach}-8H${reach}`, BRONZE.main, 3.4);
  return rod("M0-6V7", LEATHER.main, 3) + solid(oval(0, 8, 2.6), BRONZE.main) + crossguard;
}

export function sword(length: number): string {
  const leftEdge = `M-4.5-8L-5 ${11 - length}L0 ${-length}`;
  return solid(`${leftEdge}L5 ${11 - length}L4.5-8Z`, STEEL.light) + paint(`${leftEdge}V-8Z`, STEEL.main) + hilt(8);
}

export function sabre(): string {
  const blade = solid("M-3-8Q0-34-16-55Q12-42 4.5-8Z", STEEL.light);
  return blade + paint("M-3-8Q0-34-16-55Q5-38 0-8Z", STEEL.main) + hilt(6);
}

export function spear(above: number, below: number): string {
  const leftEdge = `M0 ${-above}q-9 16-6.5 22l6.5 6`;
  const head = solid(`${leftEdge}l6.5-6q2.5-6-6.5-22Z`, STEEL.light) + paint(`${leftEdge}Z`, STEEL.main);
  return shaft(above - 24, below) + head;
}

export function doubleAxe(): string {
  const bit = solid("M0-57Q11-57 15-70Q33-51 15-32Q11-45 0-45Z", STEEL.main) +
    paint("M0-51H9Q14-47 15-32Q11-45 0-45Z", STEEL.dark) +
    paint("M15-70Q33-51 15-32Q22-51 15-70Z", STEEL.light);
  return shaft(64, 42, 5) + bit + group("scale(-1 1)", bit) + solid("M-3-59H3V-43H-3Z", BRONZE.main);
}

export function halberd(livery: Tone): string {
  return [
    shaft(56, 47),
    solid(
      ["M-3.5-58L0-78L3.5-58V-40H-3.5Z", "M0-56Q10-55 16-65Q28-48 16-31Q10-44 0-43Z", "M0-54Q-8-54-14-61Q-12-47 0-46Z"],
      STEEL.main,
    ),
    paint("M16-65Q28-48 16-31Q19-48 16-65ZM0-78L3.5-58H0Z", STEEL.light),
    paint("M-3.5-58H0V-40H-3.5Z", STEEL.dark),
    solid("M-3-38H3L6-28H-6Z", livery.main),
  ].join("");
}

export function lance(livery: Tone): string {
  const stripes = [-24, -40, -56, -72].map((y) => `M-2.4 ${y}l4.8-3v-7l-4.8 3Z`).join("");
  return [
    solid("M-2-88L-19-73L-12-70L-18-55L-2-64Z", livery.main),
    solid("M-2.5 22L-3.4-10L-1.8-92H1.8L3.4-10L2.5 22Z", IVORY),
    paint(stripes, livery.main),
    solid("M0-106L4-94L0-90L-4-94Z", STEEL.light),
    shaded("M-9-6Q-3-12-3-20H3Q3-12 9-6Z", STEEL, "M-9-6Q-3-12-3-20H0V-6Z"),
  ].join("");
}

function boss(radius: number): string {
  return solid(oval(0, 0, radius), BRONZE.main) + paint(oval(1, -1, radius / 2.4), BRONZE.light);
}

export function roundShield(livery: Tone): string {
  const board = shaded(oval(0, 0, 16), livery, "M-7-13.3A15 15 0 0 0 12 9Q-11 12-7-13.3Z", "M3-10Q8-9 10-3");
  return board + line(oval(0, 0, 14.8), BRONZE.light, 2.4) + boss(3.6);
}

export function ovalShield(livery: Tone): string {
  return [
    shaded(oval(0, 0, 18, 27), livery, "M0-27A18 27 0 0 0 0 27Q-22 0 0-27Z", "M7-19Q12-13 12.5-5"),
    line(oval(0, 0, 17, 26), BRONZE.light, 2),
    line("M0-18V18", BRONZE.light, 3),
    boss(4.4),
  ].join("");
}

export function towerShield(livery: Tone): string {
  return [
    shaded("M-18-31Q0-35 18-31V31Q0 35-18 31Z", livery, "M-18-31L-10-32.4V32.4L-18 31Z", "M12-25V-12"),
    line("M-16.6-29.8Q0-33.4 16.6-29.8V29.8Q0 33.4-16.6 29.8Z", STEEL.light, 2.6),
    paint("M0-25L4-6L13 0L4 6L0 25L-4 6L-13 0L-4-6Z", BRONZE.light),
    boss(4),
  ].join("");
}
