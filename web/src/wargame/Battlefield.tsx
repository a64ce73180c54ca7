import { use, useEffect, useMemo, useState } from "react";
import { useAdvice } from "../shell/Adviser.tsx";
import { useAnswer, useKeys } from "../shell/hooks.ts";
import { TakeSeat } from "../shell/seating.ts";
import { Ending, SidePanel } from "../shell/TableFrame.tsx";
import { IconButton } from "../shell/widgets.tsx";
import { t } from "../shell/words.ts";
import { useAdvised } from "./advice.ts";
import type { Gestures } from "./board/board.ts";
import { type Marks, type Piece, pieceFor } from "./board/scene.ts";
import type { Game } from "./game.ts";
import { hand } from "./hand.ts";
import { centre, covers, type Hex, type Point, same } from "./hexes.ts";
import { carryOut, type Manner, type Order, ordersAt, resolveOwedFights } from "./orders.ts";
import { Fights } from "./panels/Fights.tsx";
import { Log } from "./panels/Log.tsx";
import { OrderCard, orderInWords } from "./panels/OrderCard.tsx";
import { Reckoning } from "./panels/Reckoning.tsx";
import { GroupCard, UnitCard } from "./panels/Selection.tsx";
import { Stage } from "./Stage.tsx";
import type { Action, DangerMap, Moved, ReachMap, UnitView } from "./wire.gen.ts";

const NOBODY: number[] = [];

function piecesOf(game: Game): Map<number, Piece> {
  const { view, options, seat } = game;
  const able = new Set(options.units.map(({ unit }) => unit));
  const isMyTurn = seat !== null && view.to_act.includes(seat);
  return new Map(view.units.map((unit) => [unit.id, {
    ...pieceFor(game, view, unit),
    isSpent: isMyTurn && unit.seat === seat && !able.has(unit.id),
    owesFight: isMyTurn && unit.seat === seat && unit.engaged && unit.effort === "fresh",
    fallen: unit.stunned ? 1 : 0,
  }]));
}

function ghostsOf(game: Game, moves: Moved[]): Piece[] {
  const lastMoves = new Map(moves.map((move) => [move.unit.id, move]));
  return [...lastMoves.values()].map(({ unit, path }) => {
    const tail = game.profile(unit.kind).hexes === 2 ? path.at(-2)! : null;
    return { ...pieceFor(game, game.view, { ...unit, at: path.at(-1)!, tail }), opacity: 0.6 };
  });
}

export function Battlefield({ game }: { game: Game }) {
  const { view, options, seat, link, busy } = game;
  const takeSeat = use(TakeSeat);
  const [picked, setPicked] = useState(NOBODY);
  const [hover, setHover] = useState<Hex | null>(null);
  const [pinned, setPinned] = useState<Hex | null>(null);
  const [benched, setBenched] = useState(NOBODY);
  const [manner, setManner] = useState<Manner>({ contact: false, keep_pace: true });
  const [showsThreat, setShowsThreat] = useState(false);
  const [isSteppingDown, setSteppingDown] = useState(false);
  const [focus, setFocus] = useState<Point | null>(null);

  const advice = useAdvice<Action>(link);
  const advised = useAdvised(game, advice.action);

  const unitAt = (hex: Hex | null) => view.units.find((unit) => hex && covers(unit, hex));
  const isMyTurn = seat !== null && view.to_act.includes(seat);
  const chosen = useMemo(() => view.units.filter(({ id }) => picked.includes(id)), [view, picked]);
  const selected = useMemo(() => chosen.filter((unit) => unit.seat === seat).map(({ id }) => id), [chosen, seat]);
  const single = chosen.length === 1 ? chosen[0]! : null;
  const exits = options.units.find(({ unit }) => unit === single?.id)?.dismount ?? [];

  function pin(hex: Hex | null) {
    setPinned(hex);
    setBenched(NOBODY);
    setSteppingDown(false);
  }
  const select = (ids: number[]) => (setPicked(ids), pin(null));
  useEffect(() => select(NOBODY), [view.turn_side, view.round]);
  useEffect(() => {
    if (advice.action) select(NOBODY);
    if (advised?.units[0]) setFocus(centre(advised.units[0].at));
  }, [advice.action]);

  const aim = pinned ?? hover;
  const isLive = seat !== null && !busy;
  const orders = useAnswer(
    () => (isLive && isMyTurn && aim ? ordersAt(game, selected, aim, manner, benched) : null),
    [view, isLive, selected, aim, manner, benched],
  );
  const reach = useAnswer(
    () => (isLive && single ? link.ask<ReachMap>({ type: "Reach", unit: single.id }) : null),
    [view, isLive, single],
  );
  const wantsDanger = isLive && (showsThreat || selected.length > 0);
  const danger = useAnswer(() => (wantsDanger ? link.ask<DangerMap>({ type: "Danger" }) : null), [view, wantsDanger]);
  // Pointing at one's own unit is on the way to selecting it, not an order.
  const pointedAt = unitAt(aim);
  const offered = (pointedAt?.seat === seat && !pinned ? null : orders) ?? [];
  const [first] = offered;
  useEffect(() => hand.setState({ selected, isConfirming: Boolean(first && pinned) }), [selected, first, pinned]);

  function give(order: Order) {
    pin(null);
    void carryOut(game, order);
  }

  async function tapUnit(unit: UnitView, hex: Hex, adding: boolean) {
    const isOwn = unit.seat === seat;
    if (isOwn && adding) {
      return select(selected.includes(unit.id) ? selected.filter((id) => id !== unit.id) : [...selected, unit.id]);
    }
    const { parts, unit_class } = game.profile(unit.kind);
    const isEmptyChariot = unit_class === "vehicle" && !parts.length;
    const found = isMyTurn && (!isOwn || isEmptyChariot) ? await ordersAt(game, selected, hex, manner, NOBODY) : [];
    if (found.length) return pin(hex);
    // An ally at the same screen is played by just reaching for his unit.
    if (!isOwn && link.store.getState().table!.held.includes(unit.seat) && view.to_act.includes(unit.seat)) {
      takeSeat(unit.seat);
    }
    select(single === unit ? NOBODY : [unit.id]);
  }

  async function tapGrass(hex: Hex, byTouch: boolean) {
    if (isSteppingDown && single) return void (pin(null), game.act({ type: "Dismount", unit: single.id, to: hex }));
    if (!selected.length) return select(NOBODY);
    const [march] = isMyTurn ? await ordersAt(game, selected, hex, manner, NOBODY) : [];
    // With no plan, the server is asked outright, so that it names the rule that forbids it.
    if (!march) void game.act({ type: "Move", unit: selected[0]!, to: hex, tail: null });
    else if (byTouch && selected.length > 1) pin(hex);
    else give(march);
  }

  const gestures: Gestures = {
    tap(hex, { adding, byTouch }) {
      const unit = unitAt(hex);
      if (busy) return;
      if (first && same(pinned, hex)) give(first);
      else void (unit ? tapUnit(unit, hex, adding) : tapGrass(hex, byTouch));
    },
    hover: (hex) => setHover((before) => (same(before, hex) ? before : hex)),
    box: (ids) => select(view.units.filter((unit) => unit.seat === seat && ids.includes(unit.id)).map(({ id }) => id)),
    cancel: () => (pinned || isSteppingDown ? pin(null) : select(NOBODY)),
  };

  const pieces = useMemo(() => piecesOf(game), [view, options]);
  const marks = useMemo((): Marks => {
    if (advised && !chosen.length && !first) {
      const { units, aimedAt, moves } = advised;
      const targets = aimedAt === undefined ? [] : [aimedAt];
      return { selected: units.map(({ id }) => id), targets, aimedAt, moves, ghosts: ghostsOf(game, moves) };
    }
    const able = options.units.filter(({ unit }) => selected.includes(unit));
    const moves = isSteppingDown ? [] : first?.moves ?? [];
    return {
      selected: chosen.map(({ id }) => id),
      targets: busy ? [] : able.flatMap(({ attack, shoot, finish_off, mount, fire }) => [
        ...attack,
        ...shoot,
        ...finish_off,
        ...mount,
        ...fire.flatMap((hex) => unitAt(hex)?.id ?? []),
      ]),
      aimedAt: first?.target?.id,
      reach: isSteppingDown ? null : reach,
      control: danger?.control,
      danger: showsThreat ? danger : null,
      offered: isSteppingDown ? exits : [],
      moves,
      ghosts: ghostsOf(game, moves),
      hover: aim,
    };
  }, [chosen, first, reach, danger, showsThreat, isSteppingDown, aim, busy, advice.action, advised?.moves.length]);

  function nextUnit() {
    const ids = options.units.map(({ unit }) => unit);
    const unit = view.units.find(({ id }) => id === (ids.find((other) => other > (single?.id ?? -1)) ?? ids[0]));
    if (!unit) return;
    select([unit.id]);
    setFocus(centre(unit.at));
  }
  const selectAll = () => select(options.units.map(({ unit }) => unit));
  const undo = () => void (pin(null), link.undo());
  const endTurn = () => void (isMyTurn && !busy && game.act({ type: "EndTurn" }));
  const resolveAll = () => void (busy || (select(NOBODY), resolveOwedFights(game)));
  const toggleThreat = () => setShowsThreat(!showsThreat);
  useKeys({
    KeyN: nextUnit,
    KeyA: selectAll,
    KeyZ: undo,
    KeyE: endTurn,
    KeyR: resolveAll,
    KeyT: toggleThreat,
  });

  const shown = single ?? (chosen.length ? null : unitAt(hover));
  const controls = first && (pinned || first.target)
    ? (
      <OrderCard
        {...{ game, benched }}
        orders={offered}
        onGive={give}
        onBench={setBenched}
        onCancel={() => pin(null)}
      />
    )
    : (
      <>
        {shown && (
          <UnitCard game={game} unit={shown}>
            {exits.length > 0 && (
              <button
                type="button"
                aria-pressed={isSteppingDown}
                onClick={() => setSteppingDown(!isSteppingDown)}
              >
                {t("step-down")}
              </button>
            )}
          </UnitCard>
        )}
        {chosen.length > 1 && <GroupCard game={game} units={chosen} manner={manner} onChange={setManner} />}
        <Fights game={game} onChoose={(hex) => (select(NOBODY), pin(hex), setFocus(centre(hex)))} />
        {isMyTurn && !shown && !chosen.length && !options.fights.length && <p>{t("battle-hint")}</p>}
      </>
    );
  const owes = options.fights.some(({ owed }) => owed);
  const finish = view.outcome
    ? (
      <Ending link={link}>
        <Reckoning game={game} />
      </Ending>
    )
    : (
      <>
        <IconButton icon="undo" label={t("undo")} disabled={!game.canUndo || busy} onClick={undo} />
        <IconButton icon="next" label={t("next-unit")} disabled={!options.units.length} onClick={nextUnit} />
        <button type="button" className="primary" disabled={!isMyTurn || busy} onClick={owes ? resolveAll : endTurn}>
          {t(owes ? "resolve-all" : "end-turn")}
        </button>
      </>
    );
  const tools = (
    <>
      <IconButton icon="all" label={t("select-all")} disabled={!options.units.length} onClick={selectAll} />
      <IconButton icon="eye" label={t("show-threat")} pressed={showsThreat} onClick={toggleThreat} />
    </>
  );
  const overview = () =>
    view.units.length ? view.units.map(({ at }) => centre(at)) : [centre([game.briefing.columns / 2, 0])];
  return (
    <>
      <Stage {...{ game, pieces, marks, gestures, overview, focus, tools }} offer={first && orderInWords(first)} />
      <SidePanel advice={advice} controls={controls} finish={finish} log={<Log game={game} />} />
    </>
  );
}
