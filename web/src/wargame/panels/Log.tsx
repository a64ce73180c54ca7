import { Fragment, type ReactNode, useMemo } from "react";
import { useStore } from "zustand";
import { RuleLink } from "../../shell/RuleLink.tsx";
import { Badge, Die } from "../../shell/widgets.tsx";
import { language, t } from "../../shell/words.ts";
import { sideName } from "../../shell/seating.ts";
import type { Game, Setting } from "../game.ts";
import type { Event, Goods, Moved, Who } from "../wire.gen.ts";
import { rollName, rollResult, RollSum } from "./DiceShow.tsx";
import { ruleOf } from "./eventRules.ts";

const LINES_SHOWN = 150;

export function goodsInWords(game: Setting, { units, points }: Goods): string {
  const parts = Object.entries(units).map(([kind, count]) => `${game.kindName(kind)} ×${count}`);
  return [...parts, ...(points ? [t("points", { count: points })] : [])].join(", ") || t("nothing");
}

/** Newest first; the list is laid out from the bottom, so it stays scrolled to the latest line. */
export function Log({ game }: { game: Game }) {
  const log = useStore(game.link.store, (state) => state.log) as Event[];
  return useMemo(() => {
    const lines: ReactNode[] = [];
    for (let index = log.length - 1; index >= 0 && lines.length < LINES_SHOWN; index--) {
      const event = log[index]!;
      const rule = <RuleLink id={ruleOf(event)} isShort />;
      if (event.type === "Moved") {
        const movers = new Set([event.unit.id]);
        const isSamePlayers = (other?: Event): other is Moved =>
          other?.type === "Moved" && other.unit.seat === event.unit.seat;
        while (isSamePlayers(log[index - 1])) movers.add((log[--index] as Moved).unit.id);
        const values = { name: game.name(event.unit.seat), count: movers.size };
        lines.push(
          <li key={index} className="minor">
            <div>{t("log-moved", values)}</div>
            {rule}
          </li>,
        );
        continue;
      }
      const line = inWords(game, event);
      const isHeading = ["TurnBegan", "PhaseBegan", "Ended"].includes(event.type);
      if (line) {
        lines.push(
          <li key={index} className={isHeading ? "heading" : undefined}>
            <div>{line}</div>
            {rule}
          </li>,
        );
      }
    }
    return lines;
  }, [log, game.view.phase, language()]);
}

function inWords(game: Game, event: Exclude<Event, Moved>): ReactNode {
  const unit = ({ id, kind, seat }: Who) => (
    <span key={id} className="who">
      <Badge livery={game.liveries[seat]!} side={game.view.players[seat]!.side} />
      {game.kindName(kind)}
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
