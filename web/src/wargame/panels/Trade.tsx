import { type SyntheticEvent, useState } from "react";
import { ChoiceField, Dialog, NumberField } from "../../shell/widgets.tsx";
import { t } from "../../shell/words.ts";
import type { Game } from "../game.ts";
import type { Goods } from "../wire.gen.ts";
import { goodsInWords } from "./Log.tsx";
import { Chips } from "./units.tsx";

const NOTHING: Goods = { units: {}, points: 0 };

export function Offers({ game }: { game: Game }) {
  return game.view.players.map(({ offer }, seller) => {
    if (!offer || (seller !== game.seat && offer.to !== game.seat)) return null;
    const { give, take } = offer;
    const terms = { give: goodsInWords(game, give), take: goodsInWords(game, take) };
    return (
      <section key={seller} className="card">
        <p>{t("log-offered", { name: game.name(seller), to: game.name(offer.to), ...terms })}</p>
        {seller === game.seat
          ? <button type="button" onClick={() => game.act({ type: "Withdraw" })}>{t("withdraw")}</button>
          : (
            <div className="row">
              <button
                type="button"
                className="primary"
                onClick={() => game.act({ type: "Accept", seller, give, take })}
              >
                {t("accept")}
              </button>
              <button type="button" onClick={() => game.act({ type: "Decline", seller })}>{t("decline")}</button>
            </div>
          )}
      </section>
    );
  });
}

export function TradeDialog({ game, onClose }: { game: Game; onClose: () => void }) {
  const [to, setTo] = useState(game.options.trade_with[0]!);
  const [give, setGive] = useState(NOTHING);
  const [take, setTake] = useState(NOTHING);

  function send(event: SyntheticEvent) {
    event.preventDefault();
    onClose();
    void game.act({ type: "Offer", to, give, take });
  }

  return (
    <Dialog title={t("trade")} onClose={onClose}>
      <form className="stack" onSubmit={send}>
        <ChoiceField
          label={t("trade-with")}
          value={String(to)}
          options={game.options.trade_with.map(String)}
          word={(seat) => game.name(Number(seat))}
          onChange={(seat) => (setTo(Number(seat)), setTake(NOTHING))}
        />
        <GoodsPicker game={game} title={t("you-give")} owner={game.seat!} goods={give} onChange={setGive} />
        <GoodsPicker key={to} game={game} title={t("you-get")} owner={to} goods={take} onChange={setTake} />
        <button type="submit" className="primary">{t("make-offer")}</button>
      </form>
    </Dialog>
  );
}

interface GoodsPickerProps {
  game: Game;
  title: string;
  owner: number;
  goods: Goods;
  onChange: (goods: Goods) => void;
}

function GoodsPicker({ game, title, owner, goods, onChange }: GoodsPickerProps) {
  const { holdings } = game.view.players[owner]!;
  // Of a secret army one may ask for anything on sale.
  const kinds = Object.entries(game.briefing.profiles).filter(([, { parts }]) => !parts.length);
  const spare = Object.fromEntries(
    kinds.map(([kind]) => [kind, holdings ? (holdings.units[kind] ?? 0) - (goods.units[kind] ?? 0) : 1]),
  );
  function add(kind: string, more: number) {
    const units = Object.entries({ ...goods.units, [kind]: (goods.units[kind] ?? 0) + more });
    onChange({ ...goods, units: Object.fromEntries(units.filter(([, count]) => count > 0)) });
  }
  return (
    <section className="card" aria-label={title}>
      <h3>{title}: {goodsInWords(game, goods)}</h3>
      <Chips game={game} seat={owner} counts={goods.units} onClick={(kind) => add(kind, -1)} />
      <small>{t("trade-hint")}</small>
      <Chips game={game} seat={owner} counts={spare} onClick={(kind) => add(kind, 1)} />
      <NumberField
        label={t("trade-points")}
        value={goods.points}
        min={0}
        max={holdings?.points ?? game.briefing.budget}
        onChange={(points) => onChange({ ...goods, points })}
      />
    </section>
  );
}
