import { useEffect, useState } from "react";
import { useStore } from "zustand";
import type { Link } from "./link.ts";
import { rosterOf } from "./seating.ts";
import { duration, t } from "./words.ts";

/** What needs the player's eye or answer, over the table. */
export function Banners({ link }: { link: Link }) {
  const { table, standing, recapping } = useStore(link.store);
  if (!table || !standing) return null;
  const { proposal, own, held, seats } = table;
  const { name } = rosterOf(table);
  const vote = (agree: boolean) => void link.change({ type: "Vote", motion: proposal!.motion, agree });
  const isAsked = proposal?.waiting_for.some((seat) => held.includes(seat));
  return (
    <div className="banners stack" role="status">
      {recapping && <div className="paper row">{t("recap")}</div>}
      {proposal && (
        <div className="paper row wrap">
          {t(`proposes-${proposal.motion}`, { name: name(proposal.seat) })}
          {isAsked && <button type="button" className="primary" onClick={() => vote(true)}>{t("agree")}</button>}
          {(isAsked || standing.seat === proposal.seat) && (
            <button type="button" onClick={() => vote(false)}>{t(isAsked ? "decline" : "cancel")}</button>
          )}
        </div>
      )}
      {seats.map(({ fallbacks }, seat) =>
        fallbacks > 0 && (
          <div key={seat} className="paper row">{t("bot-failed", { name: name(seat), count: fallbacks })}</div>
        )
      )}
      {own.filter((seat) => seats[seat]!.stand_in !== null && !standing.proof).map((seat) => (
        <div key={seat} className="paper row wrap">
          {t("someone-stands-in", { name: name(seat) })}
          <button
            type="button"
            className="primary"
            onClick={() =>
              link.change({ type: "HandOver", seat, to: null })}
          >
            {t("take-back-seat")}
          </button>
        </div>
      ))}
    </div>
  );
}

export function Clock({ link }: { link: Link }) {
  const standing = useStore(link.store, (state) => state.standing);
  const deadline = standing?.deadlines[standing.seat ?? -1] ?? Math.min(...Object.values(standing?.deadlines ?? {}));
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (deadline === Infinity) return;
    setNow(Date.now());
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, [deadline]);
  const left = deadline !== Infinity && t("time-left", { time: duration(Math.max(deadline - now / 1000, 0)) });
  return left && <span role="timer">{` · ${left}`}</span>;
}
