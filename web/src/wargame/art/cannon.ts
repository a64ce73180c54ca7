import { line, oval, paint, place, type Point, shaded, solid } from "./brush.ts";
import { BRONZE, GINGER, INK, IRON, type Tone } from "./palette.ts";
import { wheel } from "./parts.ts";

function barrel(): string {
  const band = (x: number, half: number) => solid(`M${x} ${-half}h3v${2 * half}h-3Z`, BRONZE.light);
  return [
    line("M-27-14Q-27-23-21-25", INK, 2.4),
    solid("M-20-33L-18-28L-13-26L-18-24L-20-19L-22-24L-27-26L-22-28Z", GINGER.light),
    solid(oval(-43, 0, 4.4), BRONZE.main),
    shaded("M-26-15L42-10V10L-26 15C-44 15-44-15-26-15Z", BRONZE, "M-38.6 5L42 4V10L-26 15Q-36 15-38.6 5Z"),
    line("M-30-8L38-5", BRONZE.light, 3.4),
    band(-19, 15),
    band(14, 12.6),
    shaded("M39-10L44-14H48V14H44L39 10Z", BRONZE, "M39 5H48V14H44L39 10Z", "M45-10V-4"),
  ].join("");
}

function ball([x, y]: Point): string {
  return solid(oval(x, y, 5.4), IRON.main) + paint(oval(x + 1.6, y - 1.8, 1.7), IRON.light);
}

export function cannon(livery: Tone): string {
  return [
    place([0, -69], -19, barrel()),
    shaded(
      "M-51-2V-15L-27-36V-45H-16V-55H-5V-63H28V-30L-6-21L-39-2Z",
      livery,
      "M-51-2V-7H-41L-8-27L28-37V-30L-6-21L-39-2Z",
      "M-44-16L-26-32M-1-59H23",
    ),
    paint(oval(-37, -15, 1.8) + oval(-26, -23, 1.8) + oval(-21, -40, 1.8), BRONZE.light),
    wheel([7, -26], 26, BRONZE),
    ball([44, -7.5]),
  ].join("");
}
