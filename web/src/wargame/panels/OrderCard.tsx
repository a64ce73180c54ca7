import { IconButton } from "../../shell/widgets.tsx";
import { fractionValue, percent, t } from "../../shell/words.ts";
import type { Game } from "../game.ts";
import type { Order } from "../orders.ts";
import type { BattleOdds, Risk, ShotOdds, Strength } from "../wire.gen.ts";
import { Portrait } from "./units.tsx";

interface OrderCardProps {
  game: Game;
  orders: Order[];
  benched: number[];
  onGive: (order: Order) => void;
  onBench: (benched: number[]) => void;
  onCancel: () => void;
}

export function OrderCard({ game, orders, benched, onGive, onBench, onCancel }: OrderCardProps) {
  const { target } = orders[0]!;
  return (
    <section className="card order stack">
      <div className="row">
        {target && <Portrait game={game} kind={target.kind} seat={target.seat} />}
        <h3 className="grow">{target ? game.kindName(target.kind) : t("march-here")}</h3>
        <IconButton icon="close" label={t("cancel")} onClick={onCancel} />
      </div>
      {orders.map((order, index) => (
        <div key={order.verb} className="stack">
          {order.odds?.type === "BattleOdds" && <BattleChances odds={order.odds} />}
          {order.odds?.type === "ShotOdds" && (
            <ShotChances
              game={game}
              odds={order.odds}
              shots={order.actions.length}
            />
          )}
          <button type="button" className={index ? undefined : "primary"} onClick={() => onGive(order)}>
            {t(`order-${order.verb}`)}
          </button>
          {order.odds?.type === "BattleOdds" && <BattleSums game={game} odds={order.odds} />}
          {order.candidates && order.candidates.length > 1 && (
            <Attackers game={game} candidates={order.candidates} benched={benched} onBench={onBench} />
          )}
        </div>
      ))}
    </section>
  );
}

export function orderInWords({ verb, odds }: Order): string {
  const chance = (label: string, fraction: string) =>
    `${t(`odds-${label}-killed`)} ${percent(fractionValue(fraction))}`;
  return [
    `Enter: ${t(`order-${verb}`)}`,
    odds && chance("they", odds.type === "ShotOdds" ? odds.killed : odds.defender.killed),
    odds?.type === "BattleOdds" && odds.reply && chance("you", odds.attacker.killed),
  ].filter(Boolean).join(", ");
}

function Chance({ label, fraction, tone }: { label: string; fraction: string; tone: string }) {
  return (
    <span className={`chance ${tone}`}>
      <b>{percent(fractionValue(fraction))}</b>
      {label}
      <small>{fraction}</small>
    </span>
  );
}

function BattleChances({ odds }: { odds: BattleOdds }) {
  const pair = (risk: Risk, who: string, tone: string) => (
    <>
      <Chance label={t(`odds-${who}-killed`)} fraction={risk.killed} tone={tone} />
      <Chance label={t(`odds-${who}-stunned`)} fraction={risk.stunned} tone={tone} />
    </>
  );
  return (
    <div className="chances">
      {pair(odds.defender, "they", "good")}
      {odds.reply && pair(odds.attacker, "you", "bad")}
    </div>
  );
}

function BattleSums({ game, odds }: { game: Game; odds: BattleOdds }) {
  const term = ({ kind, value, against_horses, counts }: Strength) =>
    t(!counts ? "term-ignored" : against_horses ? "term-against-horses" : "term", { name: game.kindName(kind), value });
  const terms = [
    ...odds.attackers.map(term),
    ...(odds.crowd_bonus ? [t("term-crowd", { value: odds.crowd_bonus })] : []),
  ];
  return (
    <dl className="sums">
      <dt>{t("sum-attack", { total: odds.attack })}</dt>
      <dd>{terms.join(" + ")}</dd>
      <dt>{t("sum-defence", { total: odds.defence.value })}</dt>
      <dd>{term(odds.defence)}</dd>
      {odds.reply && (
        <>
          <dt>{t("stage-answer")}</dt>
          <dd>{term(odds.reply.attack)} {t("against")} {term(odds.reply.defence)}</dd>
        </>
      )}
    </dl>
  );
}

function ShotChances({ game, odds, shots }: { game: Game; odds: ShotOdds; shots: number }) {
  const bystanders = game.view.units.filter(({ id }) => id in odds.bystanders);
  const side = (seat: number | null) => (seat === null ? null : game.view.players[seat]!.side);
  return (
    <div className="row">
      <Chance label={t("odds-they-killed")} fraction={odds.killed} tone="good" />
      <small className="grow">
        {t("shot-range", { range: odds.range, most: odds.hit_on })}{" "}
        {odds.save_on ? t("shot-save", { most: odds.save_on }) : t("shot-no-save")}{" "}
        {shots > 1 && t("shot-volley", { count: shots })}
        {bystanders.map(({ id, kind, seat }) => (
          <span key={id} className={side(seat) === side(game.seat) ? "stray bad" : "stray"}>
            {t("shot-stray", { name: game.kindName(kind), owner: game.name(seat), chance: odds.bystanders[id]! })}
          </span>
        ))}
      </small>
    </div>
  );
}

function Attackers({ game, candidates, benched, onBench }: Pick<OrderCardProps, "game" | "benched" | "onBench"> & {
  candidates: number[];
}) {
  return (
    <div>
      <small>{t("choose-attackers")}</small>
      <div className="chips">
        {game.view.units.filter(({ id }) => candidates.includes(id)).map(({ id, kind, seat }) => {
          const isIn = !benched.includes(id);
          return (
            <button
              type="button"
              key={id}
              className="chip"
              aria-label={game.kindName(kind)}
              aria-pressed={isIn}
              disabled={isIn && benched.length === candidates.length - 1}
              onClick={() => onBench(isIn ? [...benched, id] : benched.filter((other) => other !== id))}
            >
              <Portrait game={game} kind={kind} seat={seat} />
            </button>
          );
        })}
      </div>
    </div>
  );
}
