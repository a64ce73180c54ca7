import { Fragment, type ReactNode } from "react";
import { EventLog, type Line } from "../../shell/EventLog.tsx";
import { Badge, Die } from "../../shell/widgets.tsx";
import { t } from "../../shell/words.ts";
import { sideName } from "../../shell/seating.ts";
import type { Game, Setting } from "../game.ts";
import type { Event, Goods, Moved, Who } from "../wire.gen.ts";
import { rollName, rollResult, RollSum } from "./DiceShow.tsx";
import { ruleOf } from "./eventRules.ts";

export function goodsInWords(game: Setting, { units, points }: Goods): string {
  const parts = Object.entries(units).map(([kind, count]) => `${game.kindName(kind)} ×${count}`);
  return [...parts, ...(points ? [t("points", { count: points })] : [])].join(", ") || t("nothing");
}

const isOneMarch = (earlier: Event, later: Event) =>
  earlier.type === "Moved" && later.type === "Moved" && earlier.unit.seat === later.unit.seat;

export function Log({ game }: { game: Game }) {
  function lineFor(run: Event[]): Line {
    const event = run[0]!;
    const rule = ruleOf(event);
    if (event.type === "Moved") {
      const count = new Set((run as Moved[]).map(({ unit }) => unit.id)).size;
      return { words: t("log-moved", { name: game.name(event.unit.seat), count }), rule, tone: "minor" };
    }
    const isHeading = ["TurnBegan", "PhaseBegan", "Ended"].includes(event.type);
    return { words: inWords(game, event), rule, tone: isHeading ? "heading" : undefined };
  }
  return <EventLog link={game.link} lineFor={lineFor} joins={isOneMarch} />;
}

function inWords(game: Game, event: Exclude<Event, Moved>): ReactNode {
  const unit = ({ id, kind, seat }: Who) => (
    <span key={id} className="who">
      <Badge livery={game.liveries[seat]!} side={game.view.players[seat]!.side} />
      {game.kindName(kind)}
      <span className="unseen">({game.name(seat)})</span>
      {" "}
    </span>
  );
  const name = "seat" in event ? game.name(event.seat) : "";
  switch (event.type) {
    case "RolledOff":
      return (
        <>
          {t(`log-roll-${event.purpose}`)} {event.among.map((who, index) => (
            <Fragment key={who}>
              {event.purpose === "first_turn" ? sideName(game, who) : game.name(who)} <Die face={event.dice[index]!} />
              {" "}
            </Fragment>
          ))}
        </>
      );
    case "PhaseBegan":
      return t(`phase-${event.phase}`);
    case "Bought":
      return t("log-bought", { name, goods: goodsInWords(game, { units: { [event.unit]: event.count }, points: 0 }) });
    case "Passed":
      return t("log-passed", { name });
    case "Offered":
      return t("log-offered", {
        name,
        to: game.name(event.to),
        give: goodsInWords(game, event.give),
        take: goodsInWords(game, event.take),
      });
    case "OfferClosed":
      return t(`log-offer-${event.how}`, { name, to: game.name(event.to) });
    case "Joined":
      return t("log-joined", { name, number: event.side + 1 });
    case "Readied":
      return t("log-ready", { name });
    case "TurnBegan":
      return `${t("round", { round: event.round })} · ${sideName(game, event.side)}`;
    case "Clashed":
    case "Shot":
    case "Fired":
      return (
        <>
          {rollName(event)}: {event.type === "Clashed" ? event.attackers.map(unit) : unit(event.unit)}
          {event.type !== "Fired" && <>→ {unit(event.type === "Shot" ? event.target : event.defender)}</>}
          <small>
            <RollSum roll={event} /> — <b>{rollResult(event)}</b>
          </small>
        </>
      );
    case "Stunned":
      return null; // the roll before it has said so
    case "Killed":
      return <b>{unit(event.unit)}— {t(`log-killed-${event.cause}`)}</b>;
    case "Rose":
    case "Mounted":
    case "Dismounted":
      return <>{unit(event.unit)}{t(`log-${event.type}`)}</>;
    case "Resigned":
      return event.heir === null
        ? t("log-resigned", { name })
        : t("log-bequeathed", { name, heir: game.name(event.heir) });
    case "Beaten":
      return t(event.broke ? "log-broke" : "log-beaten", { name: sideName(game, event.side) });
    case "Ended":
      return t(`ending-${event.outcome.reason}`);
    case "TookBack":
      return t(event.rewound ? "rewound" : "took-back", { name });
  }
}
