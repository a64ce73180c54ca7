import { useEffect, useMemo, useState } from "react";
import { useRunningAnswer } from "../shell/hooks.ts";
import type { Control } from "./control.ts";
import { enemiesByDistance, type Game } from "./game.ts";
import { middleOf, type Point } from "./view/scene.ts";
import { pixelsApart, type Tabletop } from "./view/tabletop.ts";
import type { GoTo, Route } from "./wire.gen.ts";

const BACK_HOME_PX = 14;
const KEY_STEP_MM = 25;

/** Taking a piece somewhere: deploying, marching, hauling, flying, or setting a returning warrior down. */
export function useMarching(game: Game, table: Tabletop | null): Control | null {
  const { options, view, link, briefing } = game;
  const [picked, setPicked] = useState<number | null>(null);
  const [goal, setGoal] = useState<Point | null>(null);
  const ids = options.returning === null ? options.movable : [options.returning];
  const chosen = options.returning ?? (picked !== null && ids.includes(picked) ? picked : null);
  useEffect(() => setGoal(null), [view]);
  const goTo = (piece: number, [x, y]: Point): GoTo => ({ type: "GoTo", piece, to: [Math.round(x), Math.round(y)] });
  const question = useMemo(() => (chosen === null || !goal ? null : goTo(chosen, goal)), [chosen, goal]);
  const route = useRunningAnswer(question, link.ask<Route>);
  if (!table || !ids.length) return null;
  const { viewer } = table;

  async function send(piece: number, to: Point) {
    setGoal(null);
    const asked = goTo(piece, to);
    const found = await link.ask<Route>(asked);
    // With no route, the server is asked outright, so that it names the rule that is in the way.
    await game.act(found?.action ?? { type: "Move", steps: [{ piece, to: asked.to }] });
  }

  function nudge(right: number, down: number) {
    const piece = chosen ?? ids[0]!;
    const home = middleOf(briefing.zones[view.players[game.seat!]!.side]!);
    const from = goal ?? (piece === options.returning ? home : view.pieces[piece]!.at.slice(0, 2) as Point);
    const pixel = viewer.toScreen([...from, 0]);
    const [x, y] = viewer.toTable([pixel[0] + right, pixel[1] + down], 0);
    const scale = KEY_STEP_MM / pixelsApart([x, y], from);
    setPicked(piece);
    setGoal([from[0] + (x - from[0]) * scale, from[1] + (y - from[1]) * scale]);
  }

  /** Each time, for the next in order of distance. */
  function headForEnemy() {
    const piece = view.pieces[chosen ?? ids[0]!]!;
    const spots = enemiesByDistance(game, piece.at).map(({ at: [x, y] }): Point => [x, y]);
    setPicked(piece.id);
    setGoal(spots[(spots.findIndex((spot) => String(spot) === String(goal)) + 1) % spots.length] ?? null);
  }

  const isPlacing = view.phase === "deployment" || options.returning !== null;
  return {
    gestures: {
      grabbable: options.movable,
      tappable: [],
      tap(id, pixel) {
        if (id !== null) return setPicked(id === chosen ? null : id), setGoal(null);
        if (chosen !== null) void send(chosen, viewer.toTable(pixel));
      },
      drag: (
        id,
        from,
        to,
      ) => (setPicked(id), setGoal(pixelsApart(from, to) < BACK_HOME_PX ? null : viewer.toTable(to))),
      drop: (id, from, to) => void (pixelsApart(from, to) >= BACK_HOME_PX && send(id, viewer.toTable(to))),
      cancel: () => (setPicked(null), setGoal(null)),
    },
    marks: {
      zone: isPlacing ? briefing.zones[view.players[game.seat!]!.side] : null,
      rings: ids.map((id) => ({ id, tone: id === chosen ? "chosen" : "able" })),
      footprints: route?.strides,
      cursor: goal,
    },
    spending: route?.cost ?? 0,
    held: chosen,
    end: route?.strides.findLast(({ piece }) => piece === chosen)?.to,
    nudge,
    nextTarget: isPlacing ? undefined : headForEnemy,
    next: () => (setPicked(ids[(ids.indexOf(chosen ?? -1) + 1) % ids.length]!), setGoal(null)),
    confirm: chosen !== null && goal ? () => void send(chosen, goal) : undefined,
  };
}
