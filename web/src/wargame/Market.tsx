import { useEffect, useState } from "react";
import { useAdvice } from "../shell/Adviser.tsx";
import { useKeys } from "../shell/hooks.ts";
import { SidePanel } from "../shell/TableFrame.tsx";
import { Badge, Confirm } from "../shell/widgets.tsx";
import { t } from "../shell/words.ts";
import { balancedPicks } from "./armyLists.ts";
import { seatsOfSide } from "../shell/seating.ts";
import type { Game } from "./game.ts";
import { ArmyLists } from "./panels/ArmyLists.tsx";
import { Log } from "./panels/Log.tsx";
import { Offers, TradeDialog } from "./panels/Trade.tsx";
import { Chips, Figures, Portrait, tally, traits } from "./panels/units.tsx";

/** Wishes are bought in order as the seat's picks come round. Each seat at this screen has its own. */
function usePickQueue(game: Game): [string[], (queue: string[]) => void] {
  const { seat, options, busy, view } = game;
  const [queues, setQueues] = useState<Record<number, string[]>>({});
  const queue = (seat !== null && queues[seat]) || [];
  const setQueue = (changed: string[]) => setQueues((all) => ({ ...all, [seat!]: changed }));
  const isPicking = options.can_finish || Object.keys(options.picks).length > 0;
  const hasOffer = view.players.some(({ offer }) => offer?.to === seat);
  useEffect(() => {
    const [kind] = queue;
    if (!kind || busy || !isPicking || hasOffer) return;
    const count = Math.min(options.picks[kind] ?? 1, tally(queue)[kind]!);
    let left = count;
    setQueue(queue.filter((wished) => wished !== kind || left-- <= 0));
    void game.act({ type: "Buy", unit: kind, count });
  });
  return [queue, setQueue];
}

export function Market({ game }: { game: Game }) {
  const { view, options, seat, briefing } = game;
  // A turn that is finished for the last buyer would run on into his deployment.
  const advice = useAdvice(game.link, false);
  const [queue, setQueue] = usePickQueue(game);
  const [dialog, setDialog] = useState<"trade" | "lists" | "pass" | null>(null);
  const player = seat === null ? null : view.players[seat]!;
  const price = (kind: string) => game.profile(kind).price;
  const left = (player?.holdings?.points ?? 0) - queue.reduce((sum, kind) => sum + price(kind), 0);
  const isBuying = view.phase === "purchase" && player !== null && !player.done && !player.resigned;
  const forSale = Object.keys(briefing.profiles).filter((kind) => !game.profile(kind).parts.length);
  const canAffordMore = forSale.some((kind) => price(kind) <= left);
  const owned = player?.holdings?.units ?? {};
  const pass = () => void game.act({ type: "Pass" });

  const mayPass = options.can_finish && !queue.length && !game.busy;
  const finishBuying = () => mayPass && (canAffordMore ? setDialog("pass") : pass());
  useKeys({ KeyE: finishBuying });

  function wish(kinds: string[]) {
    let points = left;
    setQueue([...queue, ...kinds.filter((kind) => price(kind) <= points && (points -= price(kind)) >= 0)]);
  }

  const controls = (
    <>
      <Offers game={game} />
      {isBuying && (
        <>
          <h3>{t("points-left", { count: left })}</h3>
          <div className="row wrap">
            <button type="button" disabled={!canAffordMore} onClick={() => wish(balancedPicks(left, price))}>
              {t("fill-army")}
            </button>
            <button type="button" onClick={() => setDialog("lists")}>{t("army-lists")}</button>
          </div>
        </>
      )}
      {queue.length > 0 && seat !== null && (
        <section aria-label={t("pick-queue")}>
          <small>{t("pick-queue-hint")}</small>
          <Chips
            game={game}
            seat={seat}
            counts={tally(queue)}
            onClick={(kind) => setQueue(queue.toSpliced(queue.lastIndexOf(kind), 1))}
          />
        </section>
      )}
      {view.players.map(({ holdings, side, done }, owner) => (
        <section key={owner}>
          <div className="row">
            <Badge livery={game.liveries[owner]!} side={side} />
            <b className="grow">{game.name(owner)}</b>
            <small>
              {done ? t("has-passed") : holdings ? t("points", { count: holdings.points }) : t("in-secret")}
            </small>
          </div>
          {holdings && <Chips game={game} seat={owner} counts={holdings.units} />}
        </section>
      ))}
    </>
  );
  const finish = view.phase === "purchase" && (
    <>
      <button type="button" disabled={!options.trade_with.length} onClick={() => setDialog("trade")}>
        {t("trade")}
      </button>
      <button
        type="button"
        className="primary"
        disabled={!mayPass}
        onClick={finishBuying}
      >
        {t("finish-buying")}
      </button>
    </>
  );
  const close = () => setDialog(null);
  return (
    <>
      <div className="stage market" tabIndex={0}>
        {view.phase === "teams" ? <TeamChoice game={game} /> : forSale.map((kind) => (
          <div key={kind} className="ware">
            <button type="button" disabled={!isBuying || price(kind) > left} onClick={() => wish([kind])}>
              <span className="price" title={t("price")}>{price(kind)}</span>
              {(owned[kind] ?? 0) > 0 && <span className="owned">×{owned[kind]}</span>}
              <Portrait game={game} kind={kind} seat={seat ?? 0} />
              <strong>{game.kindName(kind)}</strong>
              <Figures game={game} kind={kind} />
              <small>{traits(game, kind)}</small>
            </button>
            {isBuying && game.profile(kind).per_pick > 1 && price(kind) * 2 <= left && (
              <button
                type="button"
                className="bulk"
                aria-label={`${game.kindName(kind)} +${game.profile(kind).per_pick}`}
                onClick={() => wish(Array(game.profile(kind).per_pick).fill(kind))}
              >
                +{game.profile(kind).per_pick}
              </button>
            )}
          </div>
        ))}
      </div>
      <SidePanel advice={advice} controls={controls} finish={finish} log={<Log game={game} />} />
      {dialog === "trade" && <TradeDialog game={game} onClose={close} />}
      {dialog === "lists" && <ArmyLists game={game} queue={queue} onLoad={wish} onClose={close} />}
      {dialog === "pass" && (
        <Confirm
          title={t("finish-buying")}
          text={t("pass-warning", { count: left })}
          onConfirm={pass}
          onClose={close}
        />
      )}
    </>
  );
}

function TeamChoice({ game }: { game: Game }) {
  return (
    <div className="paper teams stack">
      <h2>{t("phase-teams")}</h2>
      {game.briefing.side_sizes.map((size, side) => {
        const seats = seatsOfSide(game.view, side);
        return (
          <button
            type="button"
            key={side}
            className="large"
            disabled={!game.options.sides.includes(side)}
            onClick={() => game.act({ type: "JoinSide", side })}
          >
            {t("side", { number: side + 1 })} ({seats.length}/{size}) {seats.map(game.name).join(", ")}
          </button>
        );
      })}
    </div>
  );
}
