import { useStore } from "zustand";
import { canNotify } from "./alerts.ts";
import type { Link } from "./link.ts";
import { LinkBox } from "./Links.tsx";
import { Differences } from "./Differences.tsx";
import { usePreferences } from "./preferences.ts";
import { type CommonView, isOnline, rosterOf } from "./seating.ts";
import { Badge, ChoiceField } from "./widgets.tsx";
import type { HandOver, Propose } from "./wire.gen.ts";
import { t } from "./words.ts";

/** The menu's part about the other players: agreements, stand-ins, links, and the record. */
export function Together({ link, onDone }: { link: Link; onDone: () => void }) {
  const { table, standing } = useStore(link.store);
  const muted = usePreferences((preferences) => preferences.muted);
  if (!table || !standing || table.reel) return null;
  const view = standing.view as CommonView;
  const isFighting = standing.seat !== null && view.round > 0 && !view.outcome;
  const propose = (motion: Propose["motion"]) => (onDone(), void link.change({ type: "Propose", motion }));
  return (
    <div className="stack together">
      <div className="row wrap fill">
        {isFighting && table.seats.filter(({ bot }) => !bot).length > 1 && (
          <button
            type="button"
            onClick={() => propose("draw")}
          >
            {t("offer-draw")}
          </button>
        )}
        {isFighting && table.terms.rewinds !== "off" && (
          <button type="button" onClick={() => propose("rewind")}>{t("rewind")}</button>
        )}
        <a className="button" href={`#/replay/${link.gameId}`}>{t("watch-replay")}</a>
        <a className="button" href={`api/games/${link.gameId}/record`}>{t("download-record")}</a>
      </div>
      {isOnline(table) && (
        <>
          {!view.outcome && <StandIns link={link} />}
          {table.own.length > 0 && <LinkBox link={link} kind="private" />}
          <LinkBox link={link} kind="spectator" />
          {canNotify() && Notification.permission === "default" && (
            <button
              type="button"
              onClick={() => Notification.requestPermission().then(onDone)}
            >
              {t("notify-me")}
            </button>
          )}
        </>
      )}
      <details open={Object.keys(table.differences).some((section) => section !== "options")}>
        <summary>{t("terms-and-dice")}</summary>
        <Differences table={table} />
        <small>{t("commitment-hint")}</small>
        <code>{table.commitment}</code>
      </details>
      <ChoiceField
        label={t("sound")}
        value={muted ? "no" : "yes"}
        options={["yes", "no"]}
        word={t}
        onChange={(on) => usePreferences.setState({ muted: on === "no" })}
      />
    </div>
  );
}

function StandIns({ link }: { link: Link }) {
  const { table, standing } = useStore(link.store);
  const { players } = standing!.view as CommonView;
  const { seats, own, present, is_host } = table!;
  const { name, liveries } = rosterOf(table!);
  const alliesOf = (seat: number) =>
    players.flatMap(({ side }, other) =>
      side !== null && side === players[seat]!.side && other !== seat && !seats[other]!.bot ? [other] : []
    );
  return seats.map(({ bot, stand_in }, seat) => {
    if (bot) return null;
    const isHere = present.includes(seat);
    const mayChange = own.includes(seat) || (!isHere && (is_host || alliesOf(seat).some((ally) => own.includes(ally))));
    const handTo = (value: string) => {
      const to: HandOver["to"] = value === "" ? null : value === "bot" ? "bot" : Number(value);
      void link.change({ type: "HandOver", seat, to });
    };
    return (
      <div key={seat} className="row">
        <Badge livery={liveries[seat]!} side={players[seat]!.side} />
        <span className="grow">
          {name(seat)} <small>{t(isHere ? "here" : "away")}</small>
        </span>
        <select
          aria-label={t("who-plays", { colour: name(seat) })}
          disabled={!mayChange}
          value={stand_in ?? ""}
          onChange={({ target }) => handTo(target.value)}
        >
          <option value="">{t("plays-himself")}</option>
          <option value="bot">{t("played-by-bot")}</option>
          {alliesOf(seat).map((ally) => (
            <option key={ally} value={ally}>{t("played-by", { name: name(ally) })}</option>
          ))}
        </select>
      </div>
    );
  });
}
