import { useEffect, useState } from "react";
import { useFetched } from "../../shell/api.ts";
import { Dialog, IconButton } from "../../shell/widgets.tsx";
import type { Mod } from "../../shell/wire.gen.ts";
import { t } from "../../shell/words.ts";
import { type ArmyList, forgetList, handInOldLists, listsAmong, saveList } from "../armyLists.ts";
import type { Game } from "../game.ts";
import { Chips, tally } from "./units.tsx";

interface ArmyListsProps {
  game: Game;
  queue: string[];
  onLoad: (kinds: string[]) => void;
  onClose: () => void;
}

const spelledOut = (units: Record<string, number>) =>
  Object.entries(units).flatMap(([kind, count]) => Array<string>(Math.max(count, 0)).fill(kind));

export function ArmyLists({ game, queue, onLoad, onClose }: ArmyListsProps) {
  const [mods, refresh] = useFetched<Mod[]>("mods");
  const lists = listsAmong(mods ?? []);
  useEffect(() => void handInOldLists().then(refresh), []);
  const [name, setName] = useState("");
  const seat = game.seat!;
  const planned = tally([...spelledOut(game.view.players[seat]!.holdings!.units), ...queue]);
  const onSale = ({ units }: ArmyList) => Object.entries(units).filter(([kind]) => kind in game.briefing.profiles);

  function load(list: ArmyList) {
    onLoad(spelledOut(Object.fromEntries(onSale(list).map(([kind, count]) => [kind, count - (planned[kind] ?? 0)]))));
    onClose();
  }

  const namesake = lists.find((list) => list.name === name.trim());

  async function save() {
    const { units } = game.link.store.getState().table!.differences;
    // TOML has no null, and a figure that a unit lacks is simply left out.
    const rules = JSON.parse(JSON.stringify({ units }, (_, value) => value ?? undefined));
    if (!await saveList({ name: name.trim(), units: planned }, rules)) return;
    if (namesake) await forgetList(namesake.id);
    setName("");
    refresh();
  }

  return (
    <Dialog title={t("army-lists")} onClose={onClose}>
      <div className="stack">
        {lists.map((list) => (
          <section key={list.id}>
            <div className="row">
              <b className="grow">{list.name}</b>
              {t("points", { count: onSale(list).reduce((sum, [kind, n]) => sum + game.profile(kind).price * n, 0) })}
              <button type="button" className="primary" onClick={() => load(list)}>{t("buy-list")}</button>
              <IconButton icon="bin" label={t("forget-list")} onClick={() => forgetList(list.id).then(refresh)} />
            </div>
            <Chips game={game} seat={seat} counts={list.units} />
          </section>
        ))}
        <small>{t("army-lists-hint")}</small>
        <form
          className="row"
          onSubmit={(event) => (event.preventDefault(), save())}
        >
          <input
            className="grow"
            aria-label={t("list-name")}
            placeholder={t("list-name")}
            maxLength={40}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
          <button type="submit" disabled={!name.trim() || !Object.keys(planned).length}>
            {t(namesake ? "replace-list" : "save-list")}
          </button>
        </form>
      </div>
    </Dialog>
  );
}
