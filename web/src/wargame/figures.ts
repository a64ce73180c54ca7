import type { SeatLivery } from "../shell/liveries.ts";
import { svgAddress } from "../shell/widgets.tsx";
import { own } from "../shell/words.ts";
import { drawBadge, drawFigure, type Drawing, type Figure, FIGURES } from "./art/figures.ts";
import type { Profile } from "./wire.gen.ts";

const BY_CLASS: Record<Profile["unit_class"], Figure> = {
  very_light_infantry: "staffman",
  light_infantry: "light_swordsman",
  heavy_infantry: "heavy_swordsman",
  cavalry: "light_cavalry",
  elephant: "elephant",
  artillery: "cannon",
  vehicle: "chariot",
};

export type Likeness = Pick<Profile, "name" | "parts" | "weapon" | "unit_class" | "against_horses">;
type Kinds = { profiles: Record<string, Likeness> };

/** A unit added by a mod borrows the figure of its class, or on foot that of its weapon. */
export function figureOf(kinds: Kinds, kind: string): Figure {
  const { parts, weapon, unit_class, against_horses } = kinds.profiles[kind]!;
  if (parts[0]) return figureOf(kinds, parts[0]);
  const arms = weapon === "bow"
    ? "archer"
    : weapon === "cannon"
    ? "cannon"
    : against_horses && unit_class === "light_infantry"
    ? "spearman"
    : null;
  return FIGURES.find((figure) => figure === kind) ??
    ((unit_class.endsWith("infantry") && arms) || BY_CLASS[unit_class]);
}

/** A borrowed figure wears its unit's initial, to be told from the lender. */
function initialOf(kinds: Kinds, kind: string): string {
  const { parts, name } = kinds.profiles[kind]!;
  if (parts.length) return parts.map((part) => initialOf(kinds, part)).find(Boolean) ?? "";
  return figureOf(kinds, kind) === kind ? "" : own(name).match(/[\p{L}\d]/u)?.[0].toUpperCase() ?? "?";
}

export type Picture = Drawing & { address: string };
const pictures = new Map<string, Picture>();

/** A picture that will be `mirrored` has its lettering reversed, so that it still reads. */
export function pictureOf(kinds: Kinds, kind: string, livery: SeatLivery, mirrored = false): Picture {
  const riderKind = kinds.profiles[kind]!.parts[1];
  const [figure, rider] = [figureOf(kinds, kind), riderKind ? figureOf(kinds, riderKind) : undefined];
  const initial = initialOf(kinds, kind);
  const key = `${figure} ${rider} ${livery.colour} ${initial && initial + mirrored}`;
  if (!pictures.has(key)) {
    const drawing = drawFigure(figure, livery, rider, initial && drawBadge(initial, livery, mirrored));
    pictures.set(key, { ...drawing, address: svgAddress(drawing.svg) });
  }
  return pictures.get(key)!;
}
