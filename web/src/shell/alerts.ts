import { useEffect } from "react";
import { useStore } from "zustand";
import type { Link } from "./link.ts";
import { usePreferences } from "./preferences.ts";
import { type CommonView, isOnline } from "./seating.ts";
import { t } from "./words.ts";

let audio: AudioContext | undefined;

function chime() {
  if (usePreferences.getState().muted || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  [660, 880].forEach((frequency, note) => {
    const start = audio!.currentTime + note * 0.14;
    const [tone, volume] = [new OscillatorNode(audio!, { frequency }), new GainNode(audio!)];
    volume.gain.setValueAtTime(0.12, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.4);
    tone.connect(volume).connect(audio!.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  });
}

/** Browsers allow notifications only under HTTPS or on the server's own machine. */
export const canNotify = () => isSecureContext && "Notification" in window;

/** In a game with people elsewhere: a mark on the tab, a chime and perhaps a notification when it is one's turn. */
export function useTurnAlert(link: Link) {
  const isMyTurn = useStore(link.store, ({ table, standing }) => {
    if (!table?.started || !standing || !isOnline(table)) return false;
    return (standing.view as CommonView).to_act.some((seat) => table.held.includes(seat));
  });
  useEffect(() => {
    if (!isMyTurn) return;
    document.title = `● ${t("your-turn")} — ${t("product")}`;
    chime();
    let shown: Notification | undefined;
    try {
      if (document.hidden && canNotify() && Notification.permission === "granted") {
        shown = new Notification(t("your-turn"), { icon: "icon.svg", tag: link.gameId });
      }
    } catch {
      // Phones refuse this without a service worker; the mark and the chime remain.
    }
    return () => {
      document.title = t("product");
      shown?.close();
    };
  }, [isMyTurn]);
}
