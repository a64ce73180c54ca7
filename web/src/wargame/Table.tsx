import { GameMenu } from "../shell/GameMenu.tsx";
import type { Link } from "../shell/link.ts";
import { TopBar } from "../shell/TableFrame.tsx";
import { t } from "../shell/words.ts";
import { Battlefield } from "./Battlefield.tsx";
import { Deployment } from "./Deployment.tsx";
import { type Game, useGame } from "./game.ts";
import { Market } from "./Market.tsx";
import "./wargame.css";

const QUIET_WARNING_ROUNDS = 5;
const HELP = ["move", "group", "fight", "shoot", "overlays", "keys"];

export default function Table({ link }: { link: Link }) {
  const game = useGame(link);
  const { view, seat } = game;
  const canResign = seat !== null && !view.outcome && strength(game, seat) !== null;
  const menu = (
    <GameMenu link={link} onResign={canResign ? () => void game.act({ type: "Resign" }) : null}>
      <h3>{t("how-to-play")}</h3>
      {HELP.map((topic) => <p key={topic}>{t(`help-${topic}`)}</p>)}
    </GameMenu>
  );
  return (
    <main className="table" data-phase={view.phase} aria-busy={game.busy}>
      <TopBar link={link} menu={menu} stage={stage(game)} strength={(owner) => strength(game, owner)} />
      {view.phase === "purchase" || view.phase === "teams"
        ? <Market game={game} />
        : view.phase === "deployment"
        ? <Deployment key={seat} game={game} />
        : <Battlefield game={game} />}
    </main>
  );
}

function stage({ view }: Game): string {
  if (view.phase !== "battle") return t(`phase-${view.phase}`);
  const round = t("round", { round: view.round });
  const count = view.quiet_rounds_left;
  return count <= QUIET_WARNING_ROUNDS ? `${round} · ${t("quiet-rounds-left", { count })}` : round;
}

function strength({ view }: Game, seat: number): number | null {
  const player = view.players[seat]!;
  const side = player.side === null ? null : view.sides[player.side]!;
  if (player.resigned || side?.in_play === false) return null;
  return side?.price ? 1 - side.lost / side.price : 1;
}
