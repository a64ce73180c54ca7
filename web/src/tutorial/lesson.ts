import type { Link } from "../shell/link.ts";
import type { Progress } from "../shell/starting.ts";
import { t } from "../shell/words.ts";

export type Area = [x: number, y: number, width?: number, height?: number];
/** Where the middle of something is on screen just now, with its size if it is a control; null if it is not there. */
export type Spot = () => Area | null;

/** What to do next: the key of its words, what to touch, and where to drag it. */
export interface Cue {
  say?: string;
  at?: Spot;
  to?: Spot;
}

/**
 * A step is judged by the game's log and cued from its position, never from a script of moves. So it holds for any
 * dice, after any detour and across a reload. With no `isDone` it is only read.
 */
export interface Step {
  name: string;
  rule: string;
  isDone?: (link: Link, began: Progress) => boolean;
  cue?: (link: Link) => Cue;
}

export function middleOf(element?: Element | null): Area | null {
  if (!element) return null;
  element.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return width ? [x + width / 2, y + height / 2, width, height] : null;
}

/** The table's button with the words of this key, if it can be pressed. */
export const buttonFor = (key: string) =>
  [...document.querySelectorAll(".table button:enabled")].find((it) => (it.ariaLabel ?? it.textContent) === t(key));

export const press = (key: string, say: string): Cue => ({ say, at: () => middleOf(buttonFor(key)) });
