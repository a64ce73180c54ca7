import type { SeatPlan } from "./wire.gen.ts";
import { t } from "./words.ts";

const COLOURS = {
  red: { main: "#c8372d", dark: "#84211b", light: "#f08a76", ink: "#fff" },
  blue: { main: "#2f62b8", dark: "#1b3a73", light: "#8db4f0", ink: "#fff" },
  yellow: { main: "#f0c02e", dark: "#a17a10", light: "#fbe79a", ink: "#33241a" },
  white: { main: "#eeeae0", dark: "#9b9585", light: "#ffffff", ink: "#33241a" },
  purple: { main: "#7d43a8", dark: "#4c2569", light: "#c39be3", ink: "#fff" },
  black: { main: "#3b3a42", dark: "#1d1c22", light: "#807e8c", ink: "#fff" },
  orange: { main: "#f08a2c", dark: "#a3540f", light: "#fcc489", ink: "#33241a" },
  cyan: { main: "#45bfd6", dark: "#1f7a8c", light: "#b0ecf5", ink: "#33241a" },
};
type Colour = keyof typeof COLOURS;
export type SeatLivery = (typeof COLOURS)[Colour] & { colour: Colour };

const ORDER = Object.keys(COLOURS) as Colour[];
const KINDRED: Partial<Record<Colour, Colour>> = { red: "orange", blue: "cyan" };

/** Each side's emblem, in a 24-unit box, so that owners can be told apart without colour. */
export const EMBLEMS = [
  "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z",
  "M12 2 23 21H1z",
  "M4 4h16v16H4z",
  "M12 1l11 11-11 11L1 12z",
  "M8.5 2h7v6.5H22v7h-6.5V22h-7v-6.5H2v-7h6.5z",
  "M12 1l3.2 7.5 8.1.7-6.1 5.3 1.8 8-7-4.3-7 4.3 1.8-8L.7 9.2l8.1-.7z",
];

export const liveryNamed = (colour: Colour): SeatLivery => ({ ...COLOURS[colour], colour });

/** One livery a seat. Those who sit down as allies get kindred colours where there are any. */
export function liveriesFor(sideSizes: number[]): SeatLivery[] {
  const used = new Set(ORDER.slice(0, sideSizes.length));
  return sideSizes.flatMap((size, side) => {
    const first = ORDER[side]!;
    return Array.from({ length: size }, (_, place) => {
      const wanted = [KINDRED[first], ...ORDER].find((colour) => colour && !used.has(colour));
      const colour = place === 0 ? first : wanted ?? first;
      used.add(colour);
      return liveryNamed(colour);
    });
  });
}

export const seatName = (plan: SeatPlan, livery: SeatLivery): string =>
  plan.name.trim() || t(`colour-${livery.colour}`);
