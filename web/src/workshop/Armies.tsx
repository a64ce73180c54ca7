import { liveriesFor } from "../shell/liveries.ts";
import { Badge } from "../shell/widgets.tsx";
import { t } from "../shell/words.ts";
import { useEditing } from "./editing.ts";
import { Counter } from "./inputs.tsx";
import { FlawAt } from "./Setting.tsx";
import { changed, isList, type Table } from "./tables.ts";

export const sidesOfSeats = (sides: number[]) => sides.flatMap((size, side) => Array<number>(size).fill(side));

export function SeatChoice(
  { sides, seat, onChange }: { sides: number[]; seat: number; onChange: (seat: number) => void },
) {
  return (
    <div className="segments" role="group" aria-label={t("players")}>
      {liveriesFor(sides).map((livery, other) => (
        <button
          type="button"
          key={other}
          aria-pressed={other === seat}
          onClick={() => onChange(other)}
        >
          <Badge livery={livery} side={sidesOfSeats(sides)[other]!} />
          {t(`colour-${livery.colour}`)}
        </button>
      ))}
    </div>
  );
}

/** Each army stays with its side. `zonesFor` gives the zones for a number of sides. */
export function Sides({ zonesFor }: { zonesFor: (count: number) => unknown[] }) {
  const { draft, table, bench } = useEditing();
  const [sides, armies] = [table.sides as number[], table.armies as Table[]];

  function regroup(sizes: number[]) {
    const kept = (side: number) => armies.filter((_, seat) => sidesOfSeats(sides)[seat] === side);
    const all = sizes.flatMap((size, side) => Array.from({ length: size }, (_, n) => kept(side)[n] ?? bench.troops));
    draft.attempt(({ table }) => ({
      ...table,
      sides: sizes,
      zones: zonesFor(sizes.length),
      armies: armies.length ? all : [],
    }));
  }

  return (
    <details className="card army">
      <summary>{t("key-sides")}: {sides.join(" : ")}</summary>
      {sides.map((size, side) => (
        <Counter
          key={side}
          label={t("players-of-side", { number: side + 1 })}
          count={size}
          least={1}
          onChange={(count) => regroup(sides.with(side, count))}
        />
      ))}
      <div className="row wrap">
        <button type="button" onClick={() => regroup([...sides, 1])}>{t("add-side")}</button>
        {sides.length > 2 && (
          <button type="button" onClick={() => regroup(sides.slice(0, -1))}>{t("remove-side")}</button>
        )}
      </div>
      <FlawAt path={["sides"]} deep />
    </details>
  );
}

/** Gives the seat the troops of an army list, in place of all that it has. */
export function ListChoice({ seat }: { seat: number }) {
  const { draft, table, others } = useEditing();
  const lists = others.filter((mod) => isList(mod.table) && !mod.flaw);
  if (!lists.length) return null;

  function use(id: string) {
    const { army: _game, name: _name, rules: _rules, ...troops } = lists.find((mod) => mod.id === id)!.table;
    draft.edit(changed(table, ["armies", seat], troops));
  }

  return (
    <select aria-label={t("use-list")} value="" onChange={({ target }) => use(target.value)}>
      <option value="" disabled>{t("use-list")}</option>
      {lists.map(({ id, table }) => <option key={id} value={id}>{String(table.name) || t("untitled")}</option>)}
    </select>
  );
}
