import { group, line, oval, paint, rod, shaded, solid } from "./brush.ts";
import { BLUSH, BRONZE, HIDE, INK, IVORY, LEATHER, type Tone } from "./palette.ts";
import { face, hair, skullcap } from "./parts.ts";

function pillarLeg(top: number, foot: number): string {
  const sole = "q0 2-3 2h-19q-3 0-3-2";
  return `M${top - 15}-56H${top + 15}Q${foot + 10}-26 ${foot + 12}-4${sole}Q${foot - 10}-26 ${top - 15}-56Z`;
}

function toenails(foot: number): string {
  return paint(`M${foot - 4}-2a3.2 4.6 0 0 1 6.4 0ZM${foot + 4}-2a3.2 4.6 0 0 1 6.4 0Z`, IVORY);
}

function body(): string {
  return [
    rod("M-72-72Q-84-62-82-44", HIDE.main, 3),
    solid("M-82-46Q-90-38-84-30Q-76-37-82-46Z", LEATHER.dark),
    solid([pillarLeg(-38, -33), pillarLeg(20, 30)], HIDE.dark),
    toenails(-33),
    toenails(30),
    shaded(
      [
        "M-75-62C-76-90-50-100-20-100C14-100 38-88 38-62C38-36 10-29-20-29S-74-36-75-62Z",
        pillarLeg(-59, -61),
        pillarLeg(6, 4),
      ],
      HIDE,
      "M-47-32L-45-42H-8L-6-29.6Q-28-27.6-47-32Z" +
        "M-75-62Q-75-76-67-84Q-71-66-66-46Q-64-24-67-2H-71Q-74-2-74-4Q-71-26-74-56Z",
    ),
    line("M-60-24q4 2 8 0M-58-19q3 1 5 0M4-24q4 2 8 0M6-19q3 1 5 0", HIDE.dark),
    toenails(-61),
    toenails(4),
  ].join("");
}

function howdah(livery: Tone): string {
  const shoulders = solid("M-16-52V-62Q0-74 16-62V-52Z", livery.dark);
  const tassels = [-52, -39, -26, -13, 0].map((x) => oval(x, -41, 2.2)).join("");
  return [
    solid(tassels, BRONZE.main),
    shaded("M-52-96Q-22-106 10-97L8-46H-58Z", livery, "M-52-96L-45-98L-50-46H-58Z"),
    line("M-56-50H6", BRONZE.light, 3.4),
    paint("M-24-83L-15-71L-24-59L-33-71Z", BRONZE.light),
    group("translate(-23 -74) scale(0.72)", shoulders, face(), hair(LEATHER), skullcap(BRONZE)),
    shaded("M-48-96L-52-126H-41V-118H-5V-126H6L2-96Z", livery, "M-48-96L-52-126H-46L-42-96Z", "M1-121L-1-105"),
    paint([-35, -23, -11].map((x) => oval(x, -108, 3)).join(""), BRONZE.light),
    rod("M-50-96H4", BRONZE.main, 3.4),
  ].join("");
}

function head(livery: Tone): string {
  const trunk =
    "M62-94C72-82 70-68 75-66C81-65 82-78 79-90Q77-98 80-104L90-101Q88-97 89-91C94-72 90-51 75-51Q62-51 54-62Z";
  return [
    shaded(
      [oval(42, -81, 26, 27), trunk],
      HIDE,
      "M26-60Q42-58 54-66Q62-55 75-55Q85-56 90-68Q87-51 75-51Q64-51 57-59Q42-49 26-60Z",
    ),
    line("M67-66l-3 4M75-63v4M83-69l4 2M84-79h4", HIDE.dark),
    solid("M26-104Q46-116 62-100L65-91Q48-100 30-94Z", livery.main),
    line("M32-96Q48-101 63-93", BRONZE.light, 2.4),
    solid("M46-63Q56-36 86-46Q70-27 48-44Q41-52 39-59Z", IVORY),
    line("M41-55L48-59", BRONZE.main, 3.4),
    shaded(
      "M35-96C22-110 0-101 2-82C3-68 12-53 22-54Q36-60 37-78Z",
      HIDE,
      "M29-91C20-100 8-94 9-82Q11-67 21-62Q30-70 29-91Z",
    ),
    paint(oval(49, -72, 4.4, 3.2), BLUSH),
    paint(oval(54, -83, 2.8, 3.3), INK),
    paint(oval(55, -84.2, 1), IVORY),
  ].join("");
}

export function elephant(livery: Tone): string {
  return group("translate(-1 0)", body(), howdah(livery), head(livery));
}
