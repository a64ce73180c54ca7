// Body parts share one frame: the origin lies between the feet and the soldier faces +x.
import { line, oval, paint, place, type Point, polar, rod, shaded, solid } from "./brush.ts";
import { BLUSH, BRONZE, INK, LEATHER, SKIN, STEEL, type Tone, WOOD } from "./palette.ts";

export function boot(sole: Point, tone: Tone): string {
  return place(sole, 0, shaded("M-6-13H5V-9Q13-8 13-2H-6Z", tone, "M-6-13H-3V-4H12.6L13-2H-6Z"));
}

export function legs(stride: number, hose: Tone, boots: Tone): string {
  const leg = (hip: number, foot: number, colour: string) =>
    rod(`M${hip}-32Q${foot + 1}-22 ${foot - 0.5}-11`, colour, 10) + boot([foot, 0], boots);
  return leg(-7, -stride - 2, hose.dark) + leg(6, stride - 2, hose.main);
}

export function tunic(cloth: Tone): string {
  return shaded(
    "M-13-68H13Q21-62 18-45L23-24Q0-18-23-24L-18-45Q-21-62-13-68Z",
    cloth,
    "M-13-68Q-14-55-11-45L-13-22L-23-24L-18-45Q-21-62-13-68Z",
    "M13-60Q15-55 14-50M15-35L17-28",
  );
}

export function belt(tone: Tone = LEATHER): string {
  return paint("M-18-46Q0-43 18-46L19.3-40Q0-37-19.3-40Z", tone.dark) + paint("M3-45H10V-38H3Z", BRONZE.light);
}

export function arm(shoulder: Point, elbow: Point, wrist: Point, sleeve: Tone): string {
  return rod(`M${shoulder.join(" ")}L${elbow.join(" ")}L${wrist.join(" ")}`, sleeve.main, 9);
}

export function hand([x, y]: Point, tone: Tone = SKIN): string {
  return solid(oval(x, y, 4.8), tone.main);
}

export function pauldron(shoulder: Point): string {
  const plate = shaded("M-10 4Q-10-8 0-8T10 4Q0 8-10 4Z", STEEL, "M-10 4V1Q0 5 10 1V4Q0 8-10 4Z", "M-1-4Q3-4 5-2");
  return place(shoulder, 0, plate);
}

export function face(): string {
  return [
    shaded([oval(1, -81, 15), oval(16.5, -79, 3.2)], SKIN, "M-8-93A15 15 0 0 0 1-66Q-12-76-8-93Z"),
    paint(oval(3, -75.5, 3.6, 3), BLUSH),
    paint(oval(9, -82, 2, 2.6), INK),
    line("M8.5-73Q11-72 13-73.5", INK, 1.4),
  ].join("");
}

export function hair(tone: Tone): string {
  return solid("M-14-86Q-13-98 2-98Q13-98 16-90Q6-91-3-88L-5-78L-11-72Q-16-77-14-86Z", tone.main);
}

export function moustache(): string {
  return paint("M16-76Q9-79 6-75Q3-73 1-76Q1-69 9-71Q14-71 16-76Z", LEATHER.dark);
}

export function skullcap(metal: Tone): string {
  const dome = "M-15-88Q-15-103 1-103T17-88Z";
  return shaded(dome, metal, "M-15-88Q-15-103 1-103Q-8-99-8-88Z", "M5-99Q10-98 12-94");
}

export function plume(livery: Tone): string {
  const underside = "Q-14-10-23 0Q-27-6-37-1";
  return shaded(`M-37-1Q-33-15-20-19Q2-24 2 0H-6${underside}Z`, livery, `M-37-1Q-18-20-3 0H-6${underside}Z`);
}

export function wheel([x, y]: Point, radius: number, hub: Tone): string {
  const spokes = Array.from({ length: 8 }, (_, index) => {
    return `M${x} ${y}L${polar([x, y], radius - 4, ((index + 0.5) * Math.PI) / 4)}`;
  }).join("");
  return [
    line(spokes, INK, 5.6),
    line(spokes, WOOD.light, 2.8),
    rod(oval(x, y, radius - 4.6), WOOD.main, 5),
    line(oval(x, y, radius - 2.9), WOOD.dark, 1.6),
    solid(oval(x, y, 4.6), hub.main),
    paint(oval(x + 1, y - 1, 1.8), hub.light),
  ].join("");
}
