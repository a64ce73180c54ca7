import type { Marks, Spot } from "./view/scene.ts";
import type { Gestures } from "./view/tabletop.ts";

/** How the player's hands and keys work on the table just now. */
export interface Control {
  gestures: Gestures;
  marks: Marks;
  /** The next piece, gun or opponent. */
  next: () => void;
  /** An arrow key, as a direction on screen. */
  nudge?: (right: number, down: number) => void;
  confirm?: () => void;
  /** The words on the button that confirms. */
  label?: string;
  /** The steps that the route being drawn would take. */
  spending?: number;
  /** The piece in hand, and the one that it is turned against. */
  held?: number | null;
  against?: number | null;
  /** Where the route or the shot would end. */
  end?: Spot;
  /** The gun in hand. */
  gun?: number;
  nextTarget?: () => void;
}
