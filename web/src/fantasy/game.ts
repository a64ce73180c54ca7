import type { Link } from "../shell/link.ts";
import { type SettingOf, type Situation, situationOf, useSetting } from "../shell/seating.ts";
import type { Spot } from "./view/scene.ts";
import type { Action, Briefing, Options, PieceView, View } from "./wire.gen.ts";

export type Setting = SettingOf<Briefing, Action>;
export type Game = Setting & Situation<View, Options>;

const NO_OPTIONS: Options = {
  can_finish: false,
  movable: [],
  returning: null,
  storms: [],
  duels: [],
  guns: [],
  choices: [],
  posts: [],
  offers: [],
  answers: [],
};

export const latest = (link: Link) => situationOf<View, Options>(link, NO_OPTIONS);

export const mmApart = (a: Spot, b: Spot) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export function enemiesByDistance({ view, seat }: Game, from: Spot): PieceView[] {
  const side = (owner: number | null) => view.players[owner ?? -1]?.side;
  return view.pieces.filter((piece) =>
    piece.status === "field" && piece.seat !== null && side(piece.seat) !== side(seat)
  )
    .sort((a, b) => mmApart(a.at, from) - mmApart(b.at, from));
}

export function useGame(link: Link): Game {
  return { ...useSetting<Briefing, Action>(link), ...latest(link) };
}
