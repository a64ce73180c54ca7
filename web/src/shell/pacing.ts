import type { Link } from "./link.ts";
import { PACES, usePreferences } from "./preferences.ts";

export const isHurried = (link: Link) => link.skipping || document.hidden || usePreferences.getState().pace === "off";

/** Calls `step` each frame with the progress from 0 to 1. Skipping jumps to 1. */
export async function tween(link: Link, ms: number, step: (progress: number) => void = () => {}) {
  const start = performance.now();
  for (let progress = 0; progress < 1 && !isHurried(link);) {
    step(progress);
    // A tab that is hidden midway gets no more frames, so a timer stands by.
    await new Promise((resume) => (requestAnimationFrame(resume), setTimeout(resume, 200)));
    progress = (performance.now() - start) * PACES[usePreferences.getState().pace] / ms;
  }
  step(1);
}
