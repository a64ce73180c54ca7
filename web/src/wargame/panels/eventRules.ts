import type { Event, Killed, RolledOff } from "../wire.gen.ts";

const BY_TYPE = {
  Bought: "W5",
  Passed: "W7",
  Offered: "W7",
  OfferClosed: "W7",
  Joined: "W3",
  Readied: "W10",
  TurnBegan: "W12",
  Rose: "W24",
  Moved: "W13",
  Shot: "W29",
  Fired: "W31",
  Stunned: "W23",
  Mounted: "W34",
  Dismounted: "W34",
  Resigned: "W35",
  TookBack: null,
};
const BY_PURPOSE: Record<RolledOff["purpose"], string> = { teams: "W3", buying: "W5", first_turn: "W11" };
const BY_CAUSE: Record<Killed["cause"], string> = { battle: "W20", finished: "W24", arrow: "W30", cannon: "W31" };
const BY_PHASE = { teams: "W3", purchase: "W4", deployment: "W9", battle: "W11", over: "W35" };

/** The rule that a line of the log links to. */
export function ruleOf(event: Event): string | null {
  switch (event.type) {
    case "RolledOff":
      return BY_PURPOSE[event.purpose];
    case "PhaseBegan":
      return BY_PHASE[event.phase];
    case "Clashed":
      return event.stage === "attack" ? "W18" : "W21";
    case "Killed":
      return BY_CAUSE[event.cause];
    case "Beaten":
      return event.broke ? "W37" : "W35";
    case "Ended":
      return event.outcome.rule;
    default:
      return BY_TYPE[event.type];
  }
}
