import type { SeatLivery } from "../shell/liveries.ts";
import { svgAddress } from "../shell/widgets.tsx";
import { drawFigure, type Drawing, type Figure, FIGURES } from "./art/figures.ts";
import type { Briefing, Profile } from "./wire.gen.ts";

const BY_CLASS: Record<Profile["unit_class"], Figure> = {
  very_light_infantry: "staffman",
  light_infantry: "light_swordsman",
  heavy_infantry: "heavy_swordsman",
  cavalry: "light_cavalry",
  elephant: "elephant",
  artillery: "cannon",
  vehicle: "chariot",
};

/** A unit added by a rules file borrows the figure of its weapon or class. */
export function figureOf(briefing: Briefing, kind: string): Figure {
  const { parts, weapon, unit_class } = briefing.profiles[kind]!;
  if (parts[0]) return figureOf(briefing, parts[0]);
  return FIGURES.find((figure) => figure === kind) ?? (weapon === "bow" ? "archer" : BY_CLASS[unit_class]);
}

export type Picture = Drawing & { address: string };
const pictures = new Map<string, Picture>();

export function pictureOf(briefing: Briefing, kind: string, livery: SeatLivery): Picture {
  const riderKind = briefing.profiles[kind]!.parts[1];
  const [figure, rider] = [figureOf(briefing, kind), riderKind ? figureOf(briefing, riderKind) : undefined];
  const key = `${figure} ${rider} ${livery.colour}`;
  if (!pictures.has(key)) {
    const drawing = drawFigure(figure, livery, rider);
    pictures.set(key, { ...drawing, address: svgAddress(drawing.svg) });
  }
  return pictures.get(key)!;
}
