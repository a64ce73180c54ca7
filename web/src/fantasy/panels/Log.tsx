import { Fragment, type ReactNode } from "react";
import { EventLog, type Line } from "../../shell/EventLog.tsx";
import { sideName } from "../../shell/seating.ts";
import { Die } from "../../shell/widgets.tsx";
import { own, t } from "../../shell/words.ts";
import type { Game } from "../game.ts";
import type { Event } from "../wire.gen.ts";
import { gunName, termsOf } from "./Dealings.tsx";
import { ruleOf } from "./eventRules.ts";
import { DuelInWords, RollInWords } from "./Spectacle.tsx";

const TONES: Record<string, Line["tone"]> = { TurnBegan: "heading", Ended: "heading", Moved: "minor", Fired: "minor" };

export function Log({ game }: { game: Game }) {
  const lineFor = ([event]: Event[]) => ({
    words: inWords(game, event!),
    rule: ruleOf(event!),
    tone: TONES[event!.type],
  });
  return <EventLog link={game.link} lineFor={lineFor} />;
}

function inWords(game: Game, event: Event): ReactNode {
  const name = "seat" in event ? game.name(event.seat) : "";
  switch (event.type) {
    case "RolledOff":
      return (
        <>
          {t("log-roll-first_turn")} {event.among.map((seat, index) => (
            <Fragment key={seat}>
              {game.name(seat)} <Die face={event.dice[index]!} />
              {" "}
            </Fragment>
          ))}
        </>
      );
    case "Readied":
      return t("log-ready", { name });
    case "TurnBegan":
      return `${t("round", { round: event.round })} · ${name}`;
    case "Rolled":
      return <RollInWords game={game} roll={event} />;
    case "Moved":
      return t("log-steps", { count: event.strides.reduce((sum, { cost }) => sum + cost, 0) });
    case "Stormed":
      return t("log-stormed", { name });
    case "Duelled":
      return (
        <>
          {t("phase-melee")}: <DuelInWords duel={event} />
        </>
      );
    case "Fired":
      return t("log-fired", { gun: gunName(game, event.gun) });
    case "Fell":
      return <b>{t(event.cause === "hospital" ? "log-died" : `log-fell-${event.fate}`, { name })}</b>;
    case "Damaged":
    case "GunTaken":
      return <b>{t(`log-${event.type}`, { name, gun: gunName(game, event.gun) })}</b>;
    case "Gathered":
      return t("log-gathered", { name, count: event.shells });
    case "Appeared":
      return t(`log-${event.how}`, { name });
    case "Hindered":
      return `${name}: ${t("next-roll", { change: event.change > 0 ? `+${event.change}` : `−${-event.change}` })}`;
    case "CardPlayed": {
      const { name: title, effect, amount } = game.briefing.rules.cards[event.card]!;
      return (
        <>
          <b>{own(title)}.</b> {t(`effect-${effect}`, { count: amount })}
        </>
      );
    }
    case "Offered":
      return `${t("offer-ransom")}: ${termsOf(game, event.offer)}`;
    case "OfferClosed":
      return t(`log-ransom-${event.how}`);
    case "Resigned":
      return event.heir === null
        ? t("log-resigned", { name })
        : t("log-bequeathed", { name, heir: game.name(event.heir) });
    case "Beaten":
      return t("log-beaten", { name: sideName(game, event.side) });
    case "Ended":
      return t(`ending-${event.outcome.reason}`);
    case "TookBack":
      return t(event.rewound ? "rewound" : "took-back", { name });
  }
}
