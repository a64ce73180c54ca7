import { useState } from "react";
import { useStore } from "zustand";
import { useFetched } from "./api.ts";
import { Differences } from "./Differences.tsx";
import { Masthead } from "./Home.tsx";
import type { Link } from "./link.ts";
import { LinkBox } from "./Links.tsx";
import { type CommonView, rosterOf } from "./seating.ts";
import { Badge } from "./widgets.tsx";
import type { ScenarioCard } from "./wire.gen.ts";
import { botName, own, t } from "./words.ts";

/** Seats are claimed by a button, so that a chat's preview of the link cannot take one. */
export function Lobby({ link }: { link: Link }) {
  const { table, standing } = useStore(link.store);
  const [name, setName] = useState("");
  const [cards] = useFetched<ScenarioCard[]>("scenarios");
  if (!table || !standing) return null;
  const roster = rosterOf(table);
  const { players } = standing.view as CommonView;
  const bots = cards?.find(({ game }) => game === table.game)?.bots ?? [];
  const claim = (seat: number | null) => void link.change({ type: "Claim", seat, name });
  const isLooking = table.may_claim && !table.own.length;
  return (
    <main className="page lobby">
      <Masthead />
      <section className="paper new-game stack">
        <h2>{own(table.title)} · {t(`${table.game}-name`)}</h2>
        <Differences table={table} />
        {table.is_host && <LinkBox link={link} kind="invitation" isOpen />}
        {isLooking && (
          <div className="row wrap">
            <input
              className="grow"
              aria-label={t("your-name")}
              placeholder={t("your-name")}
              maxLength={40}
              value={name}
              onChange={({ target }) => setName(target.value)}
            />
            <button type="button" onClick={() => claim(null)}>{t("seat-by-die")}</button>
          </div>
        )}
        {table.seats.map(({ bot, invited, claimed }, seat) => {
          const isFree = invited && !claimed;
          const { side } = players[seat]!;
          const notes = [
            side !== null && t("side", { number: side + 1 }),
            bot ? botName(bot) : t(isFree ? "seat-free" : table.own.includes(seat) ? "seat-yours" : "seat-claimed"),
          ];
          const assign = () => void link.change({ type: "Assign", seat, bot: bot ? null : bots[0]! });
          return (
            <div key={seat} className="card row wrap">
              <Badge livery={roster.liveries[seat]!} side={side} />
              <div className="grow">
                <b>{roster.name(seat)}</b>
                <small>{notes.filter(Boolean).join(" · ")}</small>
              </div>
              {table.is_host && (isFree || bot) && (
                <button type="button" onClick={assign}>{t(bot ? "open-seat" : "give-to-bot")}</button>
              )}
              {isFree && isLooking && (
                <button type="button" className="primary" onClick={() => claim(seat)}>{t("take-seat")}</button>
              )}
            </div>
          );
        })}
        <p role="status">{t(table.own.length || isLooking ? "starts-when-full" : "watching")}</p>
        {table.own.length > 0 && <LinkBox link={link} kind="private" />}
      </section>
    </main>
  );
}
