import { createStore } from "zustand";

/** What the player has picked up, for the tutorial to see: his units, and whether an order waits to be confirmed. */
export const hand = createStore(() => ({ selected: [] as number[], isConfirming: false }));
