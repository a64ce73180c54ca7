import { useEffect, useState } from "react";
import { useStore } from "zustand";
import type { Link } from "./link.ts";
import { usePreferences } from "./preferences.ts";
import { isOnline } from "./seating.ts";
import { IconButton } from "./widgets.tsx";
import { t } from "./words.ts";

const PULSES = 3;
const PULSE_MS = 800;

/** Calls `step` each frame with the progress of one pulse. A ping is a message, so it is never skipped; with animation off it holds still. */
export async function pulse(step: (progress: number) => void) {
  for (const start = performance.now(); performance.now() - start < PULSES * PULSE_MS;) {
    step(usePreferences.getState().pace === "off" ? 0.4 : (performance.now() - start) % PULSE_MS / PULSE_MS);
    await new Promise(requestAnimationFrame);
  }
  step(1);
}

/** Pointing at the map for one's allies. While `send` is set, the next tap is a ping and not an order. */
export function usePinging(link: Link, show: (at: [number, number]) => unknown) {
  const { table, standing, ping } = useStore(link.store);
  const [isArmed, setArmed] = useState(false);
  useEffect(() => void (ping && show(ping.at)), [ping]);

  function send([x, y]: [number, number]) {
    setArmed(false);
    void link.change({ type: "Ping", at: [Math.round(x), Math.round(y)] });
  }

  const mayPing = table && isOnline(table) && !table.reel && standing?.seat !== null;
  const button = mayPing && (
    <IconButton
      icon="pin"
      label={t("ping")}
      pressed={isArmed}
      onClick={() => setArmed(!isArmed)}
    />
  );
  return { button, send: isArmed ? send : null };
}
