import type { Appeared, Event, Fell, Rolled } from "../wire.gen.ts";

const BY_TYPE = {
  RolledOff: "F3",
  Readied: "F2",
  TurnBegan: "F7",
  Moved: "F9",
  Stormed: "F11",
  Duelled: "F15",
  Fired: "F27",
  Damaged: "F24",
  GunTaken: "F19",
  Gathered: "F26",
  Hindered: "F30",
  CardPlayed: "F31",
  Offered: "F35",
  OfferClosed: "F35",
  Resigned: "F37",
  Beaten: "F36",
  TookBack: null,
};
const BY_PURPOSE: Record<Rolled["purpose"], string> = { manoeuvre: "F8", shooting: "F21", magic: "F28", strike: "F31" };
const BY_CAUSE: Record<Fell["cause"], string> = { duel: "F15", shell: "F23", magic: "F31", hospital: "F28" };
const BY_WAY: Record<Appeared["how"], string> = { returned: "F30", flew: "F31", posted: "F34", traded: "F35" };

/** The rule that a line of the log links to. */
export function ruleOf(event: Event): string | null {
  switch (event.type) {
    case "Rolled":
      return BY_PURPOSE[event.purpose];
    case "Fell":
      return BY_CAUSE[event.cause];
    case "Appeared":
      return BY_WAY[event.how];
    case "Ended":
      return event.outcome.rule;
    default:
      return BY_TYPE[event.type];
  }
}
