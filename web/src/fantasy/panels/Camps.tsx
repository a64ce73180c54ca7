import { Badge, svgAddress } from "../../shell/widgets.tsx";
import { t } from "../../shell/words.ts";
import { drawPortrait } from "../art/squads.ts";
import type { Game } from "../game.ts";
import type { PieceView } from "../wire.gen.ts";

/** Each player's men: on the field, in his hospital and in his prison. Aim help is shown, as an open handicap. */
export function Camps({ game }: { game: Game }) {
  const { view, briefing, liveries } = game;
  const row = (name: string, men: PieceView[]) =>
    men.length > 0 && (
      <div className={`ward ${name}`}>
        <small>{t(name)}: {men.length}</small>
        {men.map(({ id, seat }) => (
          <img key={id} src={svgAddress(drawPortrait(briefing.armies[seat!]!.squad, liveries[seat!]!))} alt="" />
        ))}
      </div>
    );
  return view.players.map(({ side, modifier, charms }, seat) => {
    const men = view.pieces.filter((piece) => piece.seat === seat && !piece.is_gun);
    const notes = [
      t(`helped-${briefing.armies[seat]!.aim_help}`),
      ...charms.map((charm) => t(`charm-${charm}`)),
      ...(modifier ? [t("next-roll", { change: modifier > 0 ? `+${modifier}` : `−${-modifier}` })] : []),
    ];
    return (
      <section key={seat} className="card camp">
        <div className="row">
          <Badge livery={liveries[seat]!} side={side} />
          <b className="grow">{game.name(seat)}</b>
          {t("warriors", { count: men.filter(({ status }) => status === "field").length })}
        </div>
        <small>{notes.join(" · ")}</small>
        {row("hospital", men.filter(({ status }) => status === "wounded"))}
        {row("prisoners", view.pieces.filter(({ captor }) => captor === seat))}
      </section>
    );
  });
}
