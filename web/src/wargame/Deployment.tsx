import { useMemo, useState } from "react";
import { useKeys } from "../shell/hooks.ts";
import { useAdvice } from "../shell/Adviser.tsx";
import { SidePanel } from "../shell/TableFrame.tsx";
import { IconButton } from "../shell/widgets.tsx";
import { t } from "../shell/words.ts";
import type { Gestures } from "./board/board.ts";
import { type Marks, pieceFor } from "./board/scene.ts";
import { seatsOfSide } from "../shell/seating.ts";
import { type Game, latest } from "./game.ts";
import { centre, covers, type Hex, neighbour, type Point, same, shifted } from "./hexes.ts";
import { Log } from "./panels/Log.tsx";
import { Chips } from "./panels/units.tsx";
import { Stage } from "./Stage.tsx";
import type { Layout, Placement, Template } from "./wire.gen.ts";

const TEMPLATES: Template["name"][] = ["line", "wings", "wedge", "block"];
const DIRECTIONS = [0, 1, 2, 3, 4, 5];
const FIRST_SIGHT_COLUMNS = 16;

export function Deployment({ game }: { game: Game }) {
  const { view, options, seat, briefing, link } = game;
  const advice = useAdvice(game.link);
  const [held, setHeld] = useState<string | null>(null);
  const [chosenHexes, setChosenHexes] = useState<Hex[]>([]);
  const [hover, setHover] = useState<Hex | null>(null);

  const placed = useMemo(
    () => view.players.flatMap(({ layout }, owner) => layout.map((it) => ({ ...it, kind: it.unit, seat: owner }))),
    [view],
  );
  const pieces = useMemo(() => new Map(placed.map((unit, id) => [id, pieceFor(game, view, unit)])), [placed]);
  const player = seat === null ? null : view.players[seat]!;
  const own = player?.layout ?? [];
  const isDeploying = player !== null && !player.done && !player.resigned;
  const inHand = held && options.reserve[held] ? held : null;
  const chosen = own.filter(({ at }) => chosenHexes.some((hex) => same(hex, at)));
  const choose = (units: Placement[]) => (setHeld(null), setChosenHexes(units.map(({ at }) => at)));

  async function arrange(lift: Placement[], place: Placement[]): Promise<boolean> {
    return await game.act({ type: "Arrange", lift: lift.map(({ at }) => at), place });
  }

  /** The chosen units, moved so that the first of them stands on `to`. */
  const movedTo = (to: Hex): Placement[] =>
    chosen.map(({ unit, at, tail }) => ({
      unit,
      at: shifted(at, chosen[0]!.at, to),
      tail: tail && shifted(tail, chosen[0]!.at, to),
    }));

  const gestures: Gestures = {
    async tap(hex, { adding }) {
      if (!isDeploying || game.busy) return;
      const there = own.find((unit) => covers(unit, hex));
      const rider = inHand ?? (chosen.length === 1 && !adding ? chosen[0]!.unit : null);
      const pair = there && `${there.unit}+${rider}`;
      if (there && pair! in briefing.profiles) await arrange([there, ...chosen], [{ ...there, unit: pair! }]);
      else if (there && chosen.includes(there)) choose(chosen.filter((unit) => unit !== there));
      else if (there) choose(adding ? [...chosen, there] : [there]);
      else if (inHand) await arrange([], [{ unit: inHand, at: hex, tail: null }]);
      else if (chosen.length && await arrange(chosen, movedTo(hex))) choose([]);
    },
    hover: (hex) => setHover((before) => (same(before, hex) ? before : hex)),
    box: (ids) => choose(ids.map((id) => placed[id]!).filter((unit) => unit.seat === seat)),
    cancel: () => choose([]),
  };

  const marks = useMemo((): Marks => {
    const isOverGrass = hover && !placed.some((unit) => covers(unit, hover));
    const wished = !isOverGrass ? [] : inHand ? [{ unit: inHand, at: hover, tail: null }] : movedTo(hover);
    return {
      zones: briefing.zones.map((zone, side) => ({ zone, livery: game.liveries[seatsOfSide(view, side)[0] ?? 0]! })),
      selected: placed.flatMap((
        unit,
        id,
      ) => (unit.seat === seat && chosen.some(({ at }) => same(at, unit.at)) ? [id] : [])),
      ghosts: wished.map((it) => ({ ...pieceFor(game, view, { ...it, kind: it.unit, seat: seat! }), opacity: 0.55 })),
      hover,
    };
  }, [placed, chosenHexes, hover, inHand]);

  function overview() {
    const layout = seat === null ? [] : latest(link).view.players[seat]!.layout;
    const { left, right, top, bottom } = briefing.zones[player?.side ?? 0]!;
    const middle = Math.round((left + right) / 2);
    const half = innerWidth < 600 ? FIRST_SIGHT_COLUMNS / 2 : FIRST_SIGHT_COLUMNS;
    const columns = layout.length ? layout.map(({ at }) => at[0]) : [middle - half, middle + half];
    return columns.flatMap((column) => [centre([column, top]), centre([column, bottom])]);
  }

  const [framings, setFramings] = useState(0);
  async function applyTemplate(name: Template["name"]) {
    const layout = await link.ask<Layout>({ type: "Template", name } satisfies Template);
    if (layout && await game.act(layout.action)) setFramings(framings + 1);
    choose([]);
  }

  async function turn() {
    const [unit] = chosen;
    if (!unit?.tail) return;
    const now = DIRECTIONS.findIndex((direction) => same(neighbour(unit.at, direction), unit.tail));
    for (const further of DIRECTIONS.slice(1)) {
      const place = [{ ...unit, tail: neighbour(unit.at, now + further) }];
      if (await link.preview({ type: "Arrange", lift: [unit.at], place })) return void arrange([unit], place);
    }
  }

  const putBack = () => void (chosen.length && arrange(chosen, []));
  const undo = () => void link.undo();
  const ready = () => void (options.can_finish && !game.busy && game.act({ type: "Ready" }));
  const [focus, setFocus] = useState<Point | null>(null);

  /** The next kind in the tray, or once that is empty the next unit on the field. */
  function next() {
    const kinds = Object.keys(options.reserve).filter((kind) => options.reserve[kind]);
    const unit = kinds.length ? undefined : own[(own.indexOf(chosen[0]!) + 1) % own.length];
    choose(unit ? [unit] : []);
    setHeld(kinds[(kinds.indexOf(inHand!) + 1) % kinds.length] ?? null);
    if (unit) setFocus(centre(unit.at));
  }
  useKeys({
    KeyN: next,
    KeyE: ready,
    KeyZ: undo,
    KeyR: turn,
    Delete: putBack,
    Backspace: putBack,
    KeyA: () => choose(own),
  });

  const controls = !isDeploying ? <p>{t("deploy-waiting")}</p> : (
    <>
      <small>{t(chosen.length ? "deploy-chosen-hint" : options.can_finish ? "deploy-done-hint" : "deploy-hint")}</small>
      <div className="segments" role="group" aria-label={t("templates")}>
        {TEMPLATES.map((name) => (
          <button type="button" key={name} onClick={() => applyTemplate(name)}>{t(`template-${name}`)}</button>
        ))}
      </div>
      <Chips
        game={game}
        seat={seat!}
        counts={options.reserve}
        chosen={inHand}
        onClick={(kind) => (choose([]), setHeld(kind === inHand ? null : kind))}
      />
      <b role="status">{inHand && game.kindName(inHand)}</b>
      {chosen.length > 0 && (
        <div className="row wrap">
          <button type="button" onClick={putBack}>{t("put-back", { count: chosen.length })}</button>
          {chosen.length === 1 && chosen[0]!.tail && <button type="button" onClick={turn}>{t("turn-unit")}</button>}
        </div>
      )}
    </>
  );
  const finish = (
    <>
      <IconButton icon="undo" label={t("undo")} disabled={!game.canUndo} onClick={undo} />
      <button
        type="button"
        className="primary"
        disabled={!options.can_finish || game.busy}
        onClick={ready}
      >
        {t("ready")}
      </button>
    </>
  );
  const tools = <IconButton icon="all" label={t("select-all")} onClick={() => choose(own)} />;
  return (
    <>
      <Stage {...{ game, pieces, marks, gestures, overview, framings, focus, tools }} />
      <SidePanel advice={advice} controls={controls} finish={finish} log={<Log game={game} />} />
    </>
  );
}
