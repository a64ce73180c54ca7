import { t } from "../../shell/words.ts";
import { pictureOf } from "../figures.ts";
import type { Setting } from "../game.ts";

export function Portrait({ game, kind, seat }: { game: Setting; kind: string; seat: number }) {
  return <img className="portrait" src={pictureOf(game.briefing, kind, game.liveries[seat]!).address} alt="" />;
}

type Kinds = Pick<Setting, "profile">;

export function Figures({ game, kind }: { game: Kinds; kind: string }) {
  const profile = game.profile(kind);
  const plus = profile.unit_class === "vehicle" && !profile.parts.length ? "+" : "";
  const figures = { move: profile.move, attack: plus + profile.attack, defence: plus + profile.defence };
  return (
    <span className="figures">
      {Object.entries({ ...figures, save: plus ? "–" : profile.save }).map(([figure, value]) => (
        <span key={figure} title={t(`figure-${figure}-hint`)}>
          <b>{value}</b>
          {t(`figure-${figure}`)}
        </span>
      ))}
    </span>
  );
}

/** What sets a kind apart, worded from its profile so that it holds for changed rules too. */
export function traits(game: Kinds, kind: string): string {
  const { weapon, hit, against_horses, unit_class, parts, per_pick } = game.profile(kind);
  const isEmptyVehicle = unit_class === "vehicle" && !parts.length;
  return [
    weapon !== "none" && t(`trait-${weapon}`, { from: hit.findIndex(Boolean) + 1, to: hit.length }),
    isEmptyVehicle && t("trait-vehicle"),
    !isEmptyVehicle && against_horses !== null && t("trait-against-horses", { strength: against_horses }),
    unit_class === "elephant" && t("trait-elephant"),
    per_pick > 1 && !parts.length && t("trait-per-pick", { count: per_pick }),
  ].filter(Boolean).join(" ") || t(`class-${unit_class}`);
}

interface ChipsProps {
  game: Setting;
  seat: number;
  counts: Record<string, number>;
  chosen?: string | null;
  onClick?: (kind: string) => void;
}

export function Chips({ game, seat, counts, chosen, onClick }: ChipsProps) {
  return (
    <div className="chips">
      {Object.keys(game.briefing.profiles).filter((kind) => counts[kind]).map((kind) => {
        const label = `${game.kindName(kind)} ×${counts[kind]}`;
        const shared = { className: "chip", title: label, "aria-label": label };
        const face = (
          <>
            <Portrait game={game} kind={kind} seat={seat} />
            <b>{counts[kind]}</b>
          </>
        );
        return onClick
          ? (
            <button type="button" key={kind} {...shared} aria-pressed={kind === chosen} onClick={() => onClick(kind)}>
              {face}
            </button>
          )
          : <span key={kind} role="img" {...shared}>{face}</span>;
      })}
    </div>
  );
}

export function tally(kinds: string[]): Record<string, number> {
  const counts: Record<string, number> = Object.create(null);
  for (const kind of kinds) counts[kind] = (counts[kind] ?? 0) + 1;
  return counts;
}
