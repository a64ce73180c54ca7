import { useEffect, useLayoutEffect, useMemo, useState } from "react";
import { useRunningAnswer } from "../shell/hooks.ts";
import { t } from "../shell/words.ts";
import type { Control } from "./control.ts";
import { enemiesByDistance, type Game } from "./game.ts";
import { along, bearing, type Point } from "./view/scene.ts";
import { pixelsApart, type Tabletop } from "./view/tabletop.ts";
import type { AimAt, Allowed, Arc, Fire, GunOptions } from "./wire.gen.ts";

const SLACK_PX = 20; // let go inside this, and nothing is fired
const FULL_PULL_PX = 190;
const KEY_TURN = 0.7;
const KEY_PULL = 0.012;
const ARC_POINTS = 40;

interface Aim {
  gun: number;
  bearing: number;
  /** From 0 to 1 along the gun's control. */
  pull: number;
  finger?: Point;
}

function shotFor({ gun, settings }: GunOptions, aim: Aim): Fire {
  const place = aim.pull * (settings.length - 1);
  const [low, high] = [settings[Math.floor(place)]!, settings[Math.ceil(place)]!];
  return { type: "Fire", gun, bearing: aim.bearing % 360, setting: Math.min(low + (high - low) * (place % 1), high) };
}

export const arcPoints = ({ start, path }: Arc) =>
  Array.from({ length: ARC_POINTS + 1 }, (_, n) => along(start, path[0]!, n / ARC_POINTS));

/** Pull a gun back like a catapult's sling and let go; or, with aim help, tap a target. */
export function useAiming(game: Game, table: Tabletop | null): Control | null {
  const { options, view, link, briefing, seat } = game;
  const [picked, setPicked] = useState<number | null>(null);
  const [aim, setAim] = useState<Aim | null>(null);
  const [target, setTarget] = useState<number | null>(null);
  const inHand = options.guns.find(({ gun }) => gun === picked) ?? options.guns[0];
  const help = seat === null ? "none" : briefing.armies[seat]!.aim_help;
  const foes = help === "target" && inHand
    ? enemiesByDistance(game, view.pieces[inHand.gun]!.at).map(({ id }) => id)
    : [];
  const aimedAt = target !== null && foes.includes(target) ? target : null;
  const byHand = aim && aim.gun === inHand?.gun ? aim : null;
  useEffect(() => void (inHand || (setAim(null), setTarget(null))), [inHand]);

  const question = useMemo((): Fire | AimAt | null => {
    if (!inHand) return null;
    return byHand
      ? shotFor(inHand, byHand)
      : aimedAt === null
      ? null
      : { type: "AimAt", gun: inHand.gun, target: aimedAt };
  }, [inHand, byHand, aimedAt]);
  const answer = useRunningAnswer(
    help === "none" ? null : question,
    (asked) => (asked.type === "Fire" ? link.preview<Arc | Allowed>(asked) : link.ask<Arc>(asked)),
  );
  const arc = answer?.type === "Arc" ? answer : null;
  const shot = question?.type === "Fire" ? question : arc?.action;

  useLayoutEffect(() => {
    const toy = inHand && table?.scene.toys.get(inHand.gun);
    if (!toy || game.busy) return;
    toy.pull = byHand?.pull ?? 0;
    if (shot) Object.assign(toy, { facing: shot.bearing, elevation: Math.abs(shot.setting) <= 90 ? shot.setting : 0 });
    table!.redraw();
  }, [shot, inHand]);
  if (!table || !inHand) return null;

  function pulled(gun: number, from: Point, to: Point): Aim | null {
    const drawn = pixelsApart(from, to) - SLACK_PX;
    const height = view.pieces[gun]!.at[2] + 20;
    if (drawn < 0) return null;
    const facing = bearing(table!.viewer.toTable(to, height), table!.viewer.toTable(from, height));
    return { gun, bearing: facing, pull: Math.min(drawn / Math.min(FULL_PULL_PX, innerWidth / 2.6), 1), finger: to };
  }

  async function fire() {
    const exact = question?.type === "AimAt" ? (await link.ask<Arc>(question))?.action : question;
    if (exact) await game.act(exact);
  }

  const aimAt = (id: number) => (setAim(null), setTarget(id));
  const guns = options.guns.map(({ gun }) => gun);
  return {
    gestures: {
      grabbable: guns,
      tappable: foes,
      tap(id) {
        if (id !== null && guns.includes(id)) setPicked(id);
        else if (id !== null) id === aimedAt ? void fire() : aimAt(id);
      },
      drag: (id, from, to) => (setPicked(id), setTarget(null), setAim(pulled(id, from, to))),
      drop(id, from, to) {
        const last = pulled(id, from, to);
        if (last) void game.act(shotFor(options.guns.find(({ gun }) => gun === id)!, last));
        setAim(null);
      },
      cancel: () => (setAim(null), setTarget(null)),
    },
    marks: {
      rings: [
        ...guns.map((id) => ({ id, tone: id === inHand.gun ? "chosen" as const : "able" as const })),
        ...foes.map((id) => ({ id, tone: id === aimedAt ? "aimed" as const : "target" as const })),
      ],
      arc: arc ? arcPoints(arc) : [],
      band: byHand?.finger && { id: inHand.gun, to: byHand.finger },
    },
    gun: inHand.gun,
    held: inHand.gun,
    against: aimedAt,
    end: arc?.path[0]?.to,
    next: () => setPicked(guns[(guns.indexOf(inHand.gun) + 1) % guns.length]!),
    nextTarget: foes.length ? () => aimAt(foes[(foes.indexOf(aimedAt ?? -1) + 1) % foes.length]!) : undefined,
    nudge(right, down) {
      const from = byHand ?? { gun: inHand.gun, bearing: table.scene.toys.get(inHand.gun)!.facing, pull: 0.4 };
      setTarget(null);
      setAim({
        gun: from.gun,
        bearing: from.bearing + right * KEY_TURN,
        pull: Math.max(0, Math.min(from.pull - down * KEY_PULL, 1)),
      });
    },
    confirm: question && !byHand?.finger ? () => void fire() : undefined,
    label: t("fire"),
  };
}
